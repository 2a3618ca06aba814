"""Streaming JSON: one record in memory at a time.

It drives the standard library's C decoder over a sliding window. The streaming parsers built on YAJL turn a lone
surrogate into "?", which would change the user's text, and cannot go on after a damaged record.
"""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from palazzo.base.errors import OverLimit, UnreadableInput
from palazzo.base.messages import Message
from palazzo.importing.conversation import Unreadable
from palazzo.importing.readers import limits, record_size
from palazzo.importing.readers.input_files import InputFile
from palazzo.importing.readers.json_outline import FILLER

_BETWEEN_OBJECTS = re.compile(r"\}\s*+,?\s*+(?=\{)")
# An error this near the window's end may only mean that a token is split.
_LONGEST_TOKEN = 64


class BrokenJson(UnreadableInput):
    """The text is not valid JSON here."""


class TooLong(BrokenJson):
    """A value is over the limit. It is passed over as a damaged one is."""


class CutOff(UnreadableInput):
    def __init__(self) -> None:
        super().__init__(Message("reading.cut_file"))


class JsonCursor:
    """A place in a JSON text. Each method consumes the value that starts there."""

    def __init__(self, file: InputFile) -> None:
        self._file, self._chunks = file, file.chunks()
        self._decode = json.JSONDecoder(strict=False).raw_decode
        self._window = ""
        self._at = 0
        self._lines_passed = self._characters_passed = 0
        self._measured_at = -1
        self._failure: UnreadableInput | None = None

    def peek(self) -> str:
        """The next character that is not space, or nothing at the end."""
        while True:
            self._at = FILLER.match(self._window, self._at).end()  # type: ignore[union-attr]
            if self._at < len(self._window):
                return self._window[self._at]
            if not self._extend():
                if self._failure:
                    raise self._failure
                return ""

    def value(self) -> Any:
        self.peek()
        while True:
            try:
                value, end = self._decode(self._window, self._at)
            except json.JSONDecodeError as error:
                self._recover(error)
                continue
            except RecursionError:
                raise OverLimit(Message("reading.nested_too_deep", limit=limits.MAX_JSON_DEPTH)) from None
            except ValueError:
                raise self._broken(self._at) from None
            may_go_on = isinstance(value, int | float) and end + _LONGEST_TOKEN > len(self._window)
            if not (may_go_on and self._extend()):
                self._at = end
                return value

    def keys(self) -> Iterator[str]:
        """Step through an object. The caller consumes each key's value before asking for the next."""
        for _ in self._members("{", "}"):
            key = self.value()
            self._expect(":")
            yield str(key)

    def elements(self) -> Iterator[None]:
        """Step through an array. The caller consumes each element before asking for the next."""
        return self._members("[", "]")

    def top_level(self) -> Iterator[None]:
        """Step through the values of the whole text, whether they stand one after another or in arrays."""
        while start := self.peek():
            yield from self.elements() if start == "[" else [None]

    def records(self, is_record: Callable[[Any], bool]) -> Iterator[Any]:
        """An array's elements. A damaged one comes as `Unreadable`, and reading resumes at the next good record."""
        self._expect("[")
        while self.peek() != "]":
            try:
                yield self.value()
            except BrokenJson as error:
                yield Unreadable(error.message)
                record = self._next_record(is_record)
                if record is None:
                    return
                yield record
            if self.peek() == ",":
                self._at += 1
        self._at += 1

    def salvage(self, depth: int = 1) -> Any:
        """What is whole of a damaged object or array, up to the damage. Nothing after it can be read."""
        is_object = self.peek() == "{"
        members: dict[Any, Any] = {}
        with suppress(UnreadableInput):
            for key in self.keys() if is_object else (index for index, _ in enumerate(self.elements())):
                try:
                    members[key] = self.value()
                except UnreadableInput:
                    if depth and self.peek() in ("{", "["):
                        members[key] = self.salvage(depth - 1)
                    break
        return members if is_object else list(members.values())

    def _members(self, opening: str, closing: str) -> Iterator[None]:
        self._expect(opening)
        while self.peek() != closing:
            yield
            if self.peek() != closing:
                self._expect(",")
        self._at += 1

    def _expect(self, character: str) -> None:
        found = self.peek()
        if found != character:
            raise self._broken(self._at) if found else CutOff()
        self._at += 1

    def _recover(self, error: json.JSONDecodeError) -> None:
        """Widen the window if that may cure the error; otherwise say what is wrong."""
        unterminated = error.msg.startswith("Unterminated")
        if not unterminated and error.pos + _LONGEST_TOKEN < len(self._window):
            raise self._broken(error.pos) from None
        position = error.pos
        if not self._extend():
            more_follows = not unterminated and re.search(r"[]}]", self._window[position:])
            raise self._failure or (self._broken(position) if more_follows else CutOff()) from None

    def _next_record(self, is_record: Callable[[Any], bool]) -> Any:
        while True:
            boundary = _BETWEEN_OBJECTS.search(self._window, self._at)
            if boundary is None:
                self._at = max(self._at, len(self._window) - _LONGEST_TOKEN)
                if self._extend():
                    continue
                self._at = len(self._window)
                return None
            self._at = boundary.end()
            try:
                if is_record(candidate := self.value()):
                    return candidate
            except BrokenJson:
                continue
            self._at -= 1  # Its closing brace may start the next boundary.

    def _extend(self) -> bool:
        """Drop what is consumed and at least double the rest, so that a long record is decoded only a few times."""
        unread = len(self._window) - self._at
        start = self._characters_passed + self._at
        if unread > limits.MEASURED_RECORD_CHARACTERS and start != self._measured_at:
            self._measured_at = start
            if record_size.is_too_long(self._file, start, record_size.value_end()):
                raise TooLong(record_size.refusal())
        fresh: list[str] = []
        try:
            for chunk in self._chunks:
                fresh.append(chunk)
                if sum(map(len, fresh)) > unread:
                    break
        except UnreadableInput as error:
            self._failure = error  # Raised once the text before it is used up.
        if not any(fresh):
            return False
        self._lines_passed += self._window.count("\n", 0, self._at)
        self._characters_passed = start
        self._window = "".join([self._window[self._at :], *fresh])
        self._at = 0
        return True

    def _broken(self, position: int) -> BrokenJson:
        line = self._lines_passed + self._window.count("\n", 0, position) + 1
        return BrokenJson(Message("reading.broken_json", line=line))
