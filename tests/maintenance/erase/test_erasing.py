import json
import subprocess
import sys
from contextlib import closing

import pytest

from palazzo.base.errors import InvalidRequest, NotFound
from palazzo.editing import drawers, rooms, steps, wings
from palazzo.importing.conversation import ImportOptions
from palazzo.importing.filing import history
from palazzo.importing.pasting import import_text
from palazzo.integrations.activity import Activity
from palazzo.ipc import hook_queue
from palazzo.knowledge.closets.cache import gists_of
from palazzo.knowledge.graph.facts import Source, Statement, insert_fact
from palazzo.knowledge.graph.tunnels import insert_tunnel
from palazzo.knowledge.graph.validity import Validity
from palazzo.maintenance import pending_erasure
from palazzo.maintenance.backup.creation import back_up
from palazzo.maintenance.erase import database_rewrite, erasing
from palazzo.maintenance.erase.erasing import erase
from palazzo.store.audience import Audience
from palazzo.store.connection import sqlite
from palazzo.store.settings import Profile
from tests.exports import chatgpt_chat, exported, import_chats, texts, write
from tests.maintenance.erase.scanning import SECRET, TITLE, fill, holders, room_titled, secret_chat
from tests.palaces import InternalPalace
from tests.waiting import wait_for

ALWAYS = Validity(None, None, float("-inf"), float("inf"))


def traces(palace, *more):
    return holders(palace.store.folder, SECRET, TITLE, *more)


def first_drawer(palace, room):
    return palace.rooms.drawers(room)[0].drawer_id


def test_nothing_drawn_from_a_room_is_left_and_all_else_is_kept(palace):
    room, store = fill(palace), palace.store
    number, drawer = int(room[1:]), first_drawer(palace, room)
    gists_of(store, [number])
    with store.writing() as db:
        insert_fact(db, Statement("Safe", "opens_to", "Fimbrilux"), ALWAYS, Source(int(drawer[1:])))
        insert_fact(db, Statement("Safe", "is", "Grondlewick"), ALWAYS, Source(room=number))
        insert_fact(db, Statement("Ann", "likes", "tea"), ALWAYS, Source())
        insert_tunnel(db, (1, number), (None, None), "Tunnelwarble")
    activity = Activity(store)
    activity.record("cursor", "search", "Askedquibble", [drawer])
    activity.record("cursor", "search", f"who said {SECRET.upper()}S")
    activity.record("cursor", "search", "the quince")
    drawers.update_drawer(store, drawer, text=f"Reworded {SECRET}", wing="Wingsnarfle", room="Movedplonk")
    moved = room_titled(palace, "Movedplonk")
    others = [line["drawers"] for line in exported(palace) if line.get("room_id") not in (None, room, moved)]
    more = ["Fimbrilux", "Grondlewick", "Tunnelwarble", "Askedquibble", "Wingsnarfle", "Movedplonk"]
    assert all(holders(store.folder, word) for word in [SECRET, TITLE, *more])

    erased = erase(store, [room, moved])

    assert (erased.rooms, erased.drawers, erased.is_finished, erased.mentioned_in) == (2, 3, True, [])
    assert traces(palace, *more) == []
    assert [line["drawers"] for line in exported(palace) if "room_id" in line] == others
    assert [entry.asked for entry in activity.entries()] == ["the quince", None, None]
    assert store.rows("SELECT subject FROM facts") == [("Ann",)]
    assert len(palace.search("quince", mode="keyword").results) == 6
    assert store.rows("PRAGMA integrity_check") == [("ok",)] and erasing.unfinished(store) == []


def test_it_does_not_lean_on_a_sqlite_that_zeroes_what_it_frees(palace):
    with palace.store.reading() as db:
        db.execute("PRAGMA secure_delete = OFF")
    for turn in range(4):
        import_chats(palace, chatgpt_chat(f"s{turn}", f"{SECRET} " * 3000, title=TITLE), chatgpt_chat(f"k{turn}", "Hi"))
        erase(palace.store, [room_titled(palace, TITLE)])
        assert traces(palace) == []


def test_a_drawer_goes_with_its_earlier_wordings_but_not_with_its_sibling(palace):
    import_chats(palace, chatgpt_chat("a", f"Harmless start. Then {SECRET}.", "Noted"))
    [whole] = drawers.update_drawer(palace.store, "d1", text=f"Harmless start. Now {SECRET}!").drawer_ids
    change = drawers.split(palace.store, whole, ["Now"])
    erase(palace.store, [change.drawer_ids[1]])
    assert traces(palace) == []
    assert texts(exported(palace)[0]) == ["Harmless start. ", "Noted"]
    with pytest.raises((InvalidRequest, NotFound)):
        steps.undo(palace.store, change.step_id)


