"""Telling Palazzo's own output from the rest of a conversation, by what its drawers store."""

import re
from collections import deque
from dataclasses import dataclass
from typing import NamedTuple

from palazzo.store.echoes import calls, copies
from palazzo.store.echoes.copies import MessageEnd, Span

# Injected context with no more than this around a copy is only the hook's wrapping.
_WRAPPING_CHARACTERS = 200
_CURSOR_HEADING = re.compile(r"\[Tool (call|result)\] {0,9}(\S{0,200})")
_ROOM_HEADING = re.compile(r"  \[[^\n\[]{1,500}, r\d{1,18}\](?:  |\\{1,8}n|\r?$)", re.MULTILINE)
_ROOM_LINE = re.compile(r"^r\d{1,18}  \d{4}-\d\d-\d\d  \[", re.MULTILINE)


def _key(name: str, value: str = "") -> re.Pattern[str]:
    return re.compile(rf'{name}\\{{0,15}}": ?\\{{0,15}}{value}')


# The JSON that Palazzo writes without marking it as quoted, as the keys that it has together.
_SHAPES = (
    ("room_id", _key("room_id", r'"r\d'), _key("wing"), _key("(?:drawer_id|conversation_id)")),
    ("total_drawers", _key("total_drawers"), _key("aaak_dialect")),
    ("next_offset", _key("wings", "{"), _key("next_offset")),
)


class Stored(NamedTuple):
    role: str
    kind: str
    label: str | None
    message_id: str | None
    parent_id: str | None
    text: str


@dataclass(slots=True, eq=False)
class _Call:
    name: str
    message_id: str | None
    is_own: bool


class Recogniser:
    """Takes one conversation's drawers in reading order, since many agents do not say which tool gave a result."""

    def __init__(self, message_end: MessageEnd) -> None:
        self._message_end = message_end
        self._unanswered: deque[_Call] = deque(maxlen=64)
        self._overdue: deque[_Call] = deque(maxlen=64)
        self._called: _Call | None = None  # The call of the drawer before.
        self._answered: _Call | None = None  # The call that the drawer before answered.
        self._answer_id: str | None = None

    def take(self, drawer: Stored) -> list[Span]:
        """The stretches of the drawer that are Palazzo's own output."""
        text = drawer.text
        if drawer.kind == "tool":
            if self._is_own_exchange(drawer) or _looks_like_output(text):
                return [(0, len(text))]
        elif drawer.kind == "context":
            if self._is_own_command(text) or (text.startswith("<") and _looks_like_output(text)):
                return [(0, len(text))]
        elif drawer.kind == "speech" and drawer.role == "user":
            self._unanswered.clear()
            self._called = self._answered = None
        spans = copies.find(text, self._message_end)
        if spans and drawer.kind == "context" and len("".join(copies.around(text, spans))) <= _WRAPPING_CHARACTERS:
            return [(0, len(text))]
        return spans

    def _is_own_exchange(self, drawer: Stored) -> bool:
        name, _, argument = (drawer.label or "").partition(": ")
        is_result = drawer.role != "assistant"
        if not name and (heading := _CURSOR_HEADING.match(drawer.text)):
            name, is_result = heading[2], heading[1] == "result"
        if is_result:
            return self._answer(drawer) or calls.is_own_tool(name)
        is_own = calls.is_own_call(name, argument, drawer.text)
        called = self._called
        # An argument of several lines follows its call. So does the result, in Claude's and Gemini's own records.
        follows = argument or not drawer.text.startswith(('{"', "[Tool call]"))
        is_same_call = called and (called.name, called.message_id) == (name, drawer.message_id)
        if called and is_same_call and follows and (argument or drawer.message_id):
            called.is_own |= is_own
            return called.is_own
        if self._answered:
            # The results of those before were empty, and so were not stored. One that has an id may still be named.
            self._overdue.extend(self._unanswered)
            self._unanswered.clear()
        self._called, self._answered = _Call(name, drawer.message_id, is_own), None
        self._unanswered.append(self._called)
        return is_own

    def _answer(self, result: Stored) -> bool:
        """Whether the call that a result answers is Palazzo's: the one that it names, or else the oldest."""
        waiting = self._unanswered
        named = [call for call in (*waiting, *self._overdue) if call.message_id and call.message_id == result.parent_id]
        continues = result.message_id is not None and result.message_id == self._answer_id
        if named or (waiting and not continues):
            self._answered = named[0] if named else waiting[0]
            for queue in (waiting, self._overdue):
                if self._answered in queue:
                    queue.remove(self._answered)
        elif not continues:
            self._answered = None
        self._called, self._answer_id = None, result.message_id
        return bool(self._answered and self._answered.is_own)

    def _is_own_command(self, text: str) -> bool:
        """A command that the person ran from Claude Code's prompt, or its output."""
        if text.startswith("<bash-input>"):
            command = text.removeprefix("<bash-input>").removesuffix("</bash-input>")
            self._called = _Call("<bash-input>", None, calls.runs_palazzo(command))
        called = self._called
        return bool(text.startswith("<bash-") and called and called.name == "<bash-input>" and called.is_own)


def _looks_like_output(text: str) -> bool:
    if "The text in this result" in text and copies.RESULT.search(text):
        return True
    if "  [" in text and (_ROOM_HEADING.search(text) or _ROOM_LINE.search(text)):
        return True
    return any(clue in text and all(key.search(text) for key in keys) for clue, *keys in _SHAPES)
