"""Cutting an endless chat into one room a day."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from palazzo.base.errors import UnreadableInput
from palazzo.base.messages import Message
from palazzo.base.times import to_datetime
from palazzo.importing.conversation import ChatMessage, Conversation, Finding, Unreadable
from palazzo.importing.readers.fields import Record, as_record
from palazzo.importing.readers.json_stream import JsonCursor

UNDATED = "undated"
# Messages are nearly in order. This many days wait for stragglers, and memory stays flat.
OPEN_DAYS = 32

# Gives a message with its day.
Parse = Callable[[Record], tuple[str, ChatMessage]]


@dataclass(frozen=True, slots=True)
class Chat:
    """A person, group or channel. `key` identifies it across exports."""

    source: str
    key: str
    name: str
    id: str | None = None
    wing: str | None = None
    local_ids: bool = False  # Each account numbers the messages in its own way.

    def room(self, day: str, messages: list[ChatMessage]) -> Conversation:
        title = f"{self.name} · {day}"
        room = Conversation(self.source, f"{self.key}\0{day}", self.wing or self.name, messages, title, self.id)
        room.local_ids = self.local_ids
        if any(message.edited is not None for message in messages):
            room.changed_at = max(message.edited_at or message.authored_at or 0 for message in messages)
        return room


def utc_day(seconds: float | None) -> str:
    """The day in UTC, which is the same wherever an export was made or is read."""
    return UNDATED if seconds is None else to_datetime(seconds).date().isoformat()


def is_message(value: Any) -> bool:
    return isinstance(value, dict) and (
        ("id" in value and ("date" in value or "timestamp" in value)) or "sender_name" in value or "senderName" in value
    )


def streamed_chat(
    cursor: JsonCursor, needed: set[str], describe: Callable[[Record], Chat], parse: Parse
) -> Iterator[Finding]:
    """Read an object with `messages` as rooms. They are streamed if the `needed` keys come first, else held."""
    header: Record = {}
    held: list[Any] | None = []
    try:
        for key in cursor.keys():  # noqa: SIM118
            if key != "messages":
                header[key] = cursor.value()
            elif cursor.peek() != "[":
                if cursor.value():
                    yield Unreadable(Message("messengers.damaged_messages", chat=describe(header).name[:80]))
            elif needed <= header.keys() and not held:
                held = None
                yield from rooms_by_day(describe(header), cursor.records(is_message), parse)
            else:
                held = held or []
                held.extend(cursor.records(is_message))
    except UnreadableInput:
        if held:
            yield from rooms_by_day(describe(header), held, parse)
        raise
    if held is not None:
        yield from rooms_by_day(describe(header), held, parse)


def rooms_by_day(chat: Chat, records: Iterable[Any], parse: Parse) -> Iterator[Finding]:
    days: dict[str, list[ChatMessage]] = {}
    name, failure = chat.name[:80], None
    try:
        for number, record in enumerate(records, start=1):
            if isinstance(record, Unreadable):
                yield record
                continue
            try:
                day, message = parse(as_record(record))
            except UnreadableInput as error:
                yield Unreadable(Message("messengers.bad_message", chat=name, number=number, reason=error.message))
                continue
            if not message.parts:
                continue
            days.setdefault(day, []).append(message)
            if len(days) > OPEN_DAYS:
                first = next(iter(days))
                yield chat.room(first, _in_order(days.pop(first)))
    except UnreadableInput as error:
        failure = error
    for day, messages in days.items():
        yield chat.room(day, _in_order(messages))
    if failure:
        raise failure
    if not days:
        yield chat.room(UNDATED, [])


def _in_order(messages: list[ChatMessage]) -> list[ChatMessage]:
    """Sort by time and then id, because some exporters write the newest first."""
    return sorted(messages, key=lambda message: (message.authored_at or 0, len(message.id or ""), message.id or ""))
