"""Dates in the other calendars that phones can be set to. The year's number, or its era, tells which."""

from datetime import date

PERSIAN_MONTHS = "فروردین اردیبهشت خرداد تیر مرداد شهریور مهر آبان آذر دی بهمن اسفند".split()  # noqa: SIM905
# Japan's years are short, and would pass for this century's. Each era has the year before its first.
JAPANESE_ERAS = {"令和": 2018, "r": 2018, "平成": 1988, "h": 1988}
# The other eras' names, as letters. Babel has only the Gregorian calendar.
ERAS = {"be", "ap", "ah", "พศ", "هش", "ه", "هـ", "民國", "民国", "minguo", "令和", "平成"}

_BUDDHIST_ERA = 543
_MINGUO_ERA = 1911
_MINGUO_YEARS = range(100, 190)
_PERSIAN_YEARS = range(1380, 1430)
_ISLAMIC_YEARS = range(1430, 1500)
_PERSIAN_EPOCH = 226_894


def calendar_date(year: int, month: int, day: int) -> date:
    """The Gregorian date. Raises `ValueError` if there is none."""
    if year in _PERSIAN_YEARS and 1 <= month <= 12 and 1 <= day <= 31:
        days = 365 * (year - 1) + (8 * year + 21) // 33 + 30 * (month - 1) + min(month - 1, 6) + day
        return date.fromordinal(_PERSIAN_EPOCH + days)
    if year in _ISLAMIC_YEARS:
        from hijridate import Hijri

        return date.fromordinal(Hijri(year, month, day).to_gregorian().toordinal())
    return date(year - _BUDDHIST_ERA if year > 2500 else year + _MINGUO_ERA * (year in _MINGUO_YEARS), month, day)
