"""The date and time that start a WhatsApp message, written as the phone's language has it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, time
from itertools import pairwise

from palazzo.importing.readers.date_words import calendar_date, hour_of_day

_MARKS = r"[\u200e\u200f\u202a-\u202e\u061c\ufeff]*+"
_GAP = r"[ \t\u00a0\u2009\u202f\u200e\u200f\u061c]"
_PERIOD = r"[^\s\d\[\]:–-][^\d\[\]:–-]{0,24}?"  # What may be a word such as "PM".
_STAMP = re.compile(
    rf"(?P<marks>{_MARKS})(?P<open>\[)?{_MARKS}"
    rf"(?P<a>\d{{1,4}}){_MARKS}(?P<separator>[/.\-年]) ?(?P<b>\d{{1,2}}){_MARKS}[/.\-月] ?(?P<c>\d{{1,4}})"
    rf"(?:[.日]|{_GAP}г\.)?[,،]?{_GAP}++(?:(?:à|às|um|om|klo|kl\.|at){_GAP})?(?:(?P<before>{_PERIOD}){_GAP}*+)??"
    rf"(?P<hour>\d{{1,2}})(?:[:.]| h )(?P<minute>\d\d)(?:[:.](?P<second>\d\d))?(?:{_GAP}น\.)?"
    rf"(?:{_GAP}*+(?P<after>{_PERIOD}))??{_MARKS}(?(open)\]:?|(?:{_GAP}++[-–]|:(?= )))[ \u00a0]?",
    re.IGNORECASE,
)
_FIRST_YEAR = 2009  # WhatsApp's own.
ORDERS = ("dmy", "mdy", "ymd")

Numbers = tuple[int, int, int]


@dataclass(frozen=True, slots=True)
class Stamp:
    numbers: Numbers  # The date's, as written.
    separator: str
    clock: time
    twelve_hour: bool
    bracketed: bool
    marked: bool  # iOS puts an invisible mark before a line that stands for a file.
    end: int

    @property
    def written(self) -> str:
        return self.separator.replace("年", "/").join(map(str, self.numbers))


def stamp_of(line: str) -> Stamp | None:
    match = _STAMP.match(line)
    if not match:
        return None
    period = match["before"] or match["after"]
    hour = hour_of_day(int(match["hour"]), period) if period else int(match["hour"])
    if hour is None:
        return None
    try:
        clock = time(hour % 24 if hour == 24 else hour, int(match["minute"]), int(match["second"] or 0))
    except ValueError:
        return None
    numbers = int(match["a"]), int(match["b"]), int(match["c"])
    marked = "\u200e" in match["marks"]
    return Stamp(numbers, match["separator"], clock, bool(period), bool(match["open"]), marked, match.end())


def day_of(numbers: Numbers, order: str) -> date | None:
    day, month, year = (numbers[order.index(letter)] for letter in "dmy")
    if year < 100:
        year += 2000 if year < 52 else 2500
    try:
        found = calendar_date(year, month, day)
    except ValueError:
        return None
    return found if 2000 <= found.year < 2100 else None


def choose_order(stamps: Sequence[Stamp], wanted: str | None) -> tuple[str, bool]:
    """The order to read a file in, and whether another would do as well. `wanted` yields only to impossible dates."""
    written = [stamps[0].numbers, *(b.numbers for a, b in pairwise(stamps) if a.numbers != b.numbers)]
    readings = {order: [day_of(numbers, order) for numbers in written] for order in ORDERS}
    days = {order: [day for day in reading if day] for order, reading in readings.items()}
    most = max(map(len, days.values()))
    possible = [order for order in ORDERS if len(days[order]) == most]
    faults = {order: _faults(days[order]) for order in possible}
    likely = [order for order in possible if faults[order] == min(faults.values())]
    american = stamps[0].twelve_hour and stamps[0].separator == "/"
    guess = min(likely, key=lambda order: (_span(days[order]), order == "ymd", (order == "mdy") != american))
    # Nearly every date with a short year could have the year first, and hardly any phone writes it so.
    rivals = [order for order in likely if order != "ymd" or order == guess]
    chosen = wanted if wanted and wanted in possible else guess
    return chosen, any(readings[order] != readings[chosen] for order in rivals)


def _faults(days: list[date]) -> tuple[int, int]:
    """How many days come before WhatsApp existed, and how many run backwards."""
    return sum(day.year < _FIRST_YEAR for day in days), sum(later < earlier for earlier, later in pairwise(days))


def _span(days: list[date]) -> int:
    return (max(days) - min(days)).days if days else 0
