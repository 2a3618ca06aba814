"""Palazzo's own export: a line a room. A line with only the documented keys is read as a new source."""

import json
import re
from collections.abc import Iterator
from datetime import UTC, datetime
from itertools import groupby
from typing import Annotated, Literal

import msgspec

from palazzo.errors import UnreadableInput
from palazzo.importing.conversation import USER_SPEAKER, Conversation, Finding, ImportOptions, Message, Part, Unreadable
from palazzo.importing.entries import Entry
from palazzo.importing.records import json_records
from palazzo.store import origins
from palazzo.store.records import Kind, Role, State

SOURCE = "Palazzo"

# An array, indented objects, or lines that end in a carriage return alone.
_REFORMATTED = re.compile(r"\s*+(\[|\{\s*?\n|[^\r\n]*+\r(?!\n))")

Origin = Annotated[str, msgspec.Meta(pattern=rf"\A[0-9a-f]{{{origins.ROOM_LENGTH},{origins.DRAWER_LENGTH}}}\Z")]


class _Drawer(msgspec.Struct):
    text: str
    role: Role = "other"
    speaker: str | None = None
    authored_at: str | None = None
    kind: Kind = "speech"
    current: bool = True
    message_id: str | None = None
    parent_id: str | None = None
    label: str | None = None
    state: State = "active"
    origin: Origin | None = None


class _Room(msgspec.Struct):
    room: str | None
    wing: str | None
    drawers: list[_Drawer]
    room_id: str | None = None
    conversation_id: str | None = None
    source: str = SOURCE
    source_file: str | None = None
    source_title: str | None = None
    state: Literal["active", "archived", "trashed"] = "active"
    private: bool = False
    origin: Origin | None = None


def recognises(entry: Entry) -> bool:
    return entry.outline.has("room", "wing", "drawers") or entry.outline.has("drawers.drawer_id")


def read(entry: Entry, options: ImportOptions) -> Iterator[Finding]:
    reformatted = _REFORMATTED.match(entry.head)
    for number, record in enumerate(json_records(entry, "drawers") if reformatted else _lines(entry), start=1):
        place = f"{'Record' if reformatted else 'Line'} {number:,}"
        if record is None:
            continue
        if isinstance(record, Unreadable):
            yield record
            continue
        try:
            yield _conversation(msgspec.convert(record, _Room))
        except (msgspec.ValidationError, UnicodeError) as error:
            yield Unreadable(f"{place} is not a room as Palazzo writes it: {error}. Correct it, then retry.")


def _lines(entry: Entry) -> Iterator[object]:
    """A value for every line, and None for a blank one."""
    for number, line in enumerate(entry.lines(), start=1):
        try:
            # Joining two exports leaves the second one's byte order mark at the start of a line.
            yield json.loads(line.lstrip("\ufeff").strip().removesuffix(",") or "null")
        except (ValueError, RecursionError):
            yield Unreadable(f"Line {number:,} is damaged or cut off. {UnreadableInput.remedy}")


def _conversation(room: _Room) -> Conversation:
    known = [drawer.origin for drawer in room.drawers if drawer.origin]
    if len(set(known)) < len(known):
        raise msgspec.ValidationError("two of its drawers have one origin")
    return Conversation(
        source=room.source,
        key=origins.content_key(room.room_id, room.conversation_id or (room.wing, room.room)),
        wing=room.wing or SOURCE,
        messages=_messages(room.drawers),
        title=room.source_title or room.room,
        id=room.conversation_id,
        source_file=room.source_file,
        origin=room.origin,
        state=room.state,
        private=room.private,
        renamed_to=room.room if room.source_title else None,
    )


def _messages(drawers: list[_Drawer]) -> list[Message]:
    def message_of(d: _Drawer) -> tuple[object, ...]:
        return d.message_id or id(d), d.parent_id, d.role, d.speaker, d.authored_at, d.current

    messages = []
    for _, (first, *rest) in groupby(drawers, message_of):
        parts = [Part(d.text, d.kind, d.label, d.origin, d.state) for d in (first, *rest)]
        unnamed = {"user": USER_SPEAKER, "assistant": "Assistant", "other": "Unknown"}[first.role]
        speaker = unnamed if first.speaker is None else first.speaker
        time = _seconds(first.authored_at)
        messages.append(Message(first.role, speaker, parts, time, first.message_id, first.parent_id, first.current))
    return messages


def _seconds(written: str | None) -> float | None:
    if not written:
        return None
    try:
        moment = datetime.fromisoformat(written)
        return (moment if moment.tzinfo else moment.replace(tzinfo=UTC)).astimezone(UTC).timestamp()
    except (ValueError, OverflowError):
        raise msgspec.ValidationError(f"“{written[:40]}” is not a time like 2026-03-14T09:30:00Z") from None
