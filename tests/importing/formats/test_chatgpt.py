import json

import pytest

from tests.exports import START, chatgpt_chat, chatgpt_node, chatgpt_tree, texts, zipped
from tests.importing.chat_files import imported, only_room, spoken


def room_of(palace, *nodes, current=None):
    return only_room(palace, "conversations.json", [chatgpt_tree("c", nodes, current or nodes[-1]["id"])])


def test_every_shard_of_a_zip_in_a_zip_is_read_and_side_files_are_not(palace):
    inner = {
        "conversations-000.json": [chatgpt_chat("a", "first shard")],
        "conversations-001.json": [chatgpt_chat("b", "second shard")],
        "user.json": {"id": "user-1", "email": "private@example.org"},
        "shared_conversations.json": [{"id": "s", "conversation_id": "a", "title": "Chat a", "is_anonymous": True}],
        "message_feedback.json": [{"conversation_id": "a", "rating": "thumbsUp", "content": "{}"}],
        "group_chats.json": {"chats": []},
        "chat.html": "<html><body>first shard</body></html>",
    }
    outer = {
        "report.html": "<html>Report</html>",
        "User Online Activity/Conversations__1-chatgpt-0001.zip": zipped(inner),
    }
    receipt, rooms = imported(palace, "portal.zip", zipped(outer))
    assert sorted(text for room in rooms for text in texts(room)) == ["first shard", "second shard"]
    assert receipt.failed == []


@pytest.mark.parametrize("name", ["group_chats.json", "codex.json"])
def test_side_files_with_chats_are_named(palace, name):
    side = [{"name": "Trip", "messages": [{"role": "user", "text": "Who drives?"}]}]
    receipt, _ = imported(palace, "export.zip", zipped({"conversations.json": [chatgpt_chat("a", "hi")], name: side}))
    assert receipt.failed == []
    assert any(name in notice for notice in receipt.notices)
    assert "cannot read yet" in imported(palace, name, side)[0].failed[0].reason


@pytest.mark.parametrize("shape", [lambda chat: chat, lambda chat: {"conversations": [chat]}])
def test_a_bare_or_wrapped_conversation(palace, shape):
    assert texts(only_room(palace, "saved.json", shape(chatgpt_chat("a", "one", "two")))) == ["one", "two"]


def test_a_null_title_and_a_record_without_a_mapping(palace):
    chat = chatgpt_chat("a", "Name this room") | {"title": None}
    receipt, rooms = imported(palace, "conversations.json", [{"id": "b", "title": "Blank"}, chat])
    assert (receipt.added, receipt.empty, receipt.failed) == (1, 1, [])
    assert rooms[0]["room"] == "Name this room"


@pytest.mark.parametrize(
    ("leaf", "current", "abandoned"), [("b", "walnut", "hazel"), ("a", "hazel", "walnut"), ("?", "walnut", "hazel")]
)
def test_the_abandoned_branch_is_kept_and_found(palace, leaf, current, abandoned):
    first, second = (
        chatgpt_node("a", "root", "user", "hazel", START),
        chatgpt_node("b", "root", "user", "walnut", START + 1),
    )
    room = room_of(palace, first, second, current=leaf)
    assert (texts(room, current=True), texts(room, current=False)) == ([current], [abandoned])
    assert palace.search(abandoned, mode="keyword").results[0].text == abandoned


def test_a_loop_of_parents_loses_nothing(palace):
    room = room_of(palace, chatgpt_node("a", "b", "user", "one"), chatgpt_node("b", "a", "assistant", "two"))
    assert sorted(texts(room)) == ["one", "two"]


def test_a_long_lone_message_is_whole_and_its_last_line_is_found(palace):
    text = "A line of filler words.\n" * 9000 + "The quince is ripe."
    assert texts(only_room(palace, "conversations.json", [chatgpt_chat("a", text)])) == [text]
    assert "quince" in palace.search("quince", mode="keyword").results[0].text


def test_a_voice_chat_keeps_its_transcriptions(palace):
    def voice(text):
        recording = {"content_type": "audio_asset_pointer", "asset_pointer": "sediment://1"}
        return {
            "content_type": "multimodal_text",
            "parts": [recording, {"content_type": "audio_transcription", "text": text}, None],
        }

    room = room_of(
        palace,
        chatgpt_node("a", "root", "user", voice("Is it cold?")),
        chatgpt_node("b", "a", "assistant", voice("A bit.")),
    )
    assert texts(room) == texts(room, kind="speech") == ["Is it cold?", "A bit."]


