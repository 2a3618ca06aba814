"""Reading JSON Lines that a program may still be writing. A damaged line is skipped, and an unfinished one waits."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from palazzo.base.errors import UnreadableInput
from palazzo.base.messages import Message
from palazzo.importing.conversation import Finding, Notice, Unreadable
from palazzo.importing.readers.fields import Record
from palazzo.importing.readers.input_files import InputFile
from palazzo.importing.readers.json_outline import FILLER, Outline
from palazzo.importing.readers.json_stream import JsonCursor

NAMED_LINES = 20
_OPENING_BYTES = 2**22
_OPENING_LINES = 500
_BETWEEN_RECORDS = re.compile(rf"{FILLER.pattern}[\s\0\x1a,]*")
_INDENTED = re.compile(r"\s*(\[\s*\{|\{[ \t]*[\r\n])")
_decode = json.JSONDecoder(strict=False).raw_decode


def has_lines_like(file: InputFile, matches: Callable[[Outline], bool]) -> bool:
    """Whether any opening line satisfies `matches`. The first may be damaged, very long or of no interest."""
    if matches(file.outline):
        return True
    if file.path.suffix.lower() not in (".jsonl", ".ndjson") or not file.head:
        return False
    with suppress(UnreadableInput):
        lines = next(file.chunks(_OPENING_BYTES), "").split("\n", _OPENING_LINES)[:_OPENING_LINES]
        return any(matches(Outline(line)) for line in lines)
    return False


def replay(file: InputFile, take: Callable[[Record], None]) -> list[Finding]:
    """Give each record to `take`, and return what could not be read."""
    findings: list[Finding] = []
    damaged, indented = 0, bool(_INDENTED.match(file.head))
    damage = "reading.damaged_record" if indented else "reading.damaged_line"
    waiting = Notice(Message("reading.unfinished_line", name=file.name))
    try:
        for number, values, finished in _indented_records(file) if indented else _lines(file):
            try:
                for value in values:
                    if not isinstance(value, dict):
                        raise UnreadableInput(Message("reading.not_a_record"))
                    take(value)
            except (ValueError, RecursionError, UnreadableInput) as error:
                if not finished and isinstance(error, json.JSONDecodeError):
                    findings.append(waiting)
                elif (damaged := damaged + 1) <= NAMED_LINES:
                    findings.append(Unreadable(Message(damage, number=number)))
    except UnreadableInput as error:
        findings.append(waiting if error.code == "reading.cut_character" else Unreadable(error.message))
    if damaged > NAMED_LINES:
        findings.append(Unreadable(Message("reading.more_damaged_lines", count=damaged - NAMED_LINES)))
    return findings


def _lines(file: InputFile) -> Iterator[tuple[int, Iterator[Any], bool]]:
    """Each line's number, its values, and whether it has ended."""
    return ((number, _values_in(line), line.endswith("\n")) for number, line in enumerate(file.lines(), start=1))


def _indented_records(file: InputFile) -> Iterator[tuple[int, Iterator[Any], bool]]:
    """The same, where an editor has laid the records out over many lines or made a list of them."""
    cursor = JsonCursor(file)
    number = 0
    while start := cursor.peek():
        for value in cursor.records(lambda value: isinstance(value, dict)) if start == "[" else [cursor.value()]:
            number += 1
            yield number, iter([value]), True


def _values_in(line: str) -> Iterator[Any]:
    at = 0
    while (at := _BETWEEN_RECORDS.match(line, at).end()) < len(line):  # type: ignore[union-attr]
        value, at = _decode(line, at)
        yield value
