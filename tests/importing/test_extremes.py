"""Input at the edge of what can be held costs only itself."""

import json
import sys

import pytest

from palazzo.importing.readers import limits
from palazzo.importing.readers.record_size import value_end
from tests.exports import chatgpt_chat, exported, import_chats, texts, write


@pytest.mark.parametrize("seconds", [253402300799.999999, 1e18, -62135596801, -1e18])
def test_a_stored_time_at_the_end_of_the_calendar_is_harmless(palace, cli, tmp_path, seconds):
    import_chats(palace, chatgpt_chat("far", "The kettle", "is on"), chatgpt_chat("near", "Another kettle"))
    with palace.store.writing() as db:
        db.execute("UPDATE drawers SET authored_at = ? WHERE room_id = 1", (seconds,))
        db.execute("UPDATE rooms SET started_at = ?1, ended_at = ?1 WHERE id = 1", (seconds,))
    assert len(exported(palace)) == len(palace.search("kettle last month").results) == 2
    for command in (["wake-up"], ["search", "kettle"], ["ask", "kettle"], ["--json", "status"]):
        assert cli(*command).returncode == 0, command


@pytest.mark.skipif(sys.platform == "win32", reason="Making a link needs a privilege.")
@pytest.mark.parametrize("is_named", [True, False])
def test_a_looping_link_is_one_failure(palace, tmp_path, is_named):
    good, loop = write(tmp_path / "in/conversations.json", [chatgpt_chat("a", "Hello")]), tmp_path / "in/loop.json"
    loop.symlink_to(loop.name)
    receipt = palace.import_paths([loop, good] if is_named else [good.parent])
    assert [texts(room) for room in exported(palace)] == [["Hello"]]
    assert len(receipt.failed) == 1


def test_a_conversation_over_the_limit_is_refused_and_its_neighbours_are_kept(palace, monkeypatch):
    monkeypatch.setattr(limits, "MAX_RECORD_CHARACTERS", 6_000_000)
    monkeypatch.setattr(limits, "MEASURED_RECORD_CHARACTERS", 1_000_000)
    awkward = 'a "quoted }]" back\\ '
    chats = {"first": "Hello", "over": awkward * 400_000, "under": awkward * 150_000, "last": "Goodbye"}
    receipt = import_chats(palace, *(chatgpt_chat(key, text) for key, text in chats.items()))
    assert {room["conversation_id"]: texts(room) for room in exported(palace)} == {
        key: [text] for key, text in chats.items() if key != "over"
    }
    assert ["5 MB" in failure.reason for failure in receipt.failed] == [True]


@pytest.mark.parametrize("size", [1, 2, 3, 7])
def test_a_value_ends_where_json_says_however_it_is_cut(size):
    value = json.dumps({"a": ['\\"]}', "\\", {"b": "\\\\"}], "c": '"'})
    text, ends_in = value + ', {"next": 1}', value_end()
    start = next(start for start in range(0, len(text), size) if ends_in(text[start : start + size]))
    assert start < len(value) <= start + size
