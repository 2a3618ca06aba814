"""JSON with comments, edited by span, so that every character outside the change stays."""

import json
import re
from dataclasses import dataclass
from typing import Any

from palazzo.base.messages import Message
from palazzo.integrations.connections.syntax import Keys, nested, newline_of

# An unclosed string or comment matches to the end, which keeps the scan linear.
_STRING = r'"(?:[^"\\]++|\\.)*+"?'
_STRING_OR_COMMENT = re.compile(_STRING + r"|//[^\r\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)
_STRING_OR_LAST_COMMA = re.compile(_STRING + r"|[\[{]\s*+,|(,)(?=\s*+[\]}])", re.DOTALL)
_TOKEN_START = re.compile(r"[^\s,:]")


@dataclass(frozen=True, slots=True)
class _Item:
    """A member of an object or of an array."""

    key: str | int
    start: int
    value_start: int
    end: int


@dataclass(frozen=True, slots=True)
class JsonSyntax:
    trailing_commas: bool = False

    def parse(self, text: str) -> Any:
        bare = _without_comments(text)
        try:
            return json.loads(_without_last_commas(bare) if self.trailing_commas else bare) if bare.strip() else {}
        except json.JSONDecodeError as error:
            raise ValueError(Message("assistants.mistake_near", line=error.lineno)) from error

    def put(self, text: str, keys: Keys, value: object) -> str:
        if not _without_comments(text).strip():
            newline = newline_of(text)
            text = (text + newline if text.strip() else "") + "{}" + newline
        return _Document(text).put(keys, value)

    def remove(self, text: str, keys: Keys) -> str:
        return _Document(text).remove(keys)


def _without_comments(text: str) -> str:
    def blanked(found: re.Match[str]) -> str:
        is_unclosed = found[0].startswith("/*") and not found[0][2:].endswith("*/")
        return found[0] if found[0][0] == '"' or is_unclosed else re.sub(r"[^\r\n]", " ", found[0])

    return _STRING_OR_COMMENT.sub(blanked, text)


def _without_last_commas(bare: str) -> str:
    return _STRING_OR_LAST_COMMA.sub(lambda found: " " if found[1] else found[0], bare)


class _Document:
    """A text to edit. Its copies `_bare` (no comments) and `_strict` (nor last commas) keep every position."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._bare = _without_comments(text)
        self._strict = _without_last_commas(self._bare)
        self._newline = newline_of(text)
        first_indent = re.search(r'^([ \t]+)"', self._bare, re.MULTILINE)
        self._step = self._indent_at(first_indent.end()) or "  " if first_indent else "  "

    def put(self, keys: Keys, value: object) -> str:
        opening = self._skip(0)
        for depth, key in enumerate(keys, 1):
            items, closing = self._items(opening)
            item = {item.key: item for item in items}.get(key)  # Of repeated keys, parsers keep the last.
            if item is None:
                return self._appended(opening, items, closing, key, nested(keys[depth:], value))
            opening = item.value_start
            if depth == len(keys) or self._strict[opening] not in "[{":
                break
        assert item
        written = self._written(nested(keys[depth:], value), self._indent_at(item.start))
        return self._text[:opening] + written + self._text[item.end :]

    def remove(self, keys: Keys) -> str:
        inner = self._skip(0)
        for key in keys:
            opening = inner
            items, closing = self._items(opening)
            item = {item.key: item for item in items}[key]
            inner = item.value_start
        before, after = self._text[: item.start], self._text[item.end :]
        if (comma := self._bare.find(",", item.end, self._skip(item.end))) >= 0:
            after = self._text[item.end : comma] + self._text[comma + 1 :]
        elif item is not items[0]:
            comma = self._bare.rindex(",", 0, item.start)
            before = before[:comma] + before[comma + 1 :]
        if len(items) == 1 and not (before[opening + 1 :] + after[: closing - len(self._text)]).strip():
            return before.rstrip() + after.lstrip()
        # What follows on the item's line must not move up into a comment.
        if re.match(r"[ \t]*[\r\n]", after) or "\n" not in before[len(before.rstrip()) :]:
            before = before.rstrip()
        return before + after

    def _appended(self, opening: int, items: list[_Item], closing: int, key: str | int, value: object) -> str:
        text, outer = self._text, self._indent_at(opening)
        is_on_own_line = items and "\n" in text[opening : items[-1].start]
        indent = self._indent_at(items[-1].start) if is_on_own_line else outer + self._step
        name = "" if isinstance(key, int) else f"{json.dumps(key)}: "
        line = self._newline + indent + name + self._written(value, indent)
        if items and "\n" not in text[opening:closing]:
            line = f" {name}{json.dumps(value, ensure_ascii=False)}"
        end = len(text[:closing].rstrip())
        if not items:
            return text[:end] + line + self._newline + outer + text[closing:]
        last = items[-1].end
        if "," in self._bare[last:closing]:
            return f"{text[:end]}{line},{text[end:]}"
        return f"{text[:last]},{text[last:end]}{line}{text[end:]}"

    def _items(self, opening: int) -> tuple[list[_Item], int]:
        """The members of the object or array that opens there, and where it closes."""
        items: list[_Item] = []
        decode, start = json.JSONDecoder().raw_decode, self._skip(opening + 1)
        while self._strict[start] not in "]}":
            key, key_end = decode(self._strict, start) if self._strict[opening] == "{" else (len(items), start)
            value_start = self._skip(key_end)
            items.append(_Item(key, start, value_start, decode(self._strict, value_start)[1]))
            start = self._skip(items[-1].end)
        return items, start

    def _skip(self, position: int) -> int:
        found = _TOKEN_START.search(self._strict, position)
        return found.start() if found else len(self._strict)

    def _indent_at(self, position: int) -> str:
        line = self._text[self._text.rfind("\n", 0, position) + 1 : position]
        return line.removesuffix(line.lstrip(" \t"))

    def _written(self, value: object, indent: str) -> str:
        return json.dumps(value, indent=self._step, ensure_ascii=False).replace("\n", self._newline + indent)
