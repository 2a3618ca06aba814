"""Gemini CLI's sessions: one JSON object, or a header and a log of changes to replay."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from palazzo.importing.conversation import ChatMessage, Conversation, Finding, ImportOptions, Part
from palazzo.importing.formats.agents.projects import folder_before
from palazzo.importing.formats.content_blocks import tool_call
from palazzo.importing.formats.turns import as_context, opening_key, prompts_as_context, read_each, turn
from palazzo.importing.formats.wrapper_tags import Wrappers
from palazzo.importing.readers import json_lines, leftovers
from palazzo.importing.readers.attached_files import inline, wordless_part
from palazzo.importing.readers.fields import Record, as_id, as_keyword, as_list, as_records, as_text, as_time
from palazzo.importing.readers.input_files import InputFile
from palazzo.importing.readers.records import gather, json_records

SOURCE = "Gemini CLI"

_INJECTED = Wrappers("session_context|hook_context|state_snapshot")
_HASH = re.compile(r"[0-9a-f]{64}")
_REFERENCED_FILES = "--- Content from referenced files ---"


def recognises(file: InputFile) -> bool:
    return json_lines.has_lines_like(file, lambda o: o.has("sessionId", "projectHash") or o.has("$set.lastUpdated"))


def read(file: InputFile, options: ImportOptions) -> Iterator[Finding]:
    session = _Session()
    if file.outline.has("messages") and file.path.suffix.lower() != ".jsonl":
        findings = gather(json_records(file, "messages", salvage=True), session.take)
    else:
        findings = json_lines.replay(file, session.take)
    yield session.conversation(folder_before(file, "chats"))
    yield from findings


class _Session:
    def __init__(self) -> None:
        self._header: Record = {}
        self._messages: dict[str, ChatMessage] = {}
        self._current: dict[str, None] = {}  # A set that keeps its order.
        self._problems: list[str] = []

    def take(self, line: Record) -> None:
        if "$rewindTo" in line:
            target = as_id(line["$rewindTo"])
            while target in self._current:
                self._current.popitem()
        elif isinstance(changes := line.get("$set"), dict):
            self._update(changes)
        elif "type" in line or "content" in line:
            self._keep(_messages(line))
        else:
            self._update(line)

    def _update(self, changes: Record) -> None:
        self._header |= {key: value for key, value in changes.items() if key != "messages" and value}
        if "messages" in changes:
            messages = read_each(as_list(changes["messages"]), _messages, self._problems)
            self._current.clear()
            self._keep(messages)

    def _keep(self, messages: list[ChatMessage]) -> None:
        for message in messages:
            key = message.id or f"#{len(self._messages)}"
            self._messages[key], self._current[key] = message, None

    def conversation(self, folder: str | None) -> Conversation:
        header, messages = self._header, list(self._messages.values())
        for key, message in self._messages.items():
            message.current = key in self._current
        if header.get("kind") == "subagent":
            prompts_as_context(messages)
        own_id = as_id(header.get("sessionId"))
        key = own_id or opening_key(messages, [message.id for message in messages[:1]])
        if folder and not _HASH.fullmatch(folder):
            wing = folder
        else:
            # Older versions record a project only as a hash of its path.
            wing = f"{SOURCE} {(folder or as_text(header.get('projectHash')))[:8]}".strip()
        return Conversation(
            SOURCE, key, wing, messages, as_text(header.get("summary")), own_id, problems=self._problems
        )


def _messages(raw: Record) -> list[ChatMessage]:
    kind = as_keyword(raw.get("type"))
    parts = []
    for thought in as_records(raw.get("thoughts")):
        subject = as_text(thought.get("subject"))
        parts.append(Part(as_text(thought.get("description") or subject), "reasoning", subject))
    sent = _parts(raw.get("content"))
    if shown := _parts(raw.get("displayContent") or None):
        # What was sent is what was typed, with the files and commands that it names filled in.
        typed = {part.text for part in shown}
        sent = [*shown, *as_context([part for part in sent if part.text not in typed])]
    parts += _split_prompt(sent) if kind == "user" else sent
    for call in as_records(raw.get("toolCalls")):
        name = as_text(call.get("name")) or None
        results = _parts(call.get("result") or call.get("resultDisplay"))
        parts += tool_call(name, call.get("args")) + [replace(part, kind="tool", label=name) for part in results]
    sender = "system" if kind in ("info", "error", "warning") else kind
    message = turn(sender, SOURCE, parts, as_time(raw.get("timestamp")), as_id(raw.get("id")))
    leftovers.keep_in_message(raw, message, {".content", "toolCalls"})
    return [message]


def _split_prompt(parts: list[Part]) -> list[Part]:
    for index, part in enumerate(parts):
        typed, marker, files = part.text.partition(_REFERENCED_FILES)
        if marker and part.kind == "speech":
            rest = as_context([Part(marker + files), *parts[index + 1 :]])
            parts = [*parts[:index], Part(typed.rstrip("\r\n")), *rest]
            break
    return [
        Part(part.text, "context") if part.text.lstrip().startswith(("<session_context>", "<hook_context>")) else part
        for part in _INJECTED.separate(parts)
    ]


def _parts(content: Any) -> list[Part]:
    parts = []
    for piece in content if isinstance(content, list) else [content]:
        match piece:
            case {"inlineData": {"data": data} as file}:
                parts.append(wordless_part(inline(data, as_text(file.get("mimeType")))))
            case None | {"inlineData": _}:
                pass
            case {"text": text}:
                parts.append(Part(as_text(text), "reasoning" if piece.get("thought") else "speech"))
            case {"functionResponse": {"response": {"output": output}}}:
                parts.append(Part(as_text(output), "tool"))
            case _:
                parts.append(Part(as_text(piece), "tool" if isinstance(piece, dict) else "speech"))
    return parts