@pytest.mark.parametrize(
    ("role", "content", "fields", "kind"),
    [
        ("user", {"content_type": "user_editable_context", "user_instructions": "words"}, {}, "context"),
        ("assistant", {"content_type": "model_editable_context", "model_set_context": "words"}, {}, "context"),
        ("user", "words", {"metadata": {"is_visually_hidden_from_conversation": True}}, "context"),
        ("system", "", {"metadata": {"user_context_message_data": {"about_user_message": "words"}}}, "context"),
        ("system", "words", {}, "context"),
        ("assistant", "words", {"recipient": "bio"}, "tool"),
        ("assistant", {"content_type": "code", "text": "words"}, {"recipient": "python"}, "tool"),
        ("tool", {"content_type": "execution_output", "text": "words"}, {}, "tool"),
        ("tool", {"content_type": "tether_browsing_display", "result": "words"}, {}, "tool"),
        ("tool", {"content_type": "citable_code_output", "output_str": "words"}, {}, "tool"),
        (
            "assistant",
            {"content_type": "thoughts", "thoughts": [{"summary": "Plan", "content": "words"}]},
            {},
            "reasoning",
        ),
        ("assistant", {"content_type": "reasoning_recap", "content": "words"}, {}, "reasoning"),
        ("user", "", {"metadata": {"attachments": [{"name": "words"}]}}, "attachment"),
    ],
)
def test_what_is_not_speech_is_kept_as_what_it_is(palace, role, content, fields, kind):
    room = room_of(palace, chatgpt_node("a", "root", role, content, **fields))
    assert [(drawer["kind"], drawer["text"]) for drawer in room["drawers"]] == [(kind, "words")]


def test_a_canvas_document_is_readable(palace):
    call = json.dumps({"name": "Toast", "content": "Dear all,\nraise a glass."})
    room = room_of(palace, chatgpt_node("a", "root", "assistant", call, recipient="canmore.create_textdoc"))
    assert texts(room, kind="attachment") == ["Dear all,\nraise a glass."]


def test_markers_are_stored_and_the_words_in_them_are_found(palace):
    text = 'Visit \ue200entity\ue202["city","Tartu"]\ue201.\ue200cite\ue202turn0search4\ue201'
    assert spoken(room_of(palace, chatgpt_node("a", "root", "assistant", text))) == [("assistant", text)]
    assert palace.search("Tartu", mode="keyword").results


def test_a_cut_off_file_keeps_the_chats_before_the_cut(palace):
    whole = json.dumps([chatgpt_chat("a", "kept"), chatgpt_chat("b", "lost")])
    receipt, rooms = imported(palace, "conversations.json", whole[:-60])
    assert [texts(room) for room in rooms] == [["kept"]]
    assert "cut off" in receipt.failed[0].reason


@pytest.mark.parametrize("broken", ['{"id": "b", "mapping": {oops}}', '{"title": "Odd", "mapping": 7}', "42"])
def test_a_broken_record_costs_only_itself(palace, broken):
    first, last = json.dumps(chatgpt_chat("a", "one")), json.dumps(chatgpt_chat("c", "two"))
    receipt, _ = imported(palace, "conversations.json", f"[{first}, {broken}, {last}]")
    assert (receipt.added, len(receipt.failed)) == (2, 1)


def test_a_lone_surrogate_and_a_nul_are_kept(palace):
    assert texts(only_room(palace, "conversations.json", [chatgpt_chat("a", "a\ud83d b\0c")])) == ["a\ud83d b\0c"]


def test_a_newer_export_adds_only_what_is_new(palace):
    imported(palace, "old.json", [chatgpt_chat("a", "one"), chatgpt_chat("b", "gone later")])
    receipt, rooms = imported(palace, "new.json", [chatgpt_chat("a", "one", "two")])
    assert (receipt.updated, receipt.messages) == (1, 1)
    assert sorted(map(texts, rooms)) == [["gone later"], ["one", "two"]]
