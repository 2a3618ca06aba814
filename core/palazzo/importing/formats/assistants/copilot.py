"""Microsoft Copilot's activity history: CSV under one of three headers, also as a spreadsheet saves it again."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from palazzo.base.errors import UnreadableInput
from palazzo.base.times import to_datetime
from palazzo.importing.conversation import ChatMessage, Conversation, Finding, ImportOptions, Notice, Part, Unreadable
from palazzo.importing.formats.assistants.spreadsheet_times import read_column
from palazzo.importing.formats.turns import turn
from palazzo.importing.readers import limits
from palazzo.importing.readers.entries import InputFile, check_record_size
from palazzo.store.origins import content_key

SOURCE = "Microsoft Copilot"

# The columns of title, time, text and author. The third layout has prompts only, and names the app.
_LAYOUTS = (
    ("conversation", "time", "message", "author"),
    ("chatname", "createdat", "messagecontent", "author"),
    ("clientapp", "timestamp", "prompt"),
)
_LINES_ABOVE_HEADER = 20
_NAMED_ROWS = 20


class _Header(NamedTuple):
    line: int
    separator: str
    columns: list[int]
    width: int


class _Row(NamedTuple):
    title: str
    time: str
    text: str
    author: str = "Human"


def recognises(entry: InputFile) -> bool:
    return _header(entry.head) is not None


def read(entry: InputFile, options: ImportOptions) -> Iterator[Finding]:
    text, failures = _text(entry)
    header = _header(text)
    if header is None:
        raise UnreadableInput("Its header row cannot be read.")
    rows, damaged = _rows(text, header)
    times, doubts = read_column([row.time for row in rows], options.date_order)
    chats: defaultdict[tuple[str, str], list[ChatMessage]] = defaultdict(list)
    for row, time in zip(rows, times, strict=True):
        # Nothing but the title joins rows, so those without one are joined by their day.
        is_chat = row.title and len(header.columns) == len(_Row._fields)
        chats[row.title, "" if is_chat or not time else to_datetime(time).date().isoformat()].append(
            _message(row, time)
        )
    for (title, day), messages in chats.items():
        name = f"{title}, {day}" if title and day else title
        yield Conversation(SOURCE, content_key(title, day), SOURCE, _oldest_first(messages), name)
    yield from (Notice(f"In {entry.name}: {doubt}") for doubt in doubts)
    for line in damaged[:_NAMED_ROWS]:
        yield Unreadable(f"The row on line {line:,} is cut off or damaged. The rest was kept.")
    if len(damaged) > _NAMED_ROWS:
        yield Unreadable(f"{len(damaged) - _NAMED_ROWS:,} more rows are damaged and were left out.")
    yield from failures
    if not (rows or damaged):
        yield Unreadable("It holds no conversations. Check that you exported from the right account.")


def _text(entry: InputFile) -> tuple[str, list[Unreadable]]:
    check_record_size(entry.size)
    chunks: list[str] = []
    try:
        chunks.extend(entry.chunks())
    except UnreadableInput as error:
        return "".join(chunks), [Unreadable(str(error))]
    return "".join(chunks), []


def _header(text: str) -> _Header | None:
    for number, line in enumerate(re.split(r"\r\n?|\n", text[:8192])[:_LINES_ABOVE_HEADER]):
        for separator in ",;\t|":
            names = [re.sub(r"""[\s_"'\ufeff]""", "", name).lower() for name in line.split(separator)]
            for layout in _LAYOUTS:
                if set(layout) <= set(names):
                    return _Header(number, separator, [names.index(name) for name in layout], len(names))
    return None


def _rows(text: str, header: _Header) -> tuple[list[_Row], list[int]]:
    """The good rows, and the line on which each damaged one starts."""
    csv.field_size_limit(max(csv.field_size_limit(), limits.MAX_MESSAGE_CHARACTERS))
    lines = io.StringIO(text, newline="")
    above = [lines.readline() for _ in range(header.line + 1)]
    is_spaced = f"{header.separator} " in above[-1]
    reader = csv.reader(lines, delimiter=header.separator, strict=True, skipinitialspace=is_spaced)
    rows: list[_Row] = []
    damaged: list[int] = []
    while True:
        line = len(above) + reader.line_num + 1
        try:
            cells = next(reader, None)
        except csv.Error:
            damaged.append(line)
            continue
        if cells is None:
            return rows, damaged
        if not "".join(cells).strip("\x1a \t"):
            continue
        if len(cells) <= max(header.columns) or any(cell.strip() for cell in cells[header.width :]):
            damaged.append(line)
            continue
        row = _Row(*(cells[column] for column in header.columns))
        if not any(row.time.strip().lower() == layout[1] for layout in _LAYOUTS):  # Two files joined repeat the header.
            rows.append(row._replace(title=row.title.strip()))


def _message(row: _Row, time: float | None) -> ChatMessage:
    message = turn(row.author, "Copilot", [Part(row.text)], time)
    # A spreadsheet drops the seconds and changes line ends, and its copy must not count as new messages.
    message.key = content_key(time and time // 60, message.role, row.text.split())
    return message


def _oldest_first(messages: list[ChatMessage]) -> list[ChatMessage]:
    """The export is newest first. Sorting by time would put an answer before a prompt of the same second."""
    times = [message.authored_at for message in messages if message.authored_at]
    if times and times[0] != times[-1]:
        return messages if times[0] < times[-1] else messages[::-1]
    return messages if (messages[0].role, messages[-1].role) == ("user", "assistant") else messages[::-1]
