"""Palazzo's own export: a line a room. A line with only the documented keys is read as a new source."""

import json
import re
from collections.abc import Iterator
from datetime import UTC, datetime
from itertools import chain, groupby, repeat
from typing import Annotated, Any, Literal

import msgspec

from palazzo.base.errors import InvalidRequest
from palazzo.base.messages import Message, joined
from palazzo.importing.conversation import (
    AttachedFile,
    ChatMessage,
    Conversation,
    Finding,
    FoundFact,
    FoundTunnel,
    ImportOptions,
    Links,
    Part,
    Unreadable,
)
from palazzo.importing.formats.citations import numbered
from palazzo.importing.readers.input_files import InputFile
from palazzo.importing.readers.records import json_records
from palazzo.knowledge.graph.facts import Statement
from palazzo.knowledge.graph.tunnels import MAX_LABEL_CHARACTERS
from palazzo.knowledge.graph.validity import Validity
from palazzo.store import origins
from palazzo.store.records import USER_SPEAKER, Kind, Role, State

SOURCE = "Palazzo"

# An array, indented objects, or lines that end in a carriage return alone.
_REFORMATTED = re.compile(r"\s*+(\[|\{\s*?\n|[^\r\n]*+\r(?!\n))")
# The table holds several kinds of marks, and a later version may add more.
_TOMBSTONE = re.compile(r"[^\0\ud800-\udfff]{1,1000}")

Origin = Annotated[str, msgspec.Meta(pattern=rf"\A[0-9a-f]{{{origins.ROOM_LENGTH},{origins.DRAWER_LENGTH}}}\Z")]
LinkOrigin = Annotated[str, msgspec.Meta(pattern=r"\A[0-9a-z]{1,64}\Z")]


class _Fact(msgspec.Struct):
    subject: str
    predicate: str
    object: str
    valid_from: str | None = None
    valid_to: str | None = None
    confidence: Annotated[float, msgspec.Meta(ge=0, le=1)] = 1.0
    source_closet: str | None = None
    source_file: str | None = None
    origin: LinkOrigin | None = None
    drawer_origin: Origin | None = None
    room_origin: Origin | None = None
    added_by: str | None = None  # Last, because it is no part of what a fact without an origin is known by.


class _Tunnel(msgspec.Struct):
    to_room_origin: Origin
    label: Annotated[str, msgspec.Meta(max_length=MAX_LABEL_CHARACTERS)] = ""
    created_at: str | None = None
    origin: LinkOrigin | None = None
    drawer_origin: Origin | None = None
    to_drawer_origin: Origin | None = None


class _Attachment(msgspec.Struct):
    name: str
    media_type: str | None = None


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
    attachments: list[_Attachment] | None = None
    sources: list[dict[str, Any]] | None = None
    cited_at: list[list[Annotated[int, msgspec.Meta(ge=0, le=2**31)]]] | None = None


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
    pinned: bool = False
    placed_by: Literal["import", "topics", "user"] = "import"
    origin: Origin | None = None
    # Each is checked by itself, so that a bad one does not cost the room.
    facts: list[Any] | None = None
    other_facts: list[Any] | None = None
    tunnels: list[Any] | None = None
    tombstones: Any = None


def recognises(file: InputFile) -> bool:
    return file.outline.has("room", "wing", "drawers") or file.outline.has("drawers.drawer_id")


def read(file: InputFile, options: ImportOptions) -> Iterator[Finding]:
    reformatted = _REFORMATTED.match(file.head)
    links = Links()
    for number, record in enumerate(json_records(file, "drawers") if reformatted else _lines(file), start=1):
        place = Message("formats.record" if reformatted else "formats.line", number=number)
        if record is None:
            continue
        if isinstance(record, Unreadable):
            yield record
            continue
        if isinstance(record, dict):  # First, so that a fault in the line's room does not cost them.
            yield from _collect_tombstones(record.get("tombstones"), place, links)
        try:
            room = msgspec.convert(record, _Room)
            conversation = _conversation(room)
        except (msgspec.ValidationError, UnicodeError) as error:
            yield Unreadable(Message("formats.not_a_room", place=place, reason=_reason(error)))
            continue
        if room.drawers or room.origin or not (room.other_facts or room.tombstones):
            yield conversation
        yield from _collect_links(room, room.origin or origins.room_origin(room.source, conversation.key), place, links)
    if links.facts or links.tunnels or links.tombstones:
        yield links  # Last, because a tunnel may lead to a later room.


def _collect_tombstones(given: object, place: str, links: Links) -> Iterator[Unreadable]:
    if given is None:
        return
    marks = given if isinstance(given, list) else [None]
    sound = [mark for mark in marks if isinstance(mark, str) and _TOMBSTONE.fullmatch(mark)]
    links.tombstones += sound
    if len(sound) < len(marks):
        yield Unreadable(Message("carried.damaged", place=place))


