"""A column of times, in whichever spelling a spreadsheet left it."""

import re

from palazzo.base.messages import Message
from palazzo.importing.readers.fields import as_time
from palazzo.importing.readers.written_times import read_time

_YEAR_LAST = re.compile(r"(\d\d?)([./-]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?!\d)")
_DAY_NUMBER = re.compile(r"[3-6][0-9]{4}([.,][0-9]+)?")
_DAY_NUMBER_OF_1970 = 25_569
# Copilot's own spelling, which is month first in every country.
_WITH_OFFSET = re.compile(r"\d+/\d+/\d{4} \d+:\d\d:\d\d(\s[AP]M)? [+-]\d\d:\d\d")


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
