import json

import pytest
import zstandard
from hypothesis import given, settings
from hypothesis import strategies as st

from palazzo.importing.readers import limits
from tests.exports import texts, write
from tests.importing import chat_files as files
from tests.importing.chat_files import (
    AGENT_LINES,
    ANSWERED,
    ASKED,
    CLI_HEADER,
    CODEX_HEADER,
    EXCHANGE,
    NOON,
    SESSION,
    cli_message,
    code_line,
    codex_item,
    codex_line,
    codex_new_event,
    codex_old_event,
    cursor_line,
    imported,
    jsonl,
    only_room,
    spoken,
    text_block,
)

every_agent = pytest.mark.parametrize("lines", AGENT_LINES.values(), ids=AGENT_LINES)


def room_of(palace, *lines, name="session.jsonl"):
    return only_room(palace, name, jsonl(lines))


@every_agent
def test_a_transcript_is_known_by_content_however_it_was_saved(palace, lines):
    room = room_of(palace, *lines, name="transcript")
    assert (spoken(room), room["drawers"][0]["authored_at"]) == (EXCHANGE, NOON)
    indented = "\n".join(json.dumps(line, indent=2) for line in lines)
    for content in (jsonl(lines).replace("\n", "\r\n\r\n").encode("utf-16"), jsonl(lines).strip(), indented, lines):
        receipt, _ = imported(palace, "copy.jsonl", content)
        assert (receipt.unchanged, receipt.failed) == (1, [])


@every_agent
def test_a_growing_transcript_never_fails_and_adds_each_message_once(palace, lines):
    whole = jsonl(lines).encode()
    inside_characters = [index + 1 for index, byte in enumerate(whole) if byte == 0xC3]
    added = 0
    for end in sorted({*range(whole.index(b"\n"), len(whole), 37), *inside_characters[-1:], len(whole)}):
        receipt, rooms = imported(palace, "session.jsonl", whole[:end])
        assert receipt.failed == []
        added += receipt.messages
    assert (added, [spoken(room) for room in rooms]) == (2, [EXCHANGE])


@every_agent
@pytest.mark.parametrize(
    "broken", ['{"type": "us', "garbage", "17", "[" * 5000], ids=["half", "text", "number", "deep"]
)
@pytest.mark.parametrize("place", [0, 1])
def test_a_broken_line_is_named_and_the_rest_is_kept(palace, lines, broken, place):
    receipt, (room,) = imported(palace, "s.jsonl", jsonl(lines[:place]) + broken + "\n" + jsonl(lines[place:]))
    assert spoken(room) == EXCHANGE
    assert [f"Line {place + 1} " in failure.reason for failure in receipt.failed] == [True]


@settings(max_examples=120)
@given(st.sampled_from(list(AGENT_LINES.values())).flatmap(files.mutated))
def test_a_mutated_transcript_ends_in_data_or_a_failure(palace, lines):
    path = write(palace.store.folder.parent / "session.jsonl", jsonl(lines))
    assert files.accounts_for_something(palace.import_paths([path]))


@pytest.mark.parametrize(
    ("agent", "name", "wing"),
    [
        ("claude_code", "s.jsonl", "orchard"),
        ("codex", "s.jsonl", "orchard"),
        ("gemini_cli", "tmp/orchard/chats/session-1.jsonl", "orchard"),
        ("gemini_cli", "session-1.jsonl", "Gemini CLI c0ffee12"),
        ("cursor", f"Users-ines-code-pear-orchard/agent-transcripts/{SESSION}/{SESSION}.jsonl", "pear-orchard"),
    ],
)
def test_the_project_is_the_wing(palace, agent, name, wing):
    assert room_of(palace, *AGENT_LINES[agent], name=name)["wing"] == wing


def test_claude_code_keeps_text_beside_a_tool_result_and_queued_prompts(palace):
    call = {"type": "tool_use", "name": "Write", "input": {"file_path": "a.txt", "content": "one\nsloe\n"}}
    queued = {"type": "attachment", "uuid": "d", "attachment": {"type": "queued_command", "prompt": "And pears"}}
    room = room_of(
        palace,
        code_line("b", "a", "assistant", [call]),
        code_line("c", "b", "user", [{"type": "tool_result", "content": "Written"}, text_block("Add plums")]),
        queued,
    )
    assert spoken(room) == [("user", "Add plums"), ("user", "And pears")]
    assert texts(room, kind="tool") == ['{"file_path": "a.txt"}', "one\nsloe\n", "Written"]


