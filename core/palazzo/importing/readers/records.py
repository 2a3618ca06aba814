"""Reading a file record by record, so that one bad record costs only itself."""

from collections.abc import Callable, Collection, Iterable, Iterator
from typing import Any

from palazzo.base.errors import UnreadableInput
from palazzo.base.messages import Message, joined
from palazzo.importing.conversation import Conversation, Finding, Unreadable
from palazzo.importing.readers import leftovers
from palazzo.importing.readers.fields import Record, as_record
from palazzo.importing.readers.input_files import InputFile
from palazzo.importing.readers.json_stream import BrokenJson, CutOff, JsonCursor


def json_records(file: InputFile, key: str, wrapper: str | None = None, salvage: bool = False) -> Iterator[Any]:
    """The records of an array, of the array under the key `wrapper`, or bare ones. A good record has `key`.

    With `salvage`, what is whole of a damaged bare record still comes, before the error is raised.
    """

    def is_record(value: Any) -> bool:
        return isinstance(value, dict) and key in value

    wrapped = wrapper is not None and file.outline.has(wrapper) and not file.outline.has(key)
    cursor = JsonCursor(file)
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
            yield from _bare_record(cursor, is_record, salvage)


def _bare_record(cursor: JsonCursor, is_record: Callable[[Any], bool], salvage: bool) -> Iterator[Any]:
    try:
        yield cursor.value()
    except (BrokenJson, CutOff) as error:
        if not salvage or not is_record(whole := cursor.salvage()):
            raise
        yield whole
        if isinstance(error, CutOff):
            raise
        raise UnreadableInput(joined(error.cause, Message("reading.kept_before_damage"))) from None


def gather(records: Iterable[Any], take: Callable[[Record], None]) -> list[Finding]:
    """Give every record to `take`, for a log whose conversations are whole only at its end. Returns the failures."""
    failures: list[Finding] = []
    try:
        for number, record in enumerate(records, start=1):
            if isinstance(record, Unreadable):
                failures.append(record)
                continue
            try:
                take(as_record(record))
            except UnreadableInput as error:
                failures.append(Unreadable(Message("reading.bad_record", number=number, reason=error.message)))
    except UnreadableInput as error:
        failures.append(Unreadable(error.message))
    return failures


def conversations_from(
    records: Iterable[Any], parse: Callable[[Record], Conversation], ignored: Collection[str] = ()
) -> Iterator[Finding]:
    """Parse each record as one conversation. A bad record gives `Unreadable` in its place.

    Prose that `parse` did not take is kept too, except in the `ignored` fields.
    """
    for number, record in enumerate(records, start=1):
        if isinstance(record, Unreadable):
            yield record
        elif not isinstance(record, dict):
            yield Unreadable(Message("reading.not_a_conversation", number=number))
        else:
            try:
                yield _with_leftovers(record, parse(record), ignored)
            except UnreadableInput as error:
                title = record.get("title") or record.get("name")
                code = "reading.bad_titled_conversation" if isinstance(title, str) else "reading.bad_conversation"
                yield Unreadable(Message(code, number=number, title=str(title)[:80], reason=error.message))


def _with_leftovers(record: Record, chat: Conversation, ignored: Collection[str]) -> Conversation:
    is_empty = all(part.is_empty for message in chat.messages for part in message.parts)
    if leftovers.keep_in_chat(record, chat.messages, chat.title or "", ignored) and is_empty and not chat.problems:
        chat.problems.append(Message("reading.unknown_layout"))
    return chat
