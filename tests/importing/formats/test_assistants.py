"""What holds for every assistant's export, and the particulars of the smaller formats."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.exports import texts, zipped
from tests.importing import chat_files as files
from tests.importing.chat_files import ANSWERED, ASKED, EXCHANGE, NOON, imported, only_room, spoken

TEXTS = {f"{name}.json": json.dumps(value, ensure_ascii=False) for name, value in files.ASSISTANT_JSON.items()}
TEXTS |= files.ASSISTANT_TEXT
STRUCTURES = [*files.ASSISTANT_JSON.values(), files.CLAUDE_PROJECT, files.CLAUDE_MEMORIES]


@pytest.mark.parametrize("name", TEXTS)
def test_a_format_is_known_by_content_in_any_encoding_and_imported_once(palace, name):
    room = only_room(palace, "download", TEXTS[name])
    assert (spoken(room), room["drawers"][0]["authored_at"]) == (EXCHANGE, NOON)
    for encoding in ("utf-8-sig", "utf-16", "utf-16-be"):
        receipt, _ = imported(palace, name, TEXTS[name].encode(encoding))
        assert (receipt.unchanged, receipt.messages, receipt.failed) == (1, 0, [])


@pytest.mark.parametrize("name", ["claude_design", "claude_cloud", "deepseek_list", "gemini_workspace", "lm_studio"])
def test_a_cut_off_chat_keeps_its_whole_messages_and_is_completed_later(palace, name):
    whole = TEXTS[f"{name}.json"]
    receipt, (room,) = imported(palace, "chat.json", whole[: whole.index(ANSWERED) + 4])
    assert texts(room) == [ASKED]
    assert "cut off" in receipt.failed[0].reason
    assert spoken(only_room(palace, "chat.json", whole)) == EXCHANGE


@pytest.mark.parametrize(
    "contents",
    [
        {
            "manifest.json": {"export_format_version": 3},
            "chat_session_index.json": [{"id": "d1", "title": "Map", "inserted_at": NOON}],
            "user.json": {"email": "private@example.org"},
            "chat_sessions/d1.json": TEXTS["deepseek_list.json"],
        },
        {
            "ttl/30d/export_data/u1//prod-grok-backend.json": TEXTS["grok.json"],
            "ttl/30d/export_data/u1/prod-mc-auth-mgmt-api.json": {"user": {"email": "private@example.org"}},
        },
        {"Takeout/Gemini in Workspace/Conversation History/conversation_1.txt": TEXTS["gemini_workspace.json"]},
    ],
    ids=["deepseek", "grok", "workspace"],
)
def test_only_the_chats_in_a_download_are_imported(palace, contents):
    assert spoken(only_room(palace, "download.zip", zipped(contents))) == EXCHANGE


def test_json_in_a_code_fence_with_untidy_keywords_is_read(palace):
    untidy = TEXTS["claude.json"].replace('"human"', '" Human"').replace('"type": "text"', '"type": "TEXT "')
    assert spoken(only_room(palace, "copied.json", f"// My chat\n```json\n{untidy}\n```\n")) == EXCHANGE


@settings(max_examples=150)
@given(st.sampled_from(STRUCTURES).flatmap(files.mutated))
def test_a_mutated_export_ends_in_data_or_a_failure(palace, value):
    path = files.write(palace.store.folder.parent / "export.json", value)
    assert files.accounts_for_something(palace.import_paths([path]))


@settings(max_examples=80)
@given(st.sampled_from(sorted(TEXTS)), st.integers(0, 700), st.integers(0, 700), st.text('<>",\n\0{&', max_size=2))
def test_a_spliced_export_ends_in_data_or_a_failure(palace, name, start, length, patch):
    path = files.write(palace.store.folder.parent / name, TEXTS[name][:start] + patch + TEXTS[name][start + length :])
    assert files.accounts_for_something(palace.import_paths([path]))


@pytest.mark.parametrize(("leaf", "current"), [(2, "Two"), (None, "Ten"), (99, "Ten")])
def test_deepseek_follows_the_named_message_or_the_largest_id(palace, leaf, current):
    messages = [
        files.deepseek_message(1, None, "USER", ("REQUEST", "Count")),
        files.deepseek_message(10, 1, "ASSISTANT", ("THINK", "Easy"), ("RESPONSE", "Ten")),
        files.deepseek_message(2, 1, "ASSISTANT", ("TEMPLATE_RESPONSE", "Two")),
    ]
    messages[0]["fragments"].append({"type": "FILE", "files": [{"file_name": "sums.pdf"}]})
    room = only_room(palace, "d.json", {"id": "d", "title": "Sums", "current_message_id": leaf, "messages": messages})
    assert spoken(room) == [("user", "Count"), ("assistant", current)]
    assert (room["wing"], texts(room, kind="reasoning"), texts(room, kind="attachment")) == (
        "DeepSeek",
        ["Easy"],
        ["sums.pdf"],
    )


def test_grok_keeps_regenerated_answers_and_reasoning(palace):
    export = files.grok_export(
        files.grok_response("a", "human", "When?", 0, parent_response_id=None),
        files.grok_response("b", "ASSISTANT", "At six.", 1, parent_response_id="a"),
        files.grok_response("c", "assistant", "At seven.", 2, parent_response_id="a", thinking_trace="Check the moon."),
    )
    room = only_room(palace, "prod-grok-backend.json", export)
    assert (room["room"], spoken(room)) == ("Tides", [("user", "When?"), ("assistant", "At seven.")])
    assert (texts(room, current=False), texts(room, kind="reasoning")) == (["At six."], ["Check the moon."])


def test_open_webui_reads_output_folded_reasoning_and_several_roots(palace):
    thought = '<details type="reasoning" done="true">\nWind matters.\n</details>'
    output = [
        {"type": "reasoning", "content": [files.text_block("Again.")]},
        {"type": "message", "content": [{"type": "output_text", "text": "Nylon."}]},
    ]
    chat = files.webui_chat(
        "d",
        a=files.webui_message(None, "user", "Paper?"),
        b=files.webui_message("a", "assistant", f"{thought}\nIt tears."),
        c=files.webui_message(None, "user", "Which cloth?"),
        d=files.webui_message("c", "assistant", "", output=output, model="llama3"),
    )
    room = only_room(palace, "chat.json", chat)
    assert texts(room, current=False, kind="speech") == ["Paper?", "It tears."]
    assert texts(room, kind="reasoning") == [thought, "Again."]
    assert texts(room, speaker="llama3", kind="speech") == ["Nylon."]


def test_lm_studio_follows_the_selected_version(palace):
    messages = [files.studio_prompt("Rhyme?"), files.studio_answer("Lime.", "Time.", "Dime.", selected=1)]
    chat = {"name": "Verse", "createdAt": 1_700_000_000_000, "systemPrompt": "Be brief.", "messages": messages}
    room = only_room(palace, "1700000000000.conversation.json", chat)
    assert spoken(room) == [("user", "Rhyme?"), ("assistant", "Time.")]
    assert texts(room, speaker="qwen3-8b", kind="speech", current=False) == ["Lime.", "Dime."]
    assert texts(room, kind="context") == ["Be brief."]
    assert imported(palace, "renamed.json", chat)[0].unchanged == 1
