"""Dates and times as they are written for people, in the languages that exports come in."""

import re
import unicodedata
from datetime import datetime, timedelta, timezone
from typing import NamedTuple

_MONTH_BEGINNINGS = (
    "jan ene gen ian sty oca янв січ ιαν",
    "feb fev fév lut şub фев лют φεβ",
    "mar mär már mrt мар бер μαρ",
    "apr ápr abr avr kwi nis апр кві απρ",
    "may mai maj máj mag mei мая май тра μαΐ μαϊ",
    "jun jún juin giu iun cze haz июн чер ιουν",
    "jul júl juil lug iul lip tem июл лип ιουλ",
    "aug ago agu aoû sie ağu авг сер αυγ",
    "sep set sze wrz eyl сен вер σεπ",
    "oct okt ott out paź eki окт жов οκτ",
    "nov lis kas ноя лис νοε",
    "dec déc dez dic des gru ara дек гру δεκ",
)
_MONTHS = {start: number for number, starts in enumerate(_MONTH_BEGINNINGS, start=1) for start in starts.split()}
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
_MORNING = re.compile(r"(?<![a-z])a\.? ?m\b|上午|凌晨|清晨|午前|오전|π\.μ|ÖÖ", re.IGNORECASE)
_AFTERNOON = re.compile(r"(?<![a-z])p\.? ?m\b|下午|晚上|午後|오후|μ\.μ|ÖS", re.IGNORECASE)
_LONGEST = 80


class WrittenTime(NamedTuple):
    seconds: float
    # Says how a zone was read, if its name is unknown or stands for several.
    doubt: str | None = None


def has_clock_and_year(text: str) -> bool:
    clock = _CLOCK.search(text) or _DOTTED_CLOCK.search(text)
    return len(text) <= _LONGEST and clock is not None and re.search(r"(?<!\d)\d{4}(?!\d)", text) is not None


def read_time(text: str, day_first: bool = True) -> WrittenTime | None:
    """UTC if no zone is given. `day_first` settles a date of three numbers that does not start with its year."""
    if len(text) > _LONGEST:
        return None
    text = unicodedata.normalize("NFKC", text)
    before, after, hour, minute, second = text, "", 0, 0, 0
    if clock := _CLOCK.search(text) or _DOTTED_CLOCK.search(text):
        before, after = text[: clock.start()], text[clock.end() :]
        hour, minute, second = (int(number or 0) for number in clock.groups())
    if hour <= 12 and ((afternoon := _AFTERNOON.search(text)) or _MORNING.search(text)):
        hour = hour % 12 + (12 if afternoon else 0)
    hours_ahead, doubt = _zone(after, in_chinese="年" in text)
    try:
        year, month, day = _date(f"{before} {_OFFSET.sub(' ', after)}", day_first)
        moment = datetime(year, month, day, hour, minute, second, tzinfo=timezone(timedelta(hours=hours_ahead)))
    except (ValueError, OverflowError):
        return None
    return WrittenTime(moment.timestamp(), doubt) if 1970 < year < 2400 else None


def _zone(text: str, in_chinese: bool) -> tuple[float, str | None]:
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
    return hours, None if is_certain else f"Times marked {name} were read as UTC{hours:+g} hours."


def _date(text: str, day_first: bool) -> tuple[int, int, int]:
    """Raises `ValueError` unless the text holds one date."""
    numbers = [int(digits) for digits in re.findall(r"\d+", text)]
    words = re.findall(r"[^\W\d_]{3,}", text.lower())
    if named := [month for word in words if (month := _MONTHS.get(word[:4]) or _MONTHS.get(word[:3]))]:
        month = named[-1]  # A weekday, which comes first, may begin like a month.
        day, year = numbers[::-1] if numbers and numbers[0] > 31 else numbers
    elif numbers and numbers[0] > 31:
        year, month, day = numbers
    elif day_first:
        day, month, year = numbers
    else:
        month, day, year = numbers
    return (year + 2000 if year < 100 else year), month, day
