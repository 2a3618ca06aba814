"""Codex's session files, plain or compressed. The same words can come in two layers, and either may be incomplete."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from palazzo.base.errors import UnreadableInput
from palazzo.base.projects import project_of_folder
from palazzo.importing.conversation import ChatMessage, Conversation, Finding, ImportOptions, Part
from palazzo.importing.formats.agents.unknown_lines import UnknownLines
from palazzo.importing.formats.content_blocks import parts_of_blocks, tool_call, tool_result
from palazzo.importing.formats.turns import date_by_predecessor, has_speech, opening_key, prompts_as_context, turn
from palazzo.importing.formats.wrapper_tags import Wrappers
from palazzo.importing.readers import json_lines, leftovers
from palazzo.importing.readers.attached_files import inline, wordless_part
from palazzo.importing.readers.fields import Record, as_id, as_keyword, as_record, as_text, as_time
from palazzo.importing.readers.input_files import InputFile
from palazzo.importing.readers.zstandard_files import unpacked
from palazzo.store.origins import content_key, room_origin

SOURCE = "Codex"

_FILE_NAME = re.compile(r"rollout-\d{4}-\d\d-\d\d.*\.jsonl(\.zst)?")
_LINE_TYPE = re.compile(r'"type"\s*:\s*"(session_meta|response_item|event_msg|turn_context)"', re.IGNORECASE)
_BARE_MESSAGE = re.compile(r'"type"\s*:\s*"input_text"')
# Both layers are written together. The same words much later were said again.
_COPY_SECONDS = 600
_FIRST_TAGS = (
    "environment_context|user_instructions|INSTRUCTIONS|skill|turn_aborted|user_shell_command|user_action"
    "|subagent_notification|hook_prompt|goal_context|recommended_plugins|codex_internal_context"
)
_INJECTED = Wrappers(rf"{_FIRST_TAGS}|[\w-]{{1,40}}[-_](?:context|instructions|notification)")
_REQUEST = re.compile(r"^## My request(?: for Codex)?:", re.MULTILINE)
# A message without an id is known by its parts, as version 0.1 cut them.
_FIRST_RULES = Wrappers(_FIRST_TAGS), re.compile(r"^## My request for Codex:", re.MULTILINE)
_BOOKKEEPING = ("ghost_snapshot", "compaction", "token_usage_record", "world_state", "state")


def recognises(file: InputFile) -> bool:
    if _FILE_NAME.fullmatch(file.name):
        return True
    inner = unpacked(file)
    if (inner.outline.has("type", "payload") or ".jsonl" in file.name.lower()) and _LINE_TYPE.search(inner.head):
        return True
    return inner.outline.has("id", "timestamp", "type", "role") and _BARE_MESSAGE.search(inner.head) is not None


def read(file: InputFile, options: ImportOptions) -> Iterator[Finding]:
    session = _Session()
    findings = json_lines.replay(unpacked(file), session.take)
    conversation = session.conversation()
    conversation.title = _indexed_title(file, conversation.id) or conversation.title
    yield from session.unknown.findings(file.name, conversation)
    yield from findings


def follows_on(recent: bytes, added: bytes) -> bool:
    """Whether the added lines leave earlier turns as they were."""
    return b'"thread_rolled_back"' not in added


class _Session:
    def __init__(self) -> None:
        self.unknown = UnknownLines()
        self._messages: list[ChatMessage] = []
        self._turns: list[list[ChatMessage]] = [[]]
        self._unpaired: dict[tuple[bool, str, str], list[float | None]] = {}
        self._header: Record = {}
        self._sessions: set[str] = set()  # Every one that a header names.
        self._folder = ""
        self._title: str | None = None

    def take(self, line: Record) -> None:
        kind = as_keyword(line.get("type"))
        # The earliest files have no envelope: a header, then bare items.
        payload = line.get("payload", line)
        time = as_time(line.get("timestamp"))
        if kind == "session_meta" or (not kind and "id" in line):
            # A fork repeats its parent's header after its own.
            self._header = self._header or {"timestamp": line.get("timestamp"), **as_record(payload)}
            self._sessions.update(_sessions_named(as_record(payload)))
        elif kind == "turn_context":
            self._folder = self._folder or as_text(as_record(payload).get("cwd"))
        elif kind == "event_msg":
            self._event(as_record(payload), time)
        elif kind == "compacted":
            self._add(_messages_of_item({**as_record(payload), "type": kind}, time), is_event=False)
        elif kind == "response_item" or payload is line:
            item = as_record(payload)
            self._add(messages := _messages_of_item(item, time), is_event=False)
            if not messages and (item_kind := as_keyword(item.get("type"))) not in _BOOKKEEPING:
                self.unknown.add(item_kind, item)
        elif kind not in _BOOKKEEPING:
            self.unknown.add(kind, line)

    def _event(self, event: Record, time: float | None) -> None:
        match event:
            case {"type": "thread_name_updated"}:
                self._title = as_text(event.get("thread_name") or event.get("name")) or self._title
            case {"type": "thread_rolled_back", "num_turns": int(count)}:
                for _ in range(min(count, len(self._turns) - 1)):
                    for message in self._turns.pop():
                        message.current = False
            case _:
                self._add(_messages_of_event(event, time), is_event=True)

    def _add(self, messages: list[ChatMessage], is_event: bool) -> None:
        """Add messages, skipping copies from the other layer. The first stays, so a growing file reads the same."""
        for message in messages:
            if self._is_duplicate(message, is_event):
                continue
            if message.role == "user" and has_speech(message.parts):
                self._turns.append([])
            self._turns[-1].append(message)
            self._messages.append(message)

    def _is_duplicate(self, message: ChatMessage, is_event: bool) -> bool:
        spoken = [part for part in message.parts if part.kind == "speech" and part.text.strip()]
        words = "".join(word for part in spoken or message.parts for word in part.text.split())
        key = content_key(words)
        waiting = self._unpaired.get((not is_event, message.role, key))
        if waiting and not (waiting[-1] and message.authored_at and message.authored_at - waiting[-1] > _COPY_SECONDS):
            waiting.pop()
            return True
        self._unpaired.setdefault((is_event, message.role, key), []).append(message.authored_at)
        return False

    def conversation(self) -> Conversation:
        header, messages = self._header, self._messages
        date_by_predecessor(messages, as_time(header.get("timestamp")))
        if isinstance(source := header.get("source"), dict) and "subagent" in source:
            prompts_as_context(messages)
        own_id = as_id(header.get("id"))
        key = own_id or opening_key(messages, [message.authored_at for message in messages[:1]])
        wing = project_of_folder(as_text(header.get("cwd")) or self._folder) or SOURCE
        parents = [room_origin(SOURCE, session) for session in sorted(self._sessions - {key})]
        return Conversation(SOURCE, key, wing, messages, self._title, own_id, continues=parents)


def _sessions_named(header: Record) -> list[str]:
    """A header's own session, and the one that it was forked from or started by."""
    named = [header.get(key) for key in ("id", "forked_from_id", "parent_thread_id")]
    match header:
        case {"source": {"subagent": {"thread_spawn": {"parent_thread_id": parent}}}}:
            named.append(parent)
    return [session for session in named if session and isinstance(session, str)]