def test_a_message_that_was_edited_at_its_source_goes_in_both_wordings(palace):
    import_chats(palace, chatgpt_chat("a", f"Old {SECRET}", "Noted"))
    import_chats(palace, chatgpt_chat("a", f"New {SECRET}", "Noted"))
    erase(palace.store, [palace.search("new", mode="keyword").results[0].drawer_id])
    assert traces(palace) == []


def test_a_title_that_quotes_an_erased_message_is_replaced(palace):
    chat = chatgpt_chat("a", f"Code {SECRET}", "Noted") | {"title": None}
    import_chats(palace, chat)
    erase(palace.store, ["d1"])
    receipt = import_chats(palace, chat)
    assert traces(palace) == []
    assert [room.title for room in palace.rooms.list()] == ["Noted"]
    assert (receipt.unchanged, receipt.erased_messages) == (1, 1)


def test_a_file_leaves_the_history_the_hook_queue_and_the_facts(palace, tmp_path):
    secret = write(tmp_path / "in" / f"{TITLE}.txt", f"Café crème brûlée à {SECRET}".encode("cp1252"))
    kept = write(tmp_path / "in" / "kept.txt", "Quince")
    assert TITLE in palace.import_paths([secret, kept]).notices[0]
    hook_queue.enqueue(str(palace.store.folder), "cursor", str(secret))
    with palace.store.writing() as db:
        insert_fact(db, Statement("Safe", "is", "Fimbrilux"), ALWAYS, Source(file=str(secret)))
    erase(palace.store, [room_titled(palace, secret.name)])
    assert traces(palace, "Fimbrilux") == []
    assert history.past_imports(palace.store)[0].paths == [str(kept)]


def test_a_failure_no_longer_names_the_chat(palace):
    broken = secret_chat()
    broken["mapping"]["secret-1"]["message"] = 7
    assert TITLE in import_chats(palace, broken, chatgpt_chat("b", "Hi")).failed[0].reason
    erase(palace.store, [room_titled(palace, f"{TITLE} safe")])
    assert traces(palace) == []
    assert len(history.past_imports(palace.store)[0].receipt.failed) == 1


def test_words_in_what_names_no_source_are_reported_and_left(palace):
    room = fill(palace)
    palace.settings.update(Profile, about_me="I prune quinces, and keep that in mind")
    with palace.store.writing() as db:
        insert_fact(db, Statement("Safe", "opens_to", SECRET), ALWAYS, Source())
    assert erase(palace.store, [room]).mentioned_in == ["facts"]
    assert palace.store.value("SELECT object FROM facts") == SECRET


def test_facts_and_tunnels_that_were_deleted_earlier_do_not_keep_its_words(palace):
    room = fill(palace)
    with palace.store.writing() as db:
        insert_fact(db, Statement("Safe", "opens_to", SECRET), ALWAYS, Source())
        insert_tunnel(db, (1, 2), (None, None), SECRET)
        db.execute("UPDATE facts SET removed = 1")
        db.execute("UPDATE tunnels SET deleted = 1")
    assert erase(palace.store, [room]).mentioned_in == []
    assert traces(palace) == []


def test_about_me_goes_if_it_is_a_copy(palace):
    import_text(palace.store, f"I am {SECRET}")
    palace.settings.update(Profile, about_me=f"I am {SECRET}")
    erase(palace.store, ["r1"])
    assert traces(palace) == []


def test_the_same_export_brings_it_back_only_when_asked(palace, cli):
    room = fill(palace)
    export = palace.store.folder.parent / "conversations.json"
    assert cli("erase", room).returncode == 2 and traces(palace)
    assert json.loads(cli("erase", room, "--yes", "--json").stdout)["rooms"] == 1
    assert "--bring-back" in cli("import", export).stdout
    assert palace.import_paths(export).erased == 1 and traces(palace) == []
    receipt = json.loads(cli("import", export, "--bring-back", "--json").stdout)
    assert (receipt["added"], receipt["erased"], receipt["unchanged"]) == (1, 0, 6)
    assert palace.search(SECRET, mode="keyword").results[0].room_id != room


def test_an_emptied_private_wing_loses_its_name_and_comes_back_private(palace):
    import_chats(palace, secret_chat(), wing="Wingsnarfle")
    wings.set_private(palace.store, ["Wingsnarfle"], True)
    erase(palace.store, ["r1"])
    assert traces(palace, "Wingsnarfle") == []
    palace.imports.run(
        [palace.store.folder.parent / "conversations.json"], ImportOptions("Wingsnarfle", bring_back=True)
    )
    assert [(wing.name, wing.private) for wing in palace.wings.list()] == [("Wingsnarfle", True)]


