import json

import pytest

from palazzo.exporting.jsonl import jsonl_lines
from palazzo.store import writing
from tests.exports import chatgpt_chat, chatgpt_node, chatgpt_tree, exported, import_chats, texts, write
from tests.palaces import InternalPalace

ROOM_KEYS = ("room_id", "room", "wing", "conversation_id")
DRAWER_KEYS = ("drawer_id", "message_id", "role", "speaker", "authored_at", "kind", "current", "text")
FORKED = chatgpt_tree(
    "fork",
    [
        chatgpt_node("q", "root", "user", "Which tile?\r\n\0 \ud800", 1_750_000_000.25),
        chatgpt_node("a1", "q", "assistant", "Slate."),
        chatgpt_node("a2", "q", "assistant", {"content_type": "text", "parts": ["Cork.", "It is warm."]}),
    ],
    "a2",
)


@pytest.fixture
def other(tmp_path):
    with InternalPalace.open(tmp_path / "other") as opened:
        yield opened


@pytest.fixture
def tidied(palace):
    import_chats(palace, FORKED, chatgpt_chat("b", "one", "two", "three"))
    import_chats(palace, chatgpt_chat("c", "my diagnosis"), wing="Health")
    with palace.store.writing() as db:
        db.execute("UPDATE wings SET private = 1 WHERE name = 'Health'")
        db.execute("UPDATE rooms SET state = 'archived' WHERE conversation_id = 'b'")
        db.execute("UPDATE drawers SET state = 'trashed' WHERE text = 'two'")
        db.execute("UPDATE drawers SET room_id = 2, position = 9 WHERE text = 'It is warm.'")
        db.execute("UPDATE rooms SET pinned = 1, placed_by = 'user' WHERE conversation_id = 'c'")
        writing.update_rooms(db, [1], title="Floors")
        writing.insert_room(db, origin="ab" * 12, source="Palazzo", wing=1, title="Nothing yet")
    return palace


def export_file(palace):
    return write(palace.store.folder.parent / "all.jsonl", b"".join(jsonl_lines(palace.store)))


def lines_file(folder, rooms):
    return write(folder / "lines.jsonl", "".join(json.dumps(room) + "\n" for room in rooms))


def without_ids(rooms):
    return [
        room | {"room_id": None, "drawers": [drawer | {"drawer_id": None} for drawer in room["drawers"]]}
        for room in rooms
    ]


def documented(rooms):
    return [
        {key: room[key] for key in ROOM_KEYS} | {"drawers": [{k: d[k] for k in DRAWER_KEYS} for d in room["drawers"]]}
        for room in rooms
    ]


def test_an_export_restores_everything(tidied, other):
    receipt = other.import_paths([export_file(tidied)])
    assert (receipt.added, receipt.failed) == (4, [])
    assert without_ids(exported(other)) == without_ids(exported(tidied))


def test_a_restored_palace_knows_the_original_export(tidied, other):
    other.import_paths([export_file(tidied)])
    assert import_chats(other, FORKED).unchanged == 1
    assert exported(other)[0]["room"] == "Floors"


def test_an_export_changes_nothing_in_its_own_palace(tidied):
    before = exported(tidied)
    assert tidied.import_paths([export_file(tidied)]).unchanged == 4
    assert exported(tidied) == before


def test_a_private_room_never_joins_an_open_wing(tidied, other):
    import_chats(other, chatgpt_chat("d", "stretching"), wing="Health")
    other.import_paths([export_file(tidied)])
    private = {wing.name: wing.private for wing in other.wings.list()}
    assert private == {"ChatGPT": False, "Health": False, "Health (private)": True}


def test_lines_with_only_the_documented_keys(palace, other, tmp_path):
    import_chats(palace, FORKED, chatgpt_chat("b", "ok", "ok"))
    file = lines_file(tmp_path, documented(exported(palace)))
    assert other.import_paths([file]).messages == 5
    assert documented(exported(other)) == documented(exported(palace))
    assert other.import_paths([file]).unchanged == 2


@pytest.mark.parametrize(
    "layout",
    [
        json.dumps,
        lambda rooms: "\n".join(json.dumps(room, indent=2) for room in rooms),
        lambda rooms: "\r".join(map(json.dumps, rooms)),
        lambda rooms: ",\r\n\r\n".join(map(json.dumps, rooms)),
    ],
    ids=["array", "indented", "carriage returns", "commas and blank lines"],
)
def test_a_reformatted_export_reads_the_same(tidied, other, tmp_path, layout):
    assert other.import_paths([write(tmp_path / "all.json", layout(exported(tidied)))]).failed == []
    assert without_ids(exported(other)) == without_ids(exported(tidied))


def test_text_changed_in_the_file_is_kept_beside_the_original(palace, tmp_path):
    import_chats(palace, chatgpt_chat("b", "at nine"))
    [room] = exported(palace)
    room["drawers"][0]["text"] = "at ten"
    file = lines_file(tmp_path, [room])
    assert [palace.import_paths([file]).messages for _ in range(2)] == [1, 0]
    assert texts(exported(palace)[0]) == ["at nine", "at ten"]


@pytest.mark.parametrize(
    "change",
    [
        {"role": "boss"},
        {"kind": "song"},
        {"state": "gone"},
        {"origin": ""},
        {"origin": "z" * 52},
        {"text": 3},
        {"authored_at": "soon"},
    ],
    ids=str,
)
def test_a_wrong_value_costs_only_its_line(palace, other, tmp_path, change):
    import_chats(palace, chatgpt_chat("a", "one"), chatgpt_chat("b", "two"))
    rooms = exported(palace)
    rooms[0]["drawers"][0].update(change)
    receipt = other.import_paths([lines_file(tmp_path, rooms)])
    assert [texts(room) for room in exported(other)] == [["two"]]
    assert receipt.failed[0].reason.startswith("Line 1 ")
