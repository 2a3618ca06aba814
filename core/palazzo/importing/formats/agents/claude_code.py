"""Claude Code's session transcripts. They are read in file order, which is safer than their parent links."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from palazzo.base.projects import project_of_folder
from palazzo.importing.conversation import ChatMessage, Conversation, Finding, ImportOptions, Part
from palazzo.importing.formats.agents.claude_code_replies import Replies
from palazzo.importing.formats.agents.unknown_lines import UnknownLines
from palazzo.importing.formats.content_blocks import REPEATED, parts_of_blocks
from palazzo.importing.formats.turns import as_context, has_speech, opening_key, prompts_as_context, turn
from palazzo.importing.formats.wrapper_tags import Wrappers
from palazzo.importing.readers import json_lines, leftovers
from palazzo.importing.readers.fields import Record, as_id, as_keyword, as_record, as_text, as_time
from palazzo.importing.readers.input_files import InputFile
from palazzo.importing.readers.json_outline import Outline
from palazzo.store.origins import room_origin

SOURCE = "Claude Code"

_TITLE_FIELDS = {"custom-title": "customTitle", "ai-title": "aiTitle", "summary": "summary"}  # The best first.
_SPEAKERS = ("user", "human", "assistant")
_NOT_SPOKEN = ("isMeta", "isCompactSummary", "isApiErrorMessage", "isVisibleInTranscriptOnly")
# Lines and fields that are the program's own, or copies of what is read.
_BOOKKEEPING = re.compile(
    r"system|progress|attachment|result|summary|tag|(last-prompt|api-request|queue-|file-history|agent-|pr-).*"
    r"|.*-(title|mode|snapshot|state|replacement)"
)
_NOT_SAID = REPEATED | {
    *("toolUseResult", "tool_use_result", "mcpMeta", "cwd", "todos", "input", "prompt", "planContent", "rendered"),
    "message.content",
}
_PARENT, _OWN_ID = (re.compile(rb'"%b": ?"([^"]{1,200})"' % key) for key in (b"parentUuid", b"uuid"))
_SIGNATURES = (
    ("parentUuid", "message"),
    ("parentUuid", "isSidechain"),
    ("parentUuid", "uuid", "type"),
    ("type", "message.role", "message.content"),
    ("type", "uuid", "message.content"),
    ("type", "sessionId", "message.content"),
    ("type", "leafUuid"),
    ("type", "messageId", "snapshot"),
    ("type", "sessionId", "operation"),
    ("type", "sessionId", "permissionMode"),
)


def _injected(wrapped: str) -> Part:
    """Tagged text is context, except a slash command's arguments of several words, which the user typed."""
    arguments = wrapped.removeprefix("<command-args>").removesuffix("</command-args>")
    is_request = wrapped.startswith("<command-args>") and len(arguments.split(maxsplit=1)) > 1
    return Part(arguments) if is_request else Part(wrapped, "context")


_INJECTED = Wrappers(
    "system-reminder|command-(?:name|message|args|contents)|local-command-(?:stdout|stderr|caveat)|task-notification"
    "|ide_(?:opened_file|selection|diagnostics)|bash-(?:input|stdout|stderr)|user-prompt-submit-hook|teammate-message",
    _injected,
)


def recognises(file: InputFile) -> bool:
    return json_lines.has_lines_like(file, _is_transcript)


def _is_transcript(outline: Outline) -> bool:
    # Other agents write similar lines, but with a `role` or a `parentId` at the top.
    return any(outline.has(*keys) for keys in _SIGNATURES) and outline.paths.isdisjoint({"role", "parentId"})


def read(file: InputFile, options: ImportOptions) -> Iterator[Finding]:
    session = _Session(file.path.stem)
    findings = json_lines.replay(file, session.take)
    yield from session.unknown.findings(file.name, session.conversation())
    for stray in session.strays.values():
        yield replace(stray.conversation(), is_fragment=True)
    yield from findings


def follows_on(recent: bytes, added: bytes) -> bool:
    """Whether the added lines go on from the recent ones, and not from a turn further back."""
    return set(_PARENT.findall(added)) <= set(_OWN_ID.findall(recent + added))


def message_of(sender: Any, content: Any, time: float | None, own_id: str | None = None) -> ChatMessage:
    message = turn(sender, SOURCE, parts_of_blocks(content), time, own_id)
    if message.role == "user":
        message.parts = _INJECTED.separate(message.parts)
        for part in message.parts:
            if part.kind == "speech" and part.text.startswith("[Request interrupted"):
                part.kind = "context"
        if all(part.kind == "tool" for part in message.parts):
            message.role, message.speaker = "other", "Tool"
    return message