def test_earlier_titles_and_names_go_with_a_room_that_was_tidied(palace):
    store, room = palace.store, fill(palace)
    rooms.rename(store, {room: "Firstquabble"})
    rooms.move(store, [room], "Wingsnarfle")
    wings.rename(store, "Wingsnarfle", "Wingblorpit")
    rooms.merge(store, ["r1"], room, expose=True)
    rooms.rename(store, {room: "Plain"})
    erase(store, [room])
    assert traces(palace, "Firstquabble", "Wingsnarfle", "Wingblorpit") == []
    assert palace.import_paths(store.folder.parent / "conversations.json").erased == 2
    assert store.rows("PRAGMA foreign_key_check") == []


def test_a_merged_room_keeps_its_title_until_its_last_message_is_erased(palace):
    store, room = palace.store, fill(palace)
    secret, answer = (drawer.drawer_id for drawer in palace.rooms.drawers(room))
    rooms.merge(store, [room], "r1")
    assert erase(store, [secret]).rooms == 0
    assert holders(store.folder, SECRET) == [] and holders(store.folder, TITLE)
    assert erase(store, [answer]).rooms == 1
    assert traces(palace) == [] and len(palace.rooms.drawers("r1")) == 2


def test_only_the_backups_that_hold_it_are_named(palace, cli, tmp_path):
    import_chats(palace, chatgpt_chat("early", "Hi"))
    back_up(palace.store.folder, tmp_path / "early.palazzo")
    room = fill(palace)
    back_up(palace.store.folder, tmp_path / "late.palazzo")
    said = cli("erase", room, "--yes").stdout
    assert f"still holds it: {tmp_path / 'late.palazzo'}" in said and "early" not in said
    assert erasing.finish(palace.store).backups == [str(tmp_path / "late.palazzo")]


@pytest.mark.skipif(sys.platform == "win32", reason="It has no limit on a file's size")
def test_with_no_room_to_rewrite_it_says_so_and_loses_nothing(palace, cli):
    import resource

    room = fill(palace)
    import_text(palace.store, "Quince jelly. " * 200_000)
    others = [line for line in exported(palace) if line["room_id"] != room]
    database_rewrite.empty_wal(palace.store)
    result = cli("erase", room, "--yes", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (2**20, 2**20)))
    assert result.returncode == 1 and "Not finished" in result.stdout
    assert cli("erase", room, "--yes").returncode == 0
    assert traces(palace) == [] and exported(palace) == others


@pytest.mark.parametrize("unknown", ["r999", "d999", "secret", ""])
def test_one_unknown_id_erases_nothing(palace, unknown):
    room = fill(palace)
    before = exported(palace)
    with pytest.raises(NotFound):
        erase(palace.store, [room, unknown])
    assert exported(palace) == before and erasing.unfinished(palace.store) == []


def test_an_assistant_cannot_erase(palace):
    room = fill(palace)
    with InternalPalace.open_for(Audience.ASSISTANT, palace.store.folder) as theirs, pytest.raises(InvalidRequest):
        erase(theirs.store, [room])


def test_a_reader_that_stays_is_reported_and_the_erasure_ends_after_it(palace, monkeypatch):
    room = fill(palace)
    monkeypatch.setattr(database_rewrite, "READER_SECONDS", 0)
    with closing(sqlite.connect(palace.store.path, isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT count(*) FROM drawers")
        assert "still reading" in erase(palace.store, [room]).problem
        assert erasing.unfinished(palace.store) and traces(palace)
    assert erasing.finish(palace.store).is_finished
    assert traces(palace) == []


@pytest.mark.parametrize(
    "at",
    ["traces.delete_queued_notes", "vector_copies.drop_all", "database_rewrite.vacuum", "database_rewrite.empty_wal"],
)
def test_the_next_command_finishes_an_erasure_that_was_killed(palace, cli, at):
    room = fill(palace)
    program = (
        "import os, sys, pathlib; from palazzo.store.database import Store;"
        "from palazzo.maintenance.erase import erasing, vector_copies, database_rewrite, traces;"
        f"{at} = lambda *_: os._exit(9); erasing.erase(Store(pathlib.Path(sys.argv[1])), sys.argv[2:])"
    )
    assert subprocess.run([sys.executable, "-c", program, palace.store.folder, room], check=False).returncode == 9
    assert traces(palace) and erasing.unfinished(palace.store)
    assert palace.search(SECRET, mode="keyword").results == []
    cli("status")
    wait_for(lambda: not erasing.unfinished(palace.store))
    with pending_erasure.lock(palace.store):
        assert traces(palace) == []
