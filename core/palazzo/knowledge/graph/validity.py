"""When a fact holds. A window holds its start but not its end, and an end given as a date covers that day."""

import calendar
import math
import re
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from typing import Self

from palazzo.base.errors import InvalidRequest
from palazzo.base.messages import Message

_PERIOD = re.compile(r"(\d{4})(?:[-/](\d\d?)(?:[-/](\d\d?))?)?", re.ASCII)


@dataclass(frozen=True, slots=True)
class Validity:
    valid_from: str | None
    valid_to: str | None
    starts: float
    ends: float

    @classmethod
    def between(cls, valid_from: str | None, valid_to: str | None) -> Self:
        valid_from, valid_to = ((given or "").strip() or None for given in (valid_from, valid_to))
        starts = bounds(valid_from)[0] if valid_from else -math.inf
        ends = bounds(valid_to)[1] if valid_to else math.inf
        if ends < starts:
            raise InvalidRequest(Message("knowledge.ends_before_start", start=valid_from, end=valid_to))
        return cls(valid_from, valid_to, starts, ends)


def bounds(when: str) -> tuple[float, float]:
    """The start of a year, month or day and the start of the next. For a time, that instant twice."""
    try:
        if not (period := _PERIOD.fullmatch(when.strip())):
            instant = _seconds(datetime.fromisoformat(when.strip()))
            return instant, instant
        year, month, day = period.groups()
        first = datetime.fromisoformat(f"{year}-{month or 1:0>2}-{day or 1:0>2}")
        last_month = int(month or 12)
        last = first if day else first.replace(month=last_month, day=calendar.monthrange(first.year, last_month)[1])
        return _seconds(first), math.inf if last.date() == date.max else _seconds(last + timedelta(1))
    except (ValueError, OverflowError):
        raise InvalidRequest(Message("base.not_a_date", text=when[:40])) from None


def last_instant(when: str) -> float:
    """The instant that "as of" means. For a date it is the close of that day, when all that happened is known."""
    start, end = bounds(when)
    return max(start, math.nextafter(end, -math.inf))


def _seconds(moment: datetime) -> float:
    try:
        return moment.timestamp()
    except (OSError, ValueError, OverflowError):  # Windows has no local time before 1970.
        return moment.replace(tzinfo=UTC).timestamp()
