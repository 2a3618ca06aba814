"""What was erased stays erased in a palace that was moved by JSONL."""

import json

import pytest

from palazzo.exporting import jsonl
from palazzo.store.audience import Audience
from palazzo.store.database import Store
from tests.exports import chatgpt_chat, write
from tests.mcp.clients import connected
from tests.palaces import InternalPalace

SECRET = chatgpt_chat("secret", "The biopsy was positive", title="Clinic")
GARDEN = chatgpt_chat("garden", "Plant the tulips", "My PIN is on the shed", title="Garden")


@pytest.fixture
def old_export(tmp_path):
    return write(tmp_path / "old/conversations.json", [SECRET, GARDEN])


@pytest.fixture
def target(tmp_path):
    with InternalPalace.open(tmp_path / "target") as opened:
        yield opened


def texts(palace):
    return sorted(text for (text,) in palace.store.rows("SELECT text FROM drawers"))


def marks(palace):
    return {mark for (mark,) in palace.store.rows("SELECT origin FROM tombstones")}


def erased_and_exported(palace, old_export, *, everything=False):
    palace.imports.add(old_export)
    rooms = [room.room_id for room in palace.rooms.list() if everything or room.title == "Clinic"]
    pin = palace.store.value("SELECT 'd' || id FROM drawers WHERE text LIKE 'My PIN%'")
    palace.trash.erase([*rooms, pin])
    palace.exports.write_jsonl(file := old_export.parents[1] / "palace.jsonl")
    return file


@pytest.mark.parametrize("everything", [False, True])
def test_an_erasure_survives_a_move_by_jsonl(palace, target, old_export, everything):
    file = erased_and_exported(palace, old_export, everything=everything)
    [line] = map(json.loads, file.read_text("utf-8").splitlines())
    assert {"room_id", "room", "wing", "conversation_id", "drawers"} <= line.keys()

    receipt = target.imports.add(file)
    assert (receipt.added, receipt.empty, receipt.failed) == (0 if everything else 1, 0, [])
    assert [notice.code for notice in receipt.notices] == ["carried.taken_in"]
    assert target.imports.add(old_export).erased == (2 if everything else 1)
    assert texts(target) == ([] if everything else ["Plant the tulips"])
    assert target.imports.add(file).notices == []


def test_the_old_export_may_be_dropped_with_it(palace, target, old_export):
    target.imports.add([old_export, erased_and_exported(palace, old_export)])
    assert texts(target) == ["Plant the tulips"]


def test_marks_of_any_kind_travel(palace, target, old_export):
    with palace.store.writing() as db:
        db.execute("INSERT INTO tombstones (origin) VALUES ('later kind:00ff')")
    target.imports.add(erased_and_exported(palace, old_export))
    assert marks(target) >= marks(palace) > {"later kind:00ff"}


def test_what_the_target_holds_is_kept_and_can_still_grow(palace, target, old_export):
    target.imports.add(old_export)
    before = texts(target)
    receipt = target.imports.add(erased_and_exported(palace, old_export))
    assert "carried.still_here" in [notice.code for notice in receipt.notices]
    assert texts(target) == before
    longer = chatgpt_chat("secret", "The biopsy was positive", "Surgery is in May", title="Clinic")
    assert target.imports.add(write(old_export, [longer])).messages == 1


def test_undo_takes_the_rooms_and_leaves_the_erasure(palace, target, old_export):
    target.imports.add(erased_and_exported(palace, old_export))
    target.imports.undo(target.imports.list()[0].id)
    assert texts(target) == []
    target.imports.add(old_export)
    assert texts(target) == ["Plant the tulips"]


@pytest.mark.parametrize("faulty", [7, "", None, "a\0b", "\ud800"])
def test_a_faulty_mark_costs_nothing_else(target, tmp_path, faulty):
    line = {"room": "Note", "wing": "Notes", "drawers": [{"text": "Kept"}], "tombstones": [faulty, "ab" * 12]}
    receipt = target.imports.add(write(tmp_path / "palace.jsonl", json.dumps(line)))
    assert [failure.reason.code for failure in receipt.failed] == ["carried.damaged"]
    assert texts(target) == ["Kept"]
    assert "ab" * 12 in marks(target)


def test_only_the_owners_whole_export_has_them(palace, old_export):
    erased_and_exported(palace, old_export)
    assert "tombstones" not in palace.exports.room(palace.rooms.list()[0].room_id)
    seen = Store(palace.store.folder, Audience.ASSISTANT)
    [line] = jsonl.jsonl_lines(seen)
    seen.close()
    assert b"tombstones" not in line


def test_an_assistant_cannot_plant_them(palace, target, old_export, tmp_path):
    file = write(tmp_path / "allowed/palace.jsonl", erased_and_exported(palace, old_export).read_bytes())
    target.assistants.permissions.allow_folder(file.parent)
    with connected(target.store.folder) as assistant:
        assistant("mine", source=str(file), mode="convos")
    assert texts(target) == ["Plant the tulips"]
    assert not marks(target) & marks(palace)
