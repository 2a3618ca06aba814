"""Clearing from Palazzo's own output the lines that quote what the palace no longer holds. JSON stays JSON."""

import json
import re
from collections.abc import Callable
from typing import Any

from palazzo.store.echoes import copies
from palazzo.store.echoes.copies import Span
from palazzo.store.echoes.holdings import Holdings, words_of
from palazzo.store.origins import CLEARED

_JSON_START = re.compile(r'^[ \t]{0,9}(?:\[\s{0,9})?\{\s{0,9}"', re.MULTILINE)
_JSON_FAILURES = 20
_ESCAPE = re.compile(r"\\{1,8}(?:u([0-9a-fA-F]{4})|[nrt])")
_LINE = re.compile(r"[^\r\n]+")
_FIELD_NAME = re.compile(r"[a-z][A-Za-z_]{0,40}")
# Fields that hold Palazzo's own words or an agent's, and never the user's.
_FIXED_FIELDS = frozenset(
    {"quoted", "mode", "kind", "role", "state", "type", "per", "protocol", "aaak_dialect", "aaak_spec", "version"}
    | {"server", "toolName", "origin", "placed_by", "message_id", "parent_id"}
)
_FIELDS_KEYED_BY_NAME = frozenset({"wings", "rooms", "taxonomy"})
_FIELDS_OF_SPEAKERS = frozenset({"speaker", "added_by", "agent", "agent_name"})
_FIELDS_OF_NUMBERS = frozenset({"content", "query", "object", "entry"})
_ID_OR_TIME = r"[rds]\d{1,18}|\d{4}-\d\d-\d\d(?:T[\d:.]{5,15}(?:Z|[+-][\d:]{5})?)?"
_FIXED_LINE = re.compile(
    rf"{re.escape(copies.COPY_OPENING)}|{re.escape(copies.COPY_CLOSING)}|\(Passages that I chose but that did not .*"
    r"|(?:<|&lt;)/?(?:quoted|hook_context|system-reminder)(?:>|&gt;)|Search the palace for the exact words\."
    r"|[\w: ]{0,60}From the user's Palazzo memory\. [^<]*|About me:|Current facts:|Recent rooms \(id date title .*"
    r"|Output:|Wall time: [\d.]+ seconds|(?:Exit code:|Process exited with code) \d+|\[Tool (?:call|result)\] \S+"
    rf"|{_ID_OR_TIME}"
)
# Lines that Palazzo puts together from names: a copy's source and speaker, a closet, and the command's headings.
_HEADING = re.compile(
    r"=== From .* ===|\[(?:You|.*, \d{4}-\d\d-\d\d(?:,.{0,500})?)\]|r\d+ .*[|\]].{0,600}"
    r"|.*, r\d{1,18}\](?:  .{0,600})?|.*  d\d{1,18}"
)
_LONGEST_HEADING = 2000
_BETWEEN_NAMES = re.compile(rf"(^=== From |^\d+\. |\b(?:{_ID_OR_TIME})\b| ===$|[][()“”|>]|, |  )")


class Clearer:
    """Clears the lines that `is_suspect` picks, unless the palace holds them. Those that `is_copy` picks always go."""

    def __init__(
        self,
        holdings: Holdings,
        is_suspect: Callable[[str], bool] = lambda _: True,
        is_copy: Callable[[str], bool] = lambda _: False,
    ) -> None:
        self._holdings = holdings
        self._is_suspect = is_suspect
        self._is_copy = is_copy

    def cleared(self, text: str, spans: list[Span]) -> tuple[str, list[Span]]:
        """The text with its spans cleared, and where they then are."""
        result, *rest = copies.around(text, spans)
        moved = []
        for (start, end), following in zip(spans, rest, strict=True):
            copy = self._text(text[start:end])
            moved.append((len(result), len(result) + len(copy)))
            result += copy + following
        return result, moved

    def _text(self, text: str, field: str = "") -> str:
        pieces, done, failures = [], 0, 0
        for found in _JSON_START.finditer(text):
            start = found.end() - len(found[0].lstrip())
            if start < done:
                continue
            try:
                value, end = json.JSONDecoder().raw_decode(text, start)
                cleared = self._value(value, "")
            except (ValueError, RecursionError):
                if (failures := failures + 1) == _JSON_FAILURES:
                    break
                continue
            written = text[start:end] if cleared == value else json.dumps(cleared, ensure_ascii=False)
            pieces += [self._lines(text[done:start], field), written]
            done = end
        return "".join([*pieces, self._lines(text[done:], field)])

    def _value(self, value: Any, field: str) -> Any:
        if isinstance(value, list):
            return [self._value(item, field) for item in value]
        if isinstance(value, dict):
            return self._record(value, field)
        if isinstance(value, int | float) and field in _FIELDS_OF_NUMBERS:
            return value if self._is_kept(str(value), field) else CLEARED
        if not isinstance(value, str) or field in _FIXED_FIELDS:
            return value
        # Agents wrap a result in JSON of their own. Other JSON in a string is somebody's message.
        is_wrapped = field in ("output", "arguments") or copies.RESULT.search(value)
        return self._text(value, field) if is_wrapped else self._lines(value, field)

    def _record(self, record: dict[str, Any], field: str) -> dict[str, Any]:
        by_name = field in _FIELDS_KEYED_BY_NAME and not record.keys() & {"room_id", "wing"}
        cleared: dict[str, Any] = {}
        for key, value in record.items():
            name = key if _FIELD_NAME.fullmatch(key) and not by_name else self._lines(key, "")
            cleared[f"{name} {len(cleared)}" if name in cleared else name] = self._value(
                value, field if by_name else key
            )
        return cleared

    def _lines(self, text: str, field: str) -> str:
        return _LINE.sub(lambda line: self._line(line[0], field), text)

    def _line(self, line: str, field: str) -> str:
        bare = line.strip()
        if _FIXED_LINE.fullmatch(bare) or self._is_kept(bare.removesuffix(" [cut]"), field):
            return line
        if len(bare) > _LONGEST_HEADING or not _HEADING.fullmatch(bare) or self._is_copy(bare):
            return CLEARED
        pieces = _BETWEEN_NAMES.split(line)
        pieces[::2] = [name if self._is_kept(name.strip(), "speaker") else CLEARED for name in pieces[::2]]
        return "".join(pieces)

    def _is_kept(self, text: str, field: str) -> bool:
        if text == CLEARED or not (self._is_suspect(text) or ("\\" in text and self._is_suspect(_unescaped(text)))):
            return True
        held = self._holdings
        if self._is_copy(text):
            return False
        if held.has_run(text) or (field in _FIELDS_OF_SPEAKERS and held.has_speaker(text)):
            return True
        return field == "query" and held.has_together(set(words_of(text)))


def _unescaped(text: str) -> str:
    """For JSON that was cut short, and so cannot be parsed."""
    return _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)) if escape[1] else " ", text)
