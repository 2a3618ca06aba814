"""A large palace is not rewritten by an erasure, and still keeps nothing."""

from random import Random

import pytest

from palazzo.maintenance.erase import database_rewrite
from palazzo.maintenance.erase.database_rewrite import FileState
from palazzo.maintenance.erase.erasing import erase
from palazzo.store import keywords
from palazzo.store.raw_pages import PAGE_BYTES
from tests.exports import chatgpt_chat, exported, import_chats
from tests.maintenance.erase.scanning import SECRET, TITLE, fill, holders


@pytest.fixture
def rewrites(monkeypatch):
    calls, vacuum = [], database_rewrite.vacuum
    monkeypatch.setattr(database_rewrite, "REWRITTEN_BYTES", 0)
    monkeypatch.setattr(database_rewrite, "vacuum", lambda store: calls.append(vacuum(store)))
    return calls


@pytest.fixture
def shuffled(palace):
    """A palace whose rows have moved between pages. Returns the rooms to erase."""
    chance = Random(1)

    def chat(number):
        secret, title = (SECRET, TITLE) if number % 7 == 0 else ("quince", "Orchard")
        said = (f"{secret} {number} " * chance.choice([1, 5, 20, 600]) for _ in range(4))
        return chatgpt_chat(f"c{number}", *said, title=f"{chance.random()} {title}")

    import_chats(palace, *map(chat, range(300)))
    rooms = palace.rooms.list()
    for _ in range(3):
        some = chance.sample(rooms, 150)
        palace.rooms.rename({room.room_id: f"{chance.random()} {room.title}" for room in some})
        palace.undo(
            palace.drawers.archive([d for room in some for d in sorted(palace.rooms.drawer_ids(room.room_id))]).step_id
        )
    return [room.room_id for room in rooms if TITLE in room.title]


def test_nothing_is_left_and_all_else_is_whole(palace, shuffled, rewrites):
    kept = [line for line in exported(palace) if line.get("room_id") not in (None, *shuffled)]
    assert erase(palace.store, shuffled).is_finished
    assert (holders(palace.folder, SECRET, TITLE), rewrites) == ([], [])
    assert palace.store.rows("PRAGMA integrity_check") == [("ok",)]
    assert [line for line in exported(palace) if "room_id" in line] == kept
    palace.rooms.rename({room.room_id: "Again" for room in palace.rooms.list()})
    assert holders(palace.folder, SECRET, TITLE) == []


def test_a_copy_in_the_unused_part_of_a_page_goes_too(palace, rewrites):
    room = fill(palace)
    palace.store.rows("PRAGMA wal_checkpoint(TRUNCATE)")
    page = palace.store.value("SELECT rootpage FROM sqlite_schema WHERE name = 'sqlite_sequence'")
    with palace.store.path.open("r+b") as file:  # SQLite leaves such copies now and then, as it moves rows.
        file.seek((page - 1) * PAGE_BYTES + 200)
        file.write(b"Fimbrilux")
    erase(palace.store, [room])
    assert (holders(palace.folder, SECRET, "Fimbrilux"), rewrites) == ([], [])


def test_a_palace_from_an_older_version_is_rewritten_once(palace, rewrites):
    room = fill(palace)
    palace.settings.update(FileState, may_hold_deleted=True)
    erase(palace.store, [room])
    erase(palace.store, ["r1"])
    assert len(rewrites) == 1


def test_words_that_were_indexed_by_other_rules_go_too(palace, rewrites):
    room = fill(palace)
    with palace.store.writing() as db:
        keywords.index_drawers(db, [(int(palace.rooms.drawers(room)[0].drawer_id[1:]), None, "Fimbrilux")])
    erase(palace.store, [room])
    assert holders(palace.folder, SECRET, "Fimbrilux") == []
