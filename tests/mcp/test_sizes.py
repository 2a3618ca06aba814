"""Results stay small in any script, and pages add up to the whole."""

import base64
import random

import pytest

from palazzo.base import tokens
from tests.exports import chatgpt_chat, import_chats

TEXTS = {
    "english": "The quick brown fox jumps over the lazy dog. " * 900,
    "chinese": "部署失败了，请检查冰糖葫芦。" * 900,
    "emoji": "🎉👩‍👩‍👧" * 900,
    "controls": 'x\0\x01"\\' * 2000,
    "spaces": "a" + " " * 20_000 + "b",
    "base64": base64.b64encode(random.Random(1).randbytes(20_000)).decode(),
}


def pages(ask, name, **arguments):
    offset = 0
    while offset is not None:
        reply = ask.reply(name, **arguments, offset=offset)
        assert tokens.at_most(reply.content[0].text) < 10_000
        assert not reply.is_error and "shortened" not in reply.structured_content
        yield reply.structured_content
        offset = reply.structured_content["next_offset"]


@pytest.mark.parametrize("script", TEXTS)
def test_a_long_drawer_comes_whole_in_parts(ask, script):
    drawer = ask("add_drawer", wing="Long", room=script, content=TEXTS[script])["drawer_id"]
    assert "".join(page["content"] for page in pages(ask, "get_drawer", drawer_id=drawer)) == TEXTS[script]


def test_lists_are_paged_without_gaps(ask, shared):
    said = [f"quince {number} " + "部署失败了" * 100 for number in range(24)]
    import_chats(shared, chatgpt_chat("wide", *said, title="葫芦" * 3000), wing="Wide")
    [room] = shared.rooms.list("Wide")
    ids = [drawer.drawer_id for drawer in shared.rooms.drawers(room.room_id)]
    for name, key, arguments in [
        ("search", "results", {"query": "quince", "limit": 100}),
        ("read_conversation", "drawers", {"room_id": room.room_id, "limit": 100}),
        ("list_drawers", "drawers", {"wing": "Wide", "limit": 100}),
        ("get_drawers", "results", {"drawer_ids": ids}),
    ]:
        assert sorted(item["drawer_id"] for page in pages(ask, name, **arguments) for item in page[key]) == sorted(ids)
    end = ask("read_conversation", room_id=room.room_id, from_end=True, limit=100)
    assert [drawer["drawer_id"] for drawer in end["drawers"]] == ids[end["offset"] :]
    assert end["drawers"] and end["next_offset"] is None
    around = ask("read_conversation", drawer_id=ids[20], before=50)["drawers"]
    assert ids[20] in [drawer["drawer_id"] for drawer in around]


def test_a_result_without_pages_says_what_was_shortened(ask):
    reply = ask.reply("checkpoint", items=[{"wing": "Many", "room": "notes", "content": str(n)} for n in range(400)])
    assert tokens.at_most(reply.content[0].text) < 10_000
    assert reply.structured_content.items() >= {"count": 400, "shortened": ["added"]}.items()


def test_a_lone_surrogate_does_not_break_the_wire(ask, shared):
    import_chats(shared, chatgpt_chat("cut", "A halved emoji \ud83d here", title="Half \udc00"))
    [hit] = ask("search", query="halved")["results"]
    assert (hit["text"], hit["room"]) == ("A halved emoji \ufffd here", "Half \ufffd")
