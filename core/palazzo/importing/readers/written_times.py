"""Dates and times as they are written for people, in the languages that exports come in."""

import re
import unicodedata
from datetime import date, datetime, time, timedelta, timezone
from typing import NamedTuple

from palazzo.base.messages import Message
from palazzo.importing.readers.date_words import calendar_date, date_with_month, hour_of_day

_ZONES_BY_HOURS = {
    -10: "HST",
    -9: "AKST",
    -8: "PST AKDT",
    -7: "MST PDT",
    -6: "CST MDT",
    -5: "EST CDT COT PET",
    -4: "AST EDT",
    -3: "ADT ART BRT",
    0: "UTC GMT Z WET WEZ",
    1: "CET MEZ SEČ BST WEST WESZ WAT",
    2: "CEST MESZ SELČ EET OEZ SAST CAT",
    3: "EEST OESZ MSK TRT EAT IDT",
    5: "PKT",
    5.5: "IST",
    7: "WIB ICT",
    8: "SGT HKT MYT PHT AWST WITA",
    9: "JST KST WIT",
    9.5: "ACST",
    10: "AEST",
    10.5: "ACDT",
    11: "AEDT",
    12: "NZST",
    13: "NZDT",
}
_ZONES = {name: hours for hours, names in _ZONES_BY_HOURS.items() for name in names.split()}
_SHARED_ZONE_NAMES = {"AST", "CST", "IST"}

_CLOCK = re.compile(r"(?<!\d)(\d\d?):(\d\d)(?::(\d\d)(?:[.,]\d+)?)?(?!\d)")
_DOTTED_CLOCK = re.compile(r"(?<=\s)(\d\d?)\.(\d\d)\.(\d\d)(?![\d.])")
_OFFSET = re.compile(r"(?:GMT|UTC|^|\s)([-+−])(\d\d?)(?::?(\d\d))?(?!\d)")
_WORD = re.compile(r"[^\s\d,،()年月日-]+")
_LONGEST = 80


class WrittenTime(NamedTuple):
    seconds: float
    # Says how a zone was read, if its name is unknown or stands for several.
    doubt: str | None = None


def has_clock_and_year(text: str) -> bool:
    clock = _CLOCK.search(text) or _DOTTED_CLOCK.search(text)
    return len(text) <= _LONGEST and clock is not None and re.search(r"(?<!\d)\d{4}(?!\d)", text) is not None


def read_time(text: str, day_first: bool = True) -> WrittenTime | None:
    """Parse a date and time, as UTC if it has no zone. `day_first` settles a date such as 03/04/2026."""
    if len(text) > _LONGEST:
        return None
    text = unicodedata.normalize("NFKC", text)
    before, after, hour, minute, second = text, "", 0, 0, 0
    if clock := _CLOCK.search(text) or _DOTTED_CLOCK.search(text):
        before, after = text[: clock.start()], text[clock.end() :]
        hour, minute, second = (int(number or 0) for number in clock.groups())
        hour = _hour(hour, before, _OFFSET.sub(" ", after))
    hours_ahead, doubt = _zone(after, in_chinese="年" in text)
    try:
        day = _date(before, _OFFSET.sub(" ", after), day_first)
        moment = datetime.combine(day, time(hour, minute, second), timezone(timedelta(hours=hours_ahead)))
    except (ValueError, OverflowError):
        return None
    return WrittenTime(moment.timestamp(), doubt) if 1970 < day.year < 2400 else None


def _hour(hour: int, before: str, after: str) -> int:
    """Apply a day period of up to three words that stands just before or after the clock."""
    leading, trailing = _WORD.findall(re.split(r"\d", before)[-1]), _WORD.findall(re.split(r"\d", after)[0])
    phrases = ("".join(words) for count in (1, 2, 3) for words in (trailing[:count], leading[-count:]))
    hours = (hour_of_day(hour, phrase) for phrase in phrases if hour <= 12 and phrase not in _ZONES)
    return next((found for found in hours if found is not None), hour)


def _zone(text: str, in_chinese: bool) -> tuple[float, str | None]:
    """Hours ahead of UTC, and a notice if the zone's name leaves doubt."""
    if offset := _OFFSET.search(text):
        hours = int(offset[2]) + int(offset[3] or 0) / 60
        return (hours if offset[1] == "+" else -hours), None
    words = [word for word in re.findall(r"[^\W\d_]+", text) if word.isupper() or word.upper() in _ZONES]
    names = [word.upper() for word in words if word == "Z" or len(word) > 2]
    if not names:
        return 0, None
    name = names[-1]
    if name == "CST" and in_chinese:
        return 8, None
    hours = _ZONES.get(name, 0)
    is_certain = name in _ZONES and name not in _SHARED_ZONE_NAMES
    return hours, None if is_certain else Message("reading.unclear_zone", zone=name, hours=f"{hours:+g}")


def _date(before: str, after: str, day_first: bool) -> date:
    """The date around a clock. Raises `ValueError` unless there is just one."""
    numbers = [int(digits) for digits in re.findall(r"\d+", f"{before} {after}")]
    year_first = bool(numbers) and numbers[0] > 31
    if len(numbers) == 2:
        day, year = numbers[::-1] if year_first else numbers
        # Backwards, as a weekday may be spelt like a month. Hebrew and Catalan join "in" or "of" to the month.
        words = [*reversed(_WORD.findall(before)), *_WORD.findall(after)]
        forms = (form for word in words for form in (word, word.removeprefix("ב"), f"de {word}"))
        return date_with_month(forms, year + 2000 * (year < 100), day, before)
    first, second, third = numbers
    year, month, day = numbers if year_first else (third, second, first) if day_first else (third, first, second)
    return calendar_date(year + 2000 * (year < 100), month, day)
