"""Reading a file record by record, so that one bad record costs only itself."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from palazzo.errors import UnreadableInput
from palazzo.importing.conversation import Conversation, Finding, Unreadable
from palazzo.importing.entries import Entry
from palazzo.importing.fields import Record
from palazzo.importing.json_stream import JsonCursor


def json_records(entry: Entry, key: str, wrapper: str | None = None) -> Iterator[Any]:
    """The records of an array, of the array under the key `wrapper`, or bare ones. A good record has `key`."""

    def is_record(value: Any) -> bool:
        return isinstance(value, dict) and key in value

    wrapped = wrapper is not None and entry.outline.has(wrapper) and not entry.outline.has(key)
    cursor = JsonCursor(entry.chunks())
    while start := cursor.peek():
        if start == "[":
            yield from cursor.records(is_record)
        elif wrapped:
            for name in cursor.keys():  # noqa: SIM118
                if name == wrapper and cursor.peek() == "[":
                    yield from cursor.records(is_record)
                else:
                    cursor.value()
        else:
            yield cursor.value()


def conversations_from(records: Iterable[Any], parse: Callable[[Record], Conversation]) -> Iterator[Finding]:
    for number, record in enumerate(records, start=1):
        if isinstance(record, Unreadable):
            yield record
        elif not isinstance(record, dict):
            yield Unreadable(f"Record {number:,} is not a conversation. {UnreadableInput.remedy}")
        else:
            try:
                yield parse(record)
            except UnreadableInput as error:
                title = record.get("title") or record.get("name")
                named = f" (“{title[:80]}”)" if isinstance(title, str) else ""
                yield Unreadable(f"Conversation {number:,}{named} cannot be read. {error}")
