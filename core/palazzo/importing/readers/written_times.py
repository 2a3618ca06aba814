"""Dates and times as they are written for people, in the languages that exports come in."""

import re
import unicodedata
from contextlib import suppress
from datetime import date, datetime, time, timedelta, timezone
from typing import NamedTuple

from palazzo.base.messages import Message
from palazzo.importing.readers import date_words
from palazzo.importing.readers.calendars import JAPANESE_ERAS, calendar_date
from palazzo.importing.readers.date_words import Meaning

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

_CLOCKS = (
    re.compile(r"(?<![\d.])(\d\d?)\.(\d\d):(\d\d)(?!\d)"),
    re.compile(r"(?<![\d+−-])(\d\d?):(\d\d?)(?::(\d\d?)(?:[.,]\d+)?)?(?!\d)"),
    re.compile(r"(?<=\s)(\d\d?)\.(\d\d)\.(\d\d)(?![\d.])"),
    re.compile(r"(?<!\d)(\d\d?) ?h ?(\d\d)(?: min(?: (\d\d) s)?)?(?!\d)"),
    re.compile(r"(?<!\d)(\d\d?):(\d\d)(?::(\d\d))?(?!\d)"),
)
_OFFSET = re.compile(r"(?:GMT|UTC|^|\s)([-+−])(\d\d?)(?::?(\d\d))?(?!\d)")
_WORD = re.compile(r"[^\s\d,،()年月日-]+")
_YEAR = re.compile(r"(?<!\d)\d{4}(?!\d)|\d年")
_LONGEST = 100


class WrittenTime(NamedTuple):
    seconds: float
    # Says how a zone was read, if its name is unknown or stands for several.
    doubt: str | None = None


def has_clock_and_year(text: str) -> bool:
    return len(text) <= _LONGEST and _clock(text) is not None and _YEAR.search(text) is not None


def read_time(text: str, day_first: bool = True) -> WrittenTime | None:
    """Parse a date and time, as UTC if it has no zone. `day_first` settles a date such as 03/04/2026."""
    if len(text) > _LONGEST:
        return None
    text = unicodedata.normalize("NFKC", text).replace("元年", "1年")
    before, after, hour, minute, second = text, "", 0, 0, 0
    if clock := _clock(text):
        before, after = text[: clock.start()], text[clock.end() :]
        hour, minute, second = (int(number or 0) for number in clock.groups())
    hours_ahead, zone, doubt = _zone(after, in_chinese="年" in text)
    try:
        day, meaning = _date(before, _OFFSET.sub(" ", after).replace(zone, " ") if zone else after, day_first)
        moment = datetime.combine(day, time(meaning.hour(hour), minute, second), timezone(timedelta(hours=hours_ahead)))
    except (ValueError, OverflowError):
        return None
    return WrittenTime(moment.timestamp(), doubt) if 1970 < day.year < 2400 else None


def _clock(text: str) -> re.Match[str] | None:
    return next(filter(None, (clock.search(text) for clock in _CLOCKS)), None)


def _zone(text: str, in_chinese: bool) -> tuple[float, str, str | None]:
    """Hours ahead of UTC, the zone as written, and a notice if its name leaves doubt."""
    if offset := _OFFSET.search(text):
        hours = int(offset[2]) + int(offset[3] or 0) / 60
        return (hours if offset[1] == "+" else -hours), "GMT" if "GMT" in text else "UTC", None
    words = re.findall(r"[^\W\d_]+", text)
    names = [word for word in words if word.upper() in _ZONES] or [w for w in words if w.isupper() and len(w) > 2]
    if not names:
        return 0, "", None
    name = names[-1].upper()
    if name == "CST" and in_chinese:
        return 8, names[-1], None
    hours = _ZONES.get(name, 0)
    is_certain = name in _ZONES and name not in _SHARED_ZONE_NAMES
    return hours, names[-1], None if is_certain else Message("reading.unclear_zone", zone=name, hours=f"{hours:+g}")


def _date(before: str, after: str, day_first: bool) -> tuple[date, Meaning]:
    """The date around a clock, and what its words mean. Raises `ValueError` unless there is just one."""
    numbers = [int(digits) for digits in re.findall(r"\d+", f"{before} {after}")]
    if len(numbers) not in (2, 3):
        raise ValueError(before)
    if era := next(
        (start for name, start in JAPANESE_ERAS.items() if before.lower().startswith(name) and "年" in before), 0
    ):
        numbers[0] += era
    phrases = (*re.split(r"\d+", before), *re.split(r"\d+", after))
    first = None
    for rare in (False, True):
        for meaning in date_words.meanings(phrases, with_month=len(numbers) == 2, rare=rare):
            with suppress(ValueError):
                day = _day(numbers, meaning.month, day_first)
                # "lis" is November in Polish and October in Croatian, so the locale that would write this wins.
                if not meaning.month or _writes(meaning.locale, day, f"{before} {after}"):
                    return day, meaning
                first = first or (day, meaning)
    return first or _among_unknown_words(numbers, before, after, day_first)


def _writes(locale: str, day: date, text: str) -> bool:
    from babel.dates import format_date

    forms = (unicodedata.normalize("NFKC", format_date(day, width, locale)) for width in ("medium", "long"))
    return any(" ".join(form.split()) in text for form in forms)


def _among_unknown_words(numbers: list[int], before: str, after: str, day_first: bool) -> tuple[date, Meaning]:
    """Take any language's month, and a period of up to three words that stands just before or after the clock."""
    leading, trailing = _WORD.findall(re.split(r"\d", before)[-1]), _WORD.findall(re.split(r"\d", after)[0])
    phrases = ("".join(words) for count in (1, 2, 3) for words in (trailing[:count], leading[-count:]))
    period = next(filter(None, map(date_words.period_named, phrases)), Meaning("", None, None))
    words = [*reversed(_WORD.findall(before)), *_WORD.findall(after)] if len(numbers) == 2 else []
    return _day(numbers, next(filter(None, map(date_words.month_named, words)), None), day_first), period


def _day(numbers: list[int], month: int | None, day_first: bool) -> date:
    year_first = numbers[0] > 31
    if month:
        day, year = numbers[::-1] if year_first else numbers
    else:
        first, second, third = numbers
        day_first = first > 12 or (day_first and second <= 12)
        year, month, day = numbers if year_first else (third, second, first) if day_first else (third, first, second)
    return calendar_date(year + 2000 * (year < 100), month, day)
