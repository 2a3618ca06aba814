"""English and numeric ways of naming a time. Of rules that overlap, the earlier wins."""

import re
from collections.abc import Callable
from datetime import datetime
from typing import cast

from palazzo.search.dates import periods
from palazzo.search.dates.periods import Period, Unit

Rule = tuple[str, Callable[[re.Match[str], datetime], Period]]

_NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]
_MONTHS = [
    "january", "february", "march", "april", "may", "june",
    "july", "august", "september", "october", "november", "december",
]  # fmt: skip
_WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
_SEASON_STARTS = {"spring": 3, "summer": 6, "autumn": 9, "fall": 9, "winter": 12}
_THIRDS = {"early": 0, "beginning": 0, "start": 0, "first": 0, "mid": 1, "middle": 1, "late": 2, "end": 2, "last": 2}

_COUNT = rf"(?P<count>\d{{1,3}}|(?:a )?couple(?: of)?|(?:a )?few|several|an?|{'|'.join(_NUMBERS)})"
_UNIT = "(?P<unit>day|week|month|year)"
_FULL_MONTH = "|".join(_MONTHS)
_MONTH = rf"(?P<month>{_FULL_MONTH}|sept|{'|'.join(month[:3] for month in _MONTHS)})\.?"
_DAY = r"(?P<day>[0-3]?\d)(?:st|nd|rd|th)?"
_YEAR = r"(?P<year>(?:19|20)\d\d)"
_THIRD = r"(?:(?:the )?(?P<third>early|mid|late|(?:beginning|start|middle|end|first week|last week) of)[ -])?"
_SEASON = f"(?P<season>{'|'.join(_SEASON_STARTS)})"


def _count(found: re.Match[str]) -> int:
    text = (found["count"] or "a").lower()
    if text.isdigit():
        return int(text)
    return _NUMBERS.index(text) + 1 if text in _NUMBERS else 2 if "couple" in text else 3 if _is_vague(found) else 1


def _is_vague(found: re.Match[str]) -> bool:
    return (found["count"] or "").lower().endswith(("few", "several"))


def _unit(found: re.Match[str]) -> Unit:
    return cast(Unit, found["unit"].lower())


def _dated(found: re.Match[str], now: datetime) -> Period:
    fields = found.groupdict()
    name = fields["month"].lower()
    month = int(name) if name.isdigit() else [month[:3] for month in _MONTHS].index(name[:3]) + 1
    year, day = (int(fields[key]) if fields.get(key) else None for key in ("year", "day"))
    if which := fields.get("which_year"):
        year = now.year - (which.lower() == "last")
    period = periods.dated(now, year, month, day)
    return periods.part_of(period, _THIRDS[fields["third"].lower().split()[0]]) if fields.get("third") else period


def _season(found: re.Match[str], now: datetime) -> Period:
    fields = found.groupdict()
    year = int(fields["year"]) if fields.get("year") else None
    period = periods.dated(now, year, _SEASON_STARTS[fields["season"].lower()], months=3)
    if (fields.get("which") or "").lower() == "last" and period.end > now:
        return Period(period.start - periods.step("year", 1), period.end - periods.step("year", 1))
    return period


def _calendar(found: re.Match[str], now: datetime) -> Period:
    return periods.calendar(now, _unit(found), 0 if found["which"].lower() == "this" else -1)


def _weekday(found: re.Match[str], now: datetime) -> Period:
    return periods.days_of_week(now, _WEEKDAYS.index(found["weekday"].lower()))


RULES: tuple[Rule, ...] = tuple(
    (rf"(?<![a-z0-9])(?<![a-z0-9][-_/]){pattern}(?![a-z0-9]|[-_/][a-z0-9])", read)
    for pattern, read in (
        (rf"{_YEAR}[-/.](?P<month>[01]?\d)[-/.](?P<day>[0-3]?\d)", _dated),
        (rf"{_YEAR}-(?P<month>[01]\d)", _dated),
        (rf"{_DAY}(?: of)? {_MONTH}(?:,? ?{_YEAR})?", _dated),
        (rf"{_MONTH} (?:the )?{_DAY}(?:,? ?{_YEAR})?", _dated),
        (rf"{_THIRD}{_MONTH},?(?: of)? (?:{_YEAR}|(?P<which_year>last|this) year)", _dated),
        (rf"(?:in|during|last|this|from|since|of|around|(?=early|mid|late)) ?{_THIRD}(?P<month>{_FULL_MONTH})", _dated),
        (rf"{_SEASON}(?: of)? {_YEAR}", _season),
        (rf"(?P<which>last|this|in the|during the|over the) {_SEASON}", _season),
        (
            rf"{_COUNT} {_UNIT}s? (?:ago|back)",
            lambda found, now: periods.ago(now, _unit(found), _count(found), int(_is_vague(found))),
        ),
        (
            rf"(?:past|the last|last(?= \S+ (?:of )?(?:day|week|month|year)s)) (?:{_COUNT} )?{_UNIT}s?(?! of)",
            lambda found, now: periods.past(now, _unit(found), _count(found)),
        ),
        ("(?:last|this past|the past|over the|at the) weekend", lambda _, now: periods.days_of_week(now, 5, days=2)),
        (r"(?P<which>last|previous|this) (?P<unit>week|month|year)(?! of)", _calendar),
        (rf"(?:last|past|on) (?P<weekday>{'|'.join(_WEEKDAYS)})", _weekday),
        ("day before yesterday", lambda _, now: periods.calendar(now, "day", -2)),
        ("(?:yesterday|last night)", lambda _, now: periods.calendar(now, "day", -1)),
        ("(?:today|this morning|this afternoon)", lambda _, now: periods.calendar(now, "day")),
        (
            rf"(?:in|during|from|of) {_YEAR}",
            lambda found, now: periods.dated(now, int(found["year"]), 1, months=12),
        ),
    )
)