@pytest.mark.parametrize(
    ("text", "fields", "typed"),
    [
        ("<system-reminder>\nBe safe\n</system-reminder>\nPrune it", {}, ["Prune it"]),
        ("<ide_opened_file>a.py</ide_opened_file><ide_selection>x</ide_selection> Prune it", {}, ["Prune it"]),
        ("<command-name>/model</command-name>\n  <command-args>opus</command-args>", {}, []),
        ("<command-name>/plan</command-name>\n<command-args>Prune it</command-args>", {}, ["Prune it"]),
        ("[Request interrupted by user]", {}, []),
        ("Caveat", {"isMeta": True}, []),
        ("So far", {"isCompactSummary": True}, []),
    ],
)
def test_claude_code_keeps_injected_text_as_context(palace, text, fields, typed):
    room = room_of(palace, code_line("a", None, "user", text, **fields))
    assert texts(room, kind="speech") == typed
    assert texts(room, kind="context")


def test_claude_code_does_not_repeat_a_prompt_from_its_request_log(palace):
    logged = {"type": "api-request-blob", "message": {"role": "user", "content": "Prune it"}}
    assert texts(room_of(palace, code_line("a", None, "user", "Prune it"), logged)) == ["Prune it"]


def test_a_tag_that_is_talked_about_stays_in_the_sentence(palace):
    text = "Why is <system-reminder>this</system-reminder> in my log?"
    assert texts(room_of(palace, code_line("a", None, "user", text))) == [text]


def test_claude_code_prefers_the_title_that_the_person_gave(palace):
    titles = [{"type": "custom-title", "customTitle": "Mine"}, {"type": "ai-title", "aiTitle": "Guess"}]
    snapshot = {"type": "file-history-snapshot", "files": {str(number): {} for number in range(9000)}}
    assert room_of(palace, snapshot, *titles, *AGENT_LINES["claude_code"])["room"] == "Mine"


def test_claude_code_marks_what_was_rewound(palace):
    rewound = [code_line("c", "b", "user", "Left?"), code_line("d", "c", "assistant", "Yes.")]
    room = room_of(palace, *AGENT_LINES["claude_code"], *rewound, code_line("e", "b", "user", "Right?"))
    assert (spoken(room), texts(room, current=False)) == ([*EXCHANGE, ("user", "Right?")], ["Left?", "Yes."])


def test_a_subagent_has_its_own_room_and_its_prompt_is_not_the_persons(palace):
    room_of(palace, *AGENT_LINES["claude_code"])
    lines = [line | {"isSidechain": True, "agentId": "x1"} for line in AGENT_LINES["claude_code"]]
    _, rooms = imported(palace, "subagents/agent-x1.jsonl", jsonl(lines))
    assert {room["conversation_id"]: spoken(room) for room in rooms} == {SESSION: EXCHANGE, "x1": EXCHANGE[1:]}


@pytest.mark.parametrize("event", [codex_old_event, codex_new_event])
def test_codex_reads_each_message_once_from_whichever_layer_has_it(palace, event):
    lines = [
        *(codex_item("user", "Go"), event("user", "Go"), event("assistant", "Only an event")),
        *(codex_item("user", "Go", 9), event("user", "Go", 9), codex_item("assistant", "Only an item", 9)),
        *(codex_item("user", "Stop", 10), event("user", "Stop", 3000)),
    ]
    assert texts(room_of(palace, CODEX_HEADER, *lines)) == ["Go", "Only an event", "Go", "Only an item", "Stop", "Stop"]


def test_codex_keeps_injected_text_as_context(palace):
    editor = "# Context from my IDE setup:\nOpen tabs\n\n## My request for Codex:\nGraft it\n"
    injected = ["# AGENTS.md instructions\nBe neat", "<environment_context>\nbash\n</environment_context>"]
    lines = [codex_item("developer", "Rules"), *(codex_item("user", text) for text in injected)]
    room = room_of(palace, CODEX_HEADER, *lines, codex_item("user", editor), codex_old_event("user", editor))
    assert spoken(room) == [("user", "Graft it")]
    assert texts(room, kind="context")[:3] == ["Rules", *injected]


def test_codex_marks_turns_that_were_rolled_back(palace):
    undone = [codex_old_event("user", "Oops"), codex_old_event("assistant", "Done")]
    rollback = codex_line("event_msg", type="thread_rolled_back", num_turns=1)
    room = room_of(palace, *AGENT_LINES["codex"], *undone, rollback)
    assert (spoken(room), texts(room, current=False)) == (EXCHANGE, ["Oops", "Done"])


def test_codex_titles_come_from_an_event_or_the_index(palace, tmp_path):
    lines = [*AGENT_LINES["codex"], codex_line("event_msg", type="thread_name_updated", thread_name="Directions")]
    assert room_of(palace, *lines, name="sessions/2026/a.jsonl")["room"] == "Directions"
    write(tmp_path / "session_index.jsonl", jsonl([{"id": SESSION, "thread_name": "Café"}]))
    assert room_of(palace, *lines, name="sessions/2026/a.jsonl")["room"] == "Café"


