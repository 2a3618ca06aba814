"""Codex's session files, plain or compressed. The same words can come in two layers, and either may be incomplete."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress

from palazzo.base.errors import UnreadableInput
from palazzo.importing.conversation import ChatMessage, Conversation, Finding, ImportOptions
from palazzo.importing.formats.agents.codex_items import SOURCE, messages_of_event, messages_of_item
from palazzo.importing.formats.agents.projects import project_of_folder
from palazzo.importing.formats.turns import as_context, date_by_predecessor, has_speech, opening_key
from palazzo.importing.readers import json_lines
from palazzo.importing.readers.entries import InputFile
from palazzo.importing.readers.fields import Record, as_id, as_keyword, as_record, as_text, as_time
from palazzo.importing.readers.zstandard_files import unpacked
from palazzo.store.origins import content_key

_FILE_NAME = re.compile(r"rollout-\d{4}-\d\d-\d\d.*\.jsonl(\.zst)?")
_LINE_TYPE = re.compile(r'"type"\s*:\s*"(session_meta|response_item|event_msg|turn_context)"', re.IGNORECASE)
_BARE_MESSAGE = re.compile(r'"type"\s*:\s*"input_text"')
# Both layers are written together. The same words much later were said again.
_TWIN_SECONDS = 600


def recognises(entry: InputFile) -> bool:
    if _FILE_NAME.fullmatch(entry.name):
        return True
    inner = unpacked(entry)
    if (inner.outline.has("type", "payload") or ".jsonl" in entry.name.lower()) and _LINE_TYPE.search(inner.head):
        return True
    return inner.outline.has("id", "timestamp", "type", "role") and _BARE_MESSAGE.search(inner.head) is not None


def read(entry: InputFile, options: ImportOptions) -> Iterator[Finding]:
    session = _Session()
    findings = json_lines.replay(unpacked(entry), session.take)
    conversation = session.conversation()
    conversation.title = _indexed_title(entry, conversation.id) or conversation.title
    yield conversation
    yield from findings


class _Session:
    def __init__(self) -> None:
        self._messages: list[ChatMessage] = []
        self._turns: list[list[ChatMessage]] = [[]]
        self._unpaired: dict[tuple[bool, str, str], list[float | None]] = {}
        self._about: Record = {}
        self._folder = ""
        self._title: str | None = None

    def take(self, line: Record) -> None:
        kind = as_keyword(line.get("type"))
        # The earliest files have no envelope: a header, then bare items.
        payload = line.get("payload", line)
        time = as_time(line.get("timestamp"))
        if kind == "session_meta" or (not kind and "id" in line):
            # A fork repeats its parent's header after its own.
            self._about = self._about or {"timestamp": line.get("timestamp"), **as_record(payload)}
        elif kind == "turn_context":
            self._folder = self._folder or as_text(as_record(payload).get("cwd"))
        elif kind == "event_msg":
            self._event(as_record(payload), time)
        elif kind == "compacted":
            self._add(messages_of_item({**as_record(payload), "type": kind}, time), is_event=False)
        elif kind == "response_item" or payload is line:
            self._add(messages_of_item(as_record(payload), time), is_event=False)

    def _event(self, event: Record, time: float | None) -> None:
        match event:
            case {"type": "thread_name_updated"}:
                self._title = as_text(event.get("thread_name") or event.get("name")) or self._title
            case {"type": "thread_rolled_back", "num_turns": int(count)}:
                for _ in range(min(count, len(self._turns) - 1)):
                    for message in self._turns.pop():
                        message.current = False
            case _:
                self._add(messages_of_event(event, time), is_event=True)

    def _add(self, messages: list[ChatMessage], is_event: bool) -> None:
        """The layer that comes first is kept, so that a file which grows never changes what was read from it."""
        for message in messages:
            if self._is_twin(message, is_event):
                continue
            if message.role == "user" and has_speech(message.parts):
                self._turns.append([])
            self._turns[-1].append(message)
            self._messages.append(message)

    def _is_twin(self, message: ChatMessage, is_event: bool) -> bool:
        spoken = [part for part in message.parts if part.kind == "speech" and part.text.strip()]
        words = "".join(word for part in spoken or message.parts for word in part.text.split())
        key = content_key(words)
        waiting = self._unpaired.get((not is_event, message.role, key))
        if waiting and not (waiting[-1] and message.authored_at and message.authored_at - waiting[-1] > _TWIN_SECONDS):
            waiting.pop()
            return True
        self._unpaired.setdefault((is_event, message.role, key), []).append(message.authored_at)
        return False

    def conversation(self) -> Conversation:
        about, messages = self._about, self._messages
        date_by_predecessor(messages, as_time(about.get("timestamp")))
        if isinstance(source := about.get("source"), dict) and "subagent" in source:
            for message in messages:
                message.parts = as_context(message.parts) if message.role == "user" else message.parts
        own_id = as_id(about.get("id"))
        key = own_id or opening_key(messages, [message.authored_at for message in messages[:1]])
        wing = project_of_folder(as_text(about.get("cwd")) or self._folder) or SOURCE
        return Conversation(SOURCE, key, wing, messages, self._title, own_id)


def _indexed_title(entry: InputFile, own_id: str | None) -> str | None:
    """Codex keeps titles in `session_index.jsonl`, beside the folder of sessions."""
    folders = entry.on_disk.parents if entry.on_disk else ()
    home = next((folder.parent for folder in folders if folder.name in ("sessions", "archived_sessions")), None)
    title = None
    if home and own_id and (index := home / "session_index.jsonl").is_file():
        with suppress(OSError), index.open(encoding="utf-8", errors="replace") as lines:
            for line in lines:
                with suppress(ValueError, RecursionError, UnreadableInput):
                    if own_id in line and (record := as_record(json.loads(line))).get("id") == own_id:
                        title = as_text(record.get("thread_name")) or title
    return title