class _Session:
    def __init__(self, named: str) -> None:
        self.unknown = UnknownLines()
        self.strays: dict[str, _Session] = {}  # Lines of other sessions that were written to this one's file.
        self._named = named
        self._replies = Replies()
        self._lines: set[str | None] = {None}
        self._messages: list[ChatMessage] = []
        self._current: list[ChatMessage] = []
        self._seen: set[str] = set()
        self._prompt_after: dict[str, ChatMessage] = {}
        self._titles: list[tuple[str, Record]] = []
        self._id: str | None = None
        self._sessions: set[str | None] = set()  # Every one that a message names.
        self._folder = ""
        self._subagent: str | None = None

    def take(self, line: Record) -> None:
        kind = as_keyword(line.get("type"))
        if other := self._other_session(line):
            self.strays.setdefault(other, _Session(other)).take(line)
            return
        self._lines.add(as_id(line.get("uuid")))
        self._folder = self._folder or as_text(line.get("cwd"))
        if kind in _TITLE_FIELDS:
            self._titles.append((kind, line))
        message = _message(kind, line)
        if message is None and not _BOOKKEEPING.fullmatch(kind):
            self.unknown.add(kind, line)
        # A fork opens with lines of the session that it came from, so the last message's id counts.
        if message or not self._id:
            self._id = as_id(line.get("sessionId")) or self._id
        if message is None or message.id in self._seen:
            return
        self._sessions.add(self._id)
        if isinstance(fork := line.get("forkedFrom"), dict):
            self._sessions.add(as_id(fork.get("sessionId")))
        if message.id:
            self._seen.add(message.id)
        if line.get("isSidechain") is True:
            prompts_as_context([message])
            if not self._messages:
                self._subagent = as_id(line.get("agentId")) or message.id or opening_key([message])
        elif kind == "user" and has_speech(message.parts) and message.parent_id:
            self._rewind(message.parent_id, message)
        added = [message]
        if typed := _INJECTED.separate([Part(text) for text in self._replies.typed_in(line)]):
            added.append(turn("user", SOURCE, typed, message.authored_at))
            added[-1].key = message.id and f"{message.id} typed"
        self._messages += added
        self._current += added

    def _other_session(self, line: Record) -> str | None:
        """The session of a line that does not go on from this file's. A fork or a resumed session does."""
        session, parent = as_id(line.get("sessionId")), as_id(line.get("parentUuid"))
        if not (session and self._messages and "uuid" in line) or session in (self._id, self._named):
            return None
        is_apart = parent not in self._lines if parent else self._id == self._named
        return session if is_apart else None

    def _title(self) -> str | None:
        """The best title that is this session's own. A file may hold summaries of other sessions."""
        own = {
            kind: title
            for kind, line in self._titles
            if as_id(line.get("leafUuid")) in self._lines and as_id(line.get("sessionId")) not in self.strays
            if (title := as_text(line.get(_TITLE_FIELDS[kind])))
        }
        return next((own[kind] for kind in _TITLE_FIELDS if kind in own), None)

    def _rewind(self, parent: str, prompt: ChatMessage) -> None:
        """Mark the abandoned branch. A second prompt after the same line means that the person went back."""
        if any(part.kind == "tool" for part in prompt.parts):
            return
        earlier = self._prompt_after.get(parent)
        while earlier and earlier.current:
            self._current.pop().current = False
        self._prompt_after[parent] = prompt

    def conversation(self) -> Conversation:
        messages = self._messages
        key = self._id or opening_key(messages, [(message.id, message.authored_at) for message in messages[:1]])
        wing = project_of_folder(self._folder) or SOURCE
        key, own_id = (f"{key} {self._subagent}", self._subagent) if self._subagent else (key, self._id)
        parents = [room_origin(SOURCE, session) for session in sorted(filter(None, self._sessions - {key}))]
        return Conversation(SOURCE, key, wing, messages, self._title(), own_id, continues=parents)


def _message(kind: str, line: Record) -> ChatMessage | None:
    time, own_id = as_time(line.get("timestamp")), as_id(line.get("uuid"))
    body = line.get("message")
    # Lines that log a request repeat messages that have lines of their own.
    if kind not in _SPEAKERS and not kind.startswith("api-request") and isinstance(body, dict):
        kind = as_keyword(body.get("role"))
    if kind in _SPEAKERS:
        message = message_of(kind, body.get("content") if isinstance(body, dict) else body, time, own_id)
    elif kind == "attachment" and as_record(line.get("attachment")).get("type") == "queued_command":
        queued = line["attachment"]
        message = message_of("user", queued.get("prompt"), time, own_id)
        if queued.get("isMeta") or queued.get("commandMode") not in (None, "prompt"):
            message.parts = as_context(message.parts)
    else:
        return None
    leftovers.keep_in_message(line, message, _NOT_SAID)
    if any(line.get(flag) is True for flag in _NOT_SPOKEN):
        message.parts = as_context(message.parts)
    message.parent_id = as_id(line.get("parentUuid"))
    return message
