"""JSON Lines that a program may still be writing: a damaged line costs only itself, and an unfinished one waits."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from palazzo.base.errors import UnreadableInput
from palazzo.importing.conversation import Finding, Notice, Unreadable
from palazzo.importing.readers.entries import InputFile
from palazzo.importing.readers.fields import Record, WrongShape
from palazzo.importing.readers.json_outline import FILLER, Outline
from palazzo.importing.readers.json_stream import JsonCursor

NAMED_LINES = 20
_OPENING_BYTES = 2**22
_OPENING_LINES = 500
_BETWEEN_RECORDS = re.compile(rf"{FILLER.pattern}[\s\0\x1a,]*")
_INDENTED = re.compile(r"\s*(\[\s*\{|\{[ \t]*[\r\n])")
_decode = json.JSONDecoder(strict=False).raw_decode


def has_lines_like(entry: InputFile, is_telling: Callable[[Outline], bool]) -> bool:
    """Looks past a first line that is damaged, very long or of no interest."""
    if is_telling(entry.outline):
        return True
    if entry.path.suffix.lower() not in (".jsonl", ".ndjson") or not entry.head:
        return False
    with suppress(UnreadableInput):
        lines = next(entry.chunks(_OPENING_BYTES), "").split("\n", _OPENING_LINES)[:_OPENING_LINES]
        return any(is_telling(Outline(line)) for line in lines)
    return False


def replay(entry: InputFile, take: Callable[[Record], None]) -> list[Finding]:
    """Give each record to `take`, and return word of what could not be read."""
    findings: list[Finding] = []
    damaged = 0
    try:
        for place, values, finished in _values(entry):
            try:
                for value in values:
                    if not isinstance(value, dict):
                        raise WrongShape("a record")
                    take(value)
            except (ValueError, RecursionError, UnreadableInput) as error:
                if not finished and isinstance(error, json.JSONDecodeError):
                    findings.append(_waiting(entry))
                elif (damaged := damaged + 1) <= NAMED_LINES:
                    findings.append(Unreadable(f"{place} is damaged and was left out. The rest was kept."))
    except UnreadableInput as error:
        findings.append(_waiting(entry) if "middle of a character" in error.cause else Unreadable(str(error)))
    if damaged > NAMED_LINES:
        findings.append(Unreadable(f"{damaged - NAMED_LINES:,} more lines are damaged and were left out."))
    return findings


def _waiting(entry: InputFile) -> Notice:
    return Notice(f"The last line of {entry.name} is not finished. It will be read once the rest has been written.")


def _values(entry: InputFile) -> Iterator[tuple[str, Iterator[Any], bool]]:
    """Each line's name, its values, and whether it has ended."""
    if not _INDENTED.match(entry.head):
        for number, line in enumerate(entry.lines(), start=1):
            yield f"Line {number:,}", _values_in(line), line.endswith("\n")
        return
    # An editor has laid the records out over many lines, or made a list of them.
    cursor = JsonCursor(entry.chunks())
    number = 0
    while start := cursor.peek():
        for value in cursor.records(lambda value: isinstance(value, dict)) if start == "[" else [cursor.value()]:
            number += 1
            yield f"Record {number:,}", iter([value]), True


def _values_in(line: str) -> Iterator[Any]:
    at = 0
    while (at := _BETWEEN_RECORDS.match(line, at).end()) < len(line):  # type: ignore[union-attr]
        value, at = _decode(line, at)
        yield value