def _collect_links(room: _Room, origin: str, place: str, links: Links) -> Iterator[Unreadable]:
    for record, source in chain(zip(room.facts or (), repeat(origin)), zip(room.other_facts or (), repeat(None))):
        try:
            links.facts.append(_fact(msgspec.convert(record, _Fact), source))
        except InvalidRequest as error:
            yield Unreadable(Message("formats.refused_fact", place=place, reason=error.message))
        except (msgspec.ValidationError, UnicodeError) as error:
            yield Unreadable(Message("formats.bad_fact", place=place, reason=_reason(error)))
    for record in room.tunnels or ():
        try:
            links.tunnels.append(_tunnel(msgspec.convert(record, _Tunnel), origin))
        except (msgspec.ValidationError, UnicodeError) as error:
            yield Unreadable(Message("formats.bad_tunnel", place=place, reason=_reason(error)))


def _reason(error: Exception) -> str:
    return error.args[0] if isinstance(error.args[0], Message) else str(error)


def _fact(fact: _Fact, room: str | None) -> FoundFact:
    """Convert a fact. One that names no source belongs to the room on its line, and so is as private."""
    return FoundFact(
        fact.origin or origins.content_key(SOURCE, room, msgspec.structs.astuple(fact)[:-1]),
        Statement(fact.subject, fact.predicate, fact.object),
        Validity.between(fact.valid_from, fact.valid_to),
        fact.confidence,
        None,
        fact.source_closet,
        fact.source_file,
        fact.drawer_origin,
        fact.room_origin or (None if fact.drawer_origin else room),
        added_by=fact.added_by,
    )


def _tunnel(tunnel: _Tunnel, room: str) -> FoundTunnel:
    return FoundTunnel(
        tunnel.origin or origins.content_key(SOURCE, room, msgspec.structs.astuple(tunnel)),
        (room, tunnel.to_room_origin),
        (None, None),
        tunnel.label,
        _seconds(tunnel.created_at),
        (tunnel.drawer_origin, tunnel.to_drawer_origin),
    )


def _lines(file: InputFile) -> Iterator[object]:
    """A value for every line, and None for a blank one."""
    for number, line in enumerate(file.lines(), start=1):
        try:
            # Joining two exports leaves the second one's byte order mark at the start of a line.
            yield json.loads(line.lstrip("\ufeff").strip().removesuffix(",") or "null")
        except (ValueError, RecursionError):
            yield Unreadable(joined(Message("formats.damaged_line", number=number), Message("remedy.export_again")))


def _conversation(room: _Room) -> Conversation:
    known = [drawer.origin for drawer in room.drawers if drawer.origin]
    if len(set(known)) < len(known):
        raise msgspec.ValidationError(Message("formats.repeated_origin"))
    return Conversation(
        source=room.source,
        key=origins.content_key(room.room_id, room.conversation_id or (room.wing, room.room)),
        wing=room.wing or SOURCE,
        messages=_messages(room.drawers),
        title=room.source_title or room.room,
        id=room.conversation_id,
        source_file=room.source_file,
        local_ids=True,
        origin=room.origin,
        state=room.state,
        private=room.private,
        renamed_to=room.room if room.source_title else None,
        pinned=room.pinned,
        placed_by=room.placed_by,
    )


def _messages(drawers: list[_Drawer]) -> list[ChatMessage]:
    def message_of(d: _Drawer) -> tuple[object, ...]:
        return d.message_id or id(d), d.parent_id, d.role, d.speaker, d.authored_at, d.current

    messages = []
    for _, (first, *rest) in groupby(drawers, message_of):
        parts = list(map(_part, (first, *rest)))
        unnamed = {"user": USER_SPEAKER, "assistant": "Assistant", "other": "Unknown"}[first.role]
        speaker = unnamed if first.speaker is None else first.speaker
        time = _seconds(first.authored_at)
        messages.append(ChatMessage(first.role, speaker, parts, time, first.message_id, first.parent_id, first.current))
    return messages


def _part(drawer: _Drawer) -> Part:
    files = [AttachedFile(file.name, None, file.media_type) for file in drawer.attachments or ()]
    sources = numbered(zip(drawer.sources or (), chain(drawer.cited_at or (), repeat([])), strict=False))
    return Part(drawer.text, drawer.kind, drawer.label, drawer.origin, drawer.state, files, sources)


def _seconds(written: str | None) -> float | None:
    if not written:
        return None
    try:
        moment = datetime.fromisoformat(written)
        return (moment if moment.tzinfo else moment.replace(tzinfo=UTC)).astimezone(UTC).timestamp()
    except (ValueError, OverflowError):
        raise msgspec.ValidationError(Message("formats.not_a_time", text=written[:40])) from None
