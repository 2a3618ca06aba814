"""The date and time that start a WhatsApp message, written as the phone's language has it."""

import re
from collections.abc import Sequence
from datetime import date, time
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from palazzo.importing.readers.calendars import JAPANESE_ERAS, calendar_date
from palazzo.importing.readers.date_words import Meaning, first_meaning, letters

_MARKS = r"[\u200e\u200f\u202a-\u202e\u061c\ufeff]*+"
_GAP = r"[ \t\u00a0\u2009\u202f\u200e\u200f\u061c]"
_WORDS = r"[^\d\[\]:–-]{0,32}?"  # Such as "PM", "at" or an era. CLDR must know them.
_DATE = (
    rf"(?P<era>[^\s\d\[\]]{{0,6}} ?)(?P<a>\d{{1,4}}){_MARKS}(?P<separator>[/.\-年 ]) ?(?P<b>\d{{1,2}}){_MARKS}"
    r"[/.\-月 ] ?(?P<c>\d{1,4})(?!\d)"
)
_CLOCK = (
    r"(?P<hour>\d{1,2})(?:[:.]| ?h ?|(?P<between> [^\x00-\u0eff]{1,9} ))(?P<minute>\d\d?)"
    r"(?:(?:[:.]| min )(?P<second>\d\d?))?(?!\d)"
)
_START = rf"^(?P<marks>{_MARKS})(?P<open>\[)?{_MARKS}"
_END = rf"(?P<after>{_WORDS}){_MARKS}(?(open)\]:?|(?:{_GAP}++[-–]|:(?= )))[ \u00a0]?"
_STAMPS = (
    re.compile(rf"{_START}{_DATE}(?: -(?= \d))?(?=\D)(?P<before>{_WORDS}){_CLOCK}{_END}"),
    re.compile(rf"{_START}(?P<before>{_WORDS}){_CLOCK}(?P<middle>{_WORDS}{_GAP}){_DATE}{_END}"),
)
_FIRST_YEAR = 2009  # WhatsApp's own.
ORDERS = ("dmy", "mdy", "ymd")

Numbers = tuple[int, int, int]


class Stamp(NamedTuple):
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
    match = _STAMPS[0].match(line) or _STAMPS[1].match(line)
    if not match:
        return None
    middle = match["middle"] if match.re is _STAMPS[1] else ""
    era, meaning = _read_words(match["era"], match["before"], match["between"], middle, match["after"])
    if meaning is None:
        return None
    hour = meaning.hour(int(match["hour"]))
    try:
        clock = time(hour % 24 if hour == 24 else hour, int(match["minute"]), int(match["second"] or 0))
    except ValueError:
        return None
    numbers = int(match["a"]) + era, int(match["b"]), int(match["c"])
    period = meaning.period is not None
    marked = "\u200e" in match["marks"]
    return Stamp(numbers, match["separator"], clock, period, bool(match["open"]), marked, match.end())


@lru_cache(256)
def _read_words(era: str, *words: str | None) -> tuple[int, Meaning | None]:
    """The years before a Japanese era, and what the words around the time mean. Every line has the same few."""
    years = JAPANESE_ERAS.get(letters(era), 0)
    return years, first_meaning(("" if years else era, *(word or "" for word in words)))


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
