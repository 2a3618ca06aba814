"""Microsoft Copilot's activity history: CSV under one of three headers, also as a spreadsheet saves it again."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from palazzo.base.errors import UnreadableInput
from palazzo.base.messages import Message
from palazzo.base.times import to_datetime
from palazzo.importing.conversation import ChatMessage, Conversation, Finding, ImportOptions, Notice, Part, Unreadable
from palazzo.importing.formats.turns import turn
from palazzo.importing.readers import limits
from palazzo.importing.readers.fields import as_time
from palazzo.importing.readers.input_files import InputFile, check_record_size
from palazzo.importing.readers.written_times import read_time
from palazzo.store.origins import content_key

SOURCE = "Microsoft Copilot"

# The columns of title, time, text and author. The third set has prompts only, and names the app.
_COLUMN_SETS = (
    ("conversation", "time", "message", "author"),
    ("chatname", "createdat", "messagecontent", "author"),
    ("clientapp", "timestamp", "prompt"),
)
_LINES_ABOVE_HEADER = 20
_NAMED_ROWS = 20
_YEAR_LAST = re.compile(r"(\d\d?)([./-]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?!\d)")
_DAY_NUMBER = re.compile(r"[3-6][0-9]{4}([.,][0-9]+)?")
_DAY_NUMBER_OF_1970 = 25_569
# Copilot's own spelling, which is month first in every country.
_WITH_OFFSET = re.compile(r"\d+/\d+/\d{4} \d+:\d\d:\d\d(\s[AP]M)? [+-]\d\d:\d\d")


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


def recognises(file: InputFile) -> bool:
    return _header(file.head) is not None


def read(file: InputFile, options: ImportOptions) -> Iterator[Finding]:
    text, failures = _text(file)
    header = _header(text)
    if header is None:
        raise UnreadableInput(Message("formats.unreadable_header"))
    rows, damaged = _rows(text, header)
    times, doubts = read_column([row.time for row in rows], options.date_order)
    chats: defaultdict[tuple[str, str], list[ChatMessage]] = defaultdict(list)
    for row, time in zip(rows, times, strict=True):
        # Nothing but the title joins rows, so those without one are joined by their day.
        is_chat = row.title and len(header.columns) == len(_Row._fields)
        day = "" if is_chat or not time else to_datetime(time).date().isoformat()
        chats[row.title, day].append(_message(row, time))
    for (title, day), messages in chats.items():
        name = f"{title}, {day}" if title and day else title
        yield Conversation(SOURCE, content_key(title, day), SOURCE, _oldest_first(messages), name)
    yield from (Notice(Message("importing.problem_in", place=file.name, problem=doubt)) for doubt in doubts)
    for line in damaged[:_NAMED_ROWS]:
        yield Unreadable(Message("formats.damaged_row", line=line))
    if len(damaged) > _NAMED_ROWS:
        yield Unreadable(Message("formats.more_damaged_rows", count=len(damaged) - _NAMED_ROWS))
    yield from failures
    if not (rows or damaged):
        raise UnreadableInput(Message("formats.no_conversations"))


def _text(file: InputFile) -> tuple[str, list[Unreadable]]:
    check_record_size(file.size)
    chunks: list[str] = []
    try:
        chunks.extend(file.chunks())
    except UnreadableInput as error:
        return "".join(chunks), [Unreadable(error.message)]
    return "".join(chunks), []


def _header(text: str) -> _Header | None:
    for number, line in enumerate(re.split(r"\r\n?|\n", text[:8192])[:_LINES_ABOVE_HEADER]):
        for separator in ",;\t|":
            names = [re.sub(r"""[\s_"'\ufeff]""", "", name).lower() for name in line.split(separator)]
            for columns in _COLUMN_SETS:
                if set(columns) <= set(names):
                    return _Header(number, separator, [names.index(name) for name in columns], len(names))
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
        if not any(row.time.strip().lower() == names[1] for names in _COLUMN_SETS):  # Joined files repeat the header.
            rows.append(row._replace(title=row.title.strip()))


def _message(row: _Row, time: float | None) -> ChatMessage:
    message = turn(row.author, "Copilot", [Part(row.text)], time)
    # A spreadsheet drops the seconds and changes line ends, and its copy must not count as new messages.
    message.key = content_key(time and time // 60, message.role, row.text.split())
    return message


def _oldest_first(messages: list[ChatMessage]) -> list[ChatMessage]:
    """Reverse a newest-first export. Sorting by time would put an answer before a prompt of the same second."""
    times = [message.authored_at for message in messages if message.authored_at]
    if times and times[0] != times[-1]:
        return messages if times[0] < times[-1] else messages[::-1]
    return messages if (messages[0].role, messages[-1].role) == ("user", "assistant") else messages[::-1]


def read_column(cells: list[str], order: str | None) -> tuple[list[float | None], list[str]]:
    """Each cell's time, and what the user should be told about them."""
    cells = [cell.strip() for cell in cells]
    day_first, is_guess = _day_first(cells, order)
    doubts: list[str] = []
    if is_guess:
        example = next(cell for cell in cells if _YEAR_LAST.match(cell))
        doubts.append(Message("reading.unclear_dates", example=example))
    times = [_time(cell, day_first, year_first=order == "ymd") for cell in cells]
    if unread := [cell for cell, time in zip(cells, times, strict=True) if cell and time is None]:
        doubts.append(Message("reading.unreadable_times", example=unread[0][:40]))
    return times, doubts


def _day_first(cells: list[str], order: str | None) -> tuple[bool, bool]:
    """Whether the day comes first, and whether that is a guess."""
    dates = [date for cell in cells if (date := _YEAR_LAST.match(cell))]
    if any(int(date[1]) > 12 for date in dates):
        return True, False
    if any(int(date[3]) > 12 for date in dates) or all(_WITH_OFFSET.fullmatch(date.string) for date in dates):
        return False, False
    if order:
        return order == "dmy", False
    if dates[0][2] == ".":
        return True, False
    return False, any(int(date[1]) != int(date[3]) for date in dates)


def _time(cell: str, day_first: bool, year_first: bool) -> float | None:
    if _DAY_NUMBER.fullmatch(cell):
        return float(round((float(cell.replace(",", ".")) - _DAY_NUMBER_OF_1970) * 86_400))
    if year_first and (date := _YEAR_LAST.match(cell)) and len(date[4]) == 2:
        cell = f"20{cell}"
    return as_time(cell) or (written.seconds if (written := read_time(cell, day_first)) else None)
