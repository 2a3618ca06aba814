import pytest

from tests.exports import texts, zipped
from tests.importing.chat_files import (
    CLAUDE_MEMORIES,
    CLAUDE_PROJECT,
    NO_PARENT,
    claude_chat,
    claude_message,
    imported,
    only_room,
    spoken,
    text_block,
)

RETRIED = (
    claude_message("a", NO_PARENT, "human", "How wide?"),
    claude_message("b", "a", "assistant", "Ten.", 1),
    claude_message("c", "a", "assistant", "Twelve.", 2),
)


def room_of(palace, *messages):
    return only_room(palace, "conversations.json", [claude_chat("c1", *messages)])


def test_account_files_are_not_imported(palace):
    files = {
        "conversations.json": [claude_chat("c1", *RETRIED)],
        "users.json": [{"uuid": "u", "full_name": "Ines", "email_address": "private@example.org"}],
        "login_history.json": {"login_events": [{"timestamp": "2026-03-14T12:00:00Z", "ip_address": "192.0.2.1"}]},
    }
    room = only_room(palace, "export.zip", zipped(files))
    assert (room["wing"], room["room"], room["conversation_id"]) == ("Claude", "Gutters", "c1")


def test_the_newest_retry_is_current(palace):
    room = room_of(palace, *RETRIED)
    assert spoken(room) == [("user", "How wide?"), ("assistant", "Twelve.")]
    assert texts(room, current=False) == ["Ten."]


def test_an_edited_first_message_starts_a_branch(palace):
    room = room_of(palace, *RETRIED, claude_message("d", NO_PARENT, "human", "How deep?", 3))
    assert spoken(room) == [("user", "How deep?")]


def test_a_bare_conversation_names_its_current_leaf(palace):
    room = only_room(palace, "saved.json", claude_chat("c1", *RETRIED) | {"current_leaf_message_uuid": "b"})
    assert texts(room, current=False) == ["Twelve."]


def test_without_parents_or_blocks_the_flat_texts_are_read_in_order(palace):
    room = room_of(palace, {"sender": "human", "text": "One?"}, {"sender": "assistant", "text": "Two."})
    assert spoken(room) == [("user", "One?"), ("assistant", "Two.")]


def test_blocks_are_kept_by_kind_and_the_flat_placeholder_is_not(palace):
    asked = [
        {"type": "injected_prompt_block", "prompt": "It is March."},
        {"type": "voice_note", "transcript": "Say it."},
    ]
    answered = [
        {"type": "thinking", "thinking": "Look it up."},
        {"type": "tool_result", "content": [text_block("Found.")]},
        {"type": "token_budget"},
        text_block("Here."),
    ]
    flat = "This block is not supported on your current device yet."
    room = room_of(
        palace,
        claude_message("a", NO_PARENT, "human", asked),
        claude_message("b", "a", "assistant", answered, text=flat),
    )
    assert [(drawer["kind"], drawer["text"]) for drawer in room["drawers"]] == [
        ("context", "It is March."),
        ("speech", "Say it."),
        ("reasoning", "Look it up."),
        ("tool", "Found."),
        ("speech", "Here."),
    ]


@pytest.mark.parametrize(
    ("tool", "field"),
    [
        ("artifacts", "content"),
        ("artifacts", "new_str"),
        ("create_file", "file_text"),
        ("str_replace", "new_str"),
        (None, None),
    ],
)
def test_an_artifact_or_upload_is_whole_and_its_last_line_is_found(palace, tool, field):
    document = "A line of filler.\n" * 2000 + "medlar"
    blocks = [{"type": "tool_use", "name": tool, "input": {field: document}}] if tool else []
    uploads = [] if tool else [{"file_name": "", "extracted_content": document}]
    room = room_of(
        palace, claude_message("a", NO_PARENT, "assistant" if tool else "human", blocks, attachments=uploads)
    )
    assert texts(room, kind="attachment") == [document]
    assert "medlar" in palace.search("medlar", mode="keyword").results[0].text


def test_a_broken_message_is_named_and_does_not_end_the_thread(palace):
    last = claude_message("d", "lost", "human", "Thanks.", 5)
    receipt, (room,) = imported(palace, "conversations.json", [claude_chat("c1", *RETRIED[:2], 17, last)])
    assert texts(room, current=True) == ["How wide?", "Ten.", "Thanks."]
    assert "message 3" in receipt.failed[0].reason


def test_the_manifest_says_what_to_download(palace):
    manifest = {"total_files": 1, "data_files": [{"category": "conversations", "export_url": "https://example.org/1"}]}
    receipt, rooms = imported(palace, "manifest-1.json", manifest)
    assert rooms == []
    assert "conversations-000.zip" in receipt.failed[0].reason


@pytest.mark.parametrize("content", [CLAUDE_PROJECT, [CLAUDE_PROJECT]])
def test_a_project_is_a_room(palace, content):
    room = only_room(palace, "p1.json", content)
    assert room["room"] == "Project: Allotment"
    assert texts(room, kind="context") == ["Plot nine", "Answer briefly."]
    assert texts(room, kind="attachment") == ["Leeks go in bed two."]


def test_a_rewritten_memory_keeps_its_earlier_wording(palace):
    assert texts(only_room(palace, "memories.json", [CLAUDE_MEMORIES])) == ["Keeps bees.", "Clay soil.", "Two hives."]
    room = only_room(palace, "memories/1.json", CLAUDE_MEMORIES | {"conversations_memory": "Keeps hens."})
    assert texts(room, current=False) == ["Keeps bees."]
    assert "Keeps hens." in texts(room, current=True)