def _indexed_title(file: InputFile, own_id: str | None) -> str | None:
    """The session's title from `session_index.jsonl`, which lies beside the folder of sessions."""
    folders = file.on_disk.parents if file.on_disk else ()
    home = next((folder.parent for folder in folders if folder.name in ("sessions", "archived_sessions")), None)
    title = None
    if home and own_id and (index := home / "session_index.jsonl").is_file():
        with suppress(OSError), index.open(encoding="utf-8", errors="replace") as lines:
            for line in lines:
                with suppress(ValueError, RecursionError, UnreadableInput):
                    if own_id in line and (record := as_record(json.loads(line))).get("id") == own_id:
                        title = as_text(record.get("thread_name")) or title
    return title


def _messages_of_item(item: Record, time: float | None) -> list[ChatMessage]:
    """The messages in an item that went to or from the model."""
    kind, name = as_keyword(item.get("type")), as_text(item.get("name")) or None
    time = time or as_time(item.get("timestamp"))
    if kind == "message":
        message = _message(item.get("role"), item.get("content"), time, as_id(item.get("id")))
        leftovers.keep_in_message(item, message, {".content"})
        return [message]
    if kind == "reasoning":
        return _thoughts([item.get("summary"), item.get("content")], time)
    if kind == "compacted":
        return [turn("system", SOURCE, [Part(as_text(item.get("message")))], time)]
    if kind.endswith("_output"):
        return [turn("tool", SOURCE, tool_result(name, item.get("output")), time)]
    if kind.endswith("_call"):
        arguments = item.get("arguments") or item.get("input") or item.get("action")
        if isinstance(arguments, str) and "\\n" in arguments and kind == "function_call":
            with suppress(ValueError, RecursionError):
                arguments = json.loads(arguments)
        return [turn("assistant", SOURCE, tool_call(name or kind, arguments), time)]
    return []


def _messages_of_event(event: Record, time: float | None) -> list[ChatMessage]:
    """The messages in an event that was shown to the user."""
    match as_keyword(event.get("type")):
        case "user_message":
            message = _message("user", event.get("message"), time)
            pictures = event["images"] if isinstance(event.get("images"), list) else []
            message.parts += [wordless_part(inline(picture)) for picture in pictures]
            return [message]
        case "agent_message":
            return [_message("assistant", event.get("message"), time)]
        case "agent_reasoning":
            return _thoughts([event.get("text")], time)
        case "item_completed":
            return _completed(as_record(event.get("item")), time)
    return []


def _completed(item: Record, time: float | None) -> list[ChatMessage]:
    match as_keyword(item.get("type")).replace("_", ""):
        case "usermessage":
            return [_message("user", item.get("content"), time, as_id(item.get("id")))]
        case "agentmessage":
            return [_message("assistant", item.get("content") or item.get("text"), time, as_id(item.get("id")))]
        case "reasoning":
            return _thoughts([item.get("summary_text"), item.get("raw_content")], time)
    return []


def _thoughts(contents: list[Any], time: float | None) -> list[ChatMessage]:
    """One message for each thought, as the events have them."""
    texts = [part.text for content in contents for part in tool_result(None, content) if part.text]
    return [turn("assistant", SOURCE, [Part(text, "reasoning")], time) for text in texts]


def _message(sender: Any, content: Any, time: float | None, own_id: str | None = None) -> ChatMessage:
    message = turn(sender, SOURCE, parts_of_blocks(content), time, own_id)
    if message.role == "user":
        whole = message.parts
        message.parts = [piece for part in whole for piece in _split_prompt(part, *_FIRST_RULES)]
        message.key = content_key(time, message.speaker, message.identifying_texts) if time else None
        message.parts = [piece for part in whole for piece in _split_prompt(part, _INJECTED, _REQUEST)]
    return message


def _split_prompt(part: Part, injected: Wrappers, request: re.Pattern[str]) -> list[Part]:
    text = part.text
    if part.kind != "speech":
        return [part]
    if text.lstrip().startswith("# AGENTS.md") or (text.startswith(("<image", "</image")) and text.endswith(">")):
        return [Part(text, "context")]
    if marker := request.search(text):
        return [Part(text[: marker.end()], "context"), Part(text[marker.end() :].lstrip(" ").strip("\r\n"))]
    return injected.split(text)
