"""Stretches of time, and the calendar arithmetic that dates in a question need."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

import numpy as np
from dateutil.relativedelta import relativedelta

from palazzo.search.drawer_arrays import Scores

Unit = Literal["day", "week", "month", "year"]

DAY_SECONDS = 86_400


@dataclass(frozen=True, slots=True)
class Period:
    """From `start`, up to but not including `end`."""

    start: datetime
    end: datetime

    def nearness(self, times: Scores) -> Scores:
        """1 inside, and fading outside. People tell of things after they happen, so it fades more slowly afterwards."""
        start, end = self.start.timestamp(), self.end.timestamp()
        scale = min(DAY_SECONDS + (end - start) / 6, 10 * DAY_SECONDS)
        distance = np.maximum(start - times, 0) / scale + np.maximum(times - end, 0) / (2.5 * scale)
        return np.nan_to_num(np.exp(-distance))


def step(unit: Unit, count: int) -> relativedelta:
    return relativedelta(**{f"{unit}s": count})  # type: ignore[arg-type]


def calendar(moment: datetime, unit: Unit, offset: int = 0) -> Period:
    """The day, week, month or year that holds `moment`, moved by `offset` of them."""
    day = moment.replace(hour=0, minute=0, second=0, microsecond=0)
    starts = {
        "day": day,
        "week": day - timedelta(days=day.weekday()),
        "month": day.replace(day=1),
        "year": day.replace(month=1, day=1),
    }
    start = starts[unit] + step(unit, offset)
    return Period(start, start + step(unit, 1))


def ago(now: datetime, unit: Unit, count: int, give_or_take: int = 0) -> Period:
    """The days around `count` units ago. A longer unit is less exact, so it gets more slack."""
    slack = timedelta(days={"day": 0, "week": 2, "month": 10, "year": 120}[unit])
    earliest = calendar(now - step(unit, count + give_or_take) - slack, "day")
    latest = calendar(now - step(unit, max(count - give_or_take, 0)) + slack, "day")
    return Period(earliest.start, latest.end)


def past(now: datetime, unit: Unit, count: int) -> Period:
    return Period(calendar(now - step(unit, count), "day").start, calendar(now, "day").end)


def days_of_week(now: datetime, first: int, days: int = 1, weeks_back: int | None = None) -> Period:
    """A run of weekdays in the week `weeks_back`, or else the latest such run that is over. Monday is 0."""
    start = calendar(now, "week", -(weeks_back or 0)).start + timedelta(days=first)
    if weeks_back is None and start + timedelta(days=days) > now:
        start -= timedelta(weeks=1)
    return Period(start, start + timedelta(days=days))


def dated(now: datetime, year: int | None, month: int, day: int | None = None, months: int = 1) -> Period:
    """A calendar day, or a run of months. With no year, the latest that has begun."""
    start = datetime(year or now.year, month, day or 1, tzinfo=now.tzinfo)
    if year is None and start > now:
        start -= step("year", 1)
    return Period(start, start + (step("day", 1) if day else step("month", months)))


def part_of(period: Period, third: int) -> Period:
    """A period's early (0), middle (1) or late (2) third."""
    length = (period.end - period.start) / 3
    return Period(period.start + third * length, period.start + (third + 1) * length)
