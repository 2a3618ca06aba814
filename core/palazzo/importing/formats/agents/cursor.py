"""Cursor's agent transcripts. They have no ids and no title, and a time only beside a prompt."""

import re
from collections.abc import Iterator

from palazzo.importing.conversation import ChatMessage, Conversation, Finding, ImportOptions, Part
from palazzo.importing.formats.agents.projects import folder_before, folders_above
from palazzo.importing.formats.agents.unknown_lines import UnknownLines
from palazzo.importing.formats.content_blocks import parts_of_blocks
from palazzo.importing.formats.turns import as_context, date_by_predecessor, opening_key, prompts_as_context, turn
from palazzo.importing.formats.wrapper_tags import Wrappers
from palazzo.importing.readers import json_lines, leftovers
from palazzo.importing.readers.fields import Record, as_keyword
from palazzo.importing.readers.input_files import InputFile
from palazzo.importing.readers.written_times import read_time

SOURCE = "Cursor"
FOLDER = "agent-transcripts"

_ID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_TIMESTAMP = re.compile(r"<timestamp>([^<>]{0,80})</timestamp>")
_HIDDEN_REASONING = "[REDACTED]"
_INJECTED = Wrappers(
    "timestamp|user_info|rules|git_status|project_layout|attached_files|additional_data|open_and_recently_viewed_files"
    "|system_reminder|system_notification|agent_transcripts|agent_skills|cursor_commands|image_files|external_links"
)
# Cursor names a project by its path with dashes for separators, so only a likely beginning can be taken off.
_WAY_TO_PROJECT = re.compile(
    r"-?(?:[a-z]-+)?(?:users|home)-[^-]+-(?:(?:code|desktop|dev|documents|git|github|projects|repos|src|work)-)*",
    re.IGNORECASE,
)


def recognises(file: InputFile) -> bool:
    return json_lines.has_lines_like(file, lambda outline: outline.has("role", "message.content"))


def read(file: InputFile, options: ImportOptions) -> Iterator[Finding]:
    messages: list[ChatMessage] = []
    unknown = UnknownLines()

    def take(line: Record) -> None:
        if "role" in line or "message" in line:
            body = line.get("message")
            parts = parts_of_blocks(body.get("content") if isinstance(body, dict) else body)
            messages.append(message_of(line.get("role"), parts))
            leftovers.keep_in_message(
                line, messages[-1], {".message"} if isinstance(body, str) else {"message.content"}
            )
        else:
            unknown.add(as_keyword(line.get("type")), line)

    findings = json_lines.replay(file, take)
    yield from unknown.findings(file.name, conversation_of(file, messages))
    yield from findings


def message_of(sender: object, parts: list[Part]) -> ChatMessage:
    message = turn(sender, SOURCE, parts, None)
    if message.role == "user":
        stamps = (found for part in parts if (found := _TIMESTAMP.search(part.text.partition("<user_query>")[0])))
        written = read_time(stamp[1]) if (stamp := next(stamps, None)) else None
        message.authored_at = written.seconds if written else None
        message.parts = _split_prompt(parts)
    else:
        for part in parts:
            if part.kind == "speech" and part.text.rstrip().endswith(_HIDDEN_REASONING):
                part.text = part.text.rstrip().removesuffix(_HIDDEN_REASONING).rstrip()
    return message


def conversation_of(file: InputFile, messages: list[ChatMessage]) -> Conversation:
    own_id = found[0] if (found := _ID.search(file.name)) else None
    # Two chats may open with the same words, so without a time the file's name has to tell them apart.
    key = own_id or opening_key(messages, (messages[0].authored_at if messages else None) or file.name)
    date_by_predecessor(messages)
    if folders_above(file)[-1:] == ("subagents",):
        prompts_as_context(messages)
    project = folder_before(file, FOLDER) or SOURCE
    wing = project[way.end() :] if (way := _WAY_TO_PROJECT.match(project)) else project
    return Conversation(SOURCE, key, wing or project, messages, id=own_id)


def _split_prompt(parts: list[Part]) -> list[Part]:
    if not any(part.kind == "speech" and "<user_query>" in part.text for part in parts):
        return _INJECTED.separate(parts)
    pieces = []
    for part in parts:
        before, opening, rest = part.text.partition("<user_query>")
        if not opening or part.kind != "speech":
            pieces += as_context([part])
            continue
        query, _, after = rest.rpartition("</user_query>") if "</user_query>" in rest else (rest, "", "")
        pieces += [Part(before.strip(), "context"), Part(query.strip("\r\n")), Part(after.strip(), "context")]
    return pieces