def test_codex_files_without_an_envelope(palace):
    bare = [codex_item(role, text)["payload"] for role, text in EXCHANGE]
    room = room_of(palace, {"id": SESSION, "timestamp": NOON}, {"record_type": "state"}, *bare)
    assert (spoken(room), room["conversation_id"], room["drawers"][0]["authored_at"]) == (EXCHANGE, SESSION, NOON)


def test_a_compressed_codex_file_is_read_through_every_frame(palace):
    packed = b"".join(zstandard.compress(jsonl([line]).encode()) for line in AGENT_LINES["codex"])
    assert spoken(only_room(palace, "archived.zst", packed)) == EXCHANGE
    assert imported(palace, "plain.jsonl", jsonl(AGENT_LINES["codex"]))[0].unchanged == 1


@pytest.mark.parametrize(
    ("tail", "word"),
    [
        (zstandard.compress(b"{}\n" * 99)[:-3], "cut off"),
        (b"not a frame", "damaged"),
        (zstandard.compress(b" " * 40 * 2**20), f"{limits.MAX_COMPRESSION_RATIO} times"),
    ],
    ids=["cut", "damaged", "bomb"],
)
def test_a_bad_compressed_file_is_named_and_its_start_is_kept(palace, tail, word):
    receipt, (room,) = imported(palace, "a.jsonl.zst", zstandard.compress(jsonl(AGENT_LINES["codex"]).encode()) + tail)
    assert spoken(room) == EXCHANGE
    assert word in receipt.failed[0].reason


def test_a_compressed_file_may_not_pass_the_size_limit(palace, monkeypatch):
    monkeypatch.setattr(limits, "MAX_UNPACKED_BYTES", 500)
    receipt, _ = imported(
        palace, "rollout-2026-03-14.jsonl.zst", zstandard.compress(jsonl(AGENT_LINES["codex"]).encode())
    )
    assert "unpacks to more than" in receipt.failed[0].reason


def test_gemini_cli_replays_its_log(palace):
    room = room_of(
        palace,
        CLI_HEADER,
        cli_message("s", "user", "<session_context>Linux</session_context>"),
        cli_message("a", "user", [{"text": "Expanded prompt"}], displayContent=[{"text": ASKED}]),
        cli_message("b", "gemini", "Past the"),
        cli_message("b", "gemini", {"text": ANSWERED}),
        cli_message("c", "user", "Wrong turn"),
        cli_message("d", "info", "Request cancelled."),
        {"$rewindTo": "c"},
        {"$set": {"summary": "Directions"}},
    )
    assert (room["room"], spoken(room)) == ("Directions", EXCHANGE)
    assert texts(room, current=False) == ["Wrong turn", "Request cancelled."]
    assert texts(room, kind="context", current=True) == ["<session_context>Linux</session_context>", "Expanded prompt"]


def test_gemini_cli_joins_both_forms_of_a_session(palace):
    header, *messages = AGENT_LINES["gemini_cli"]
    old = json.dumps(header | {"messages": messages}, indent=2)
    receipt, (room,) = imported(palace, "session-1.json", old[: old.index(ANSWERED)])
    assert (texts(room), len(receipt.failed)) == ([ASKED], 1)
    assert spoken(room_of(palace, header, {"$set": {"messages": messages}})) == EXCHANGE


def test_cursor_keeps_repeats_and_has_no_time_of_its_own(palace):
    again = [
        cursor_line("user", "<rules>Be neat</rules>\n<user_query>go on</user_query>"),
        cursor_line("assistant", "Done.\n\n[REDACTED]"),
    ]
    room_of(palace, *again)
    room = room_of(palace, *again, {"type": "turn_ended"}, *again, cursor_line("assistant", "[REDACTED]"))
    assert spoken(room) == [("user", "go on"), ("assistant", "Done.")] * 2
    assert {drawer["authored_at"] for drawer in room["drawers"]} == {None}


def test_cursors_older_text_transcripts(palace):
    text = (
        "user:\n<user_query>\nExplain this:\nassistant:\nhello\n</user_query>\n\n"
        "assistant:\n[Thinking] A quote.\n\nLet me look.\n"
        "[Tool call] Read\n  path: a.txt\n\n[Tool result] Read\n\nA greeting.\n"
    )
    room = only_room(palace, f"{SESSION}.txt", text)
    assert texts(room, kind="speech") == ["Explain this:\nassistant:\nhello", "Let me look.", "A greeting."]
    assert texts(room, kind="tool") == ["[Tool call] Read\n  path: a.txt", "[Tool result] Read"]
