from datetime import UTC, date, datetime, time

import pytest
from babel.dates import format_date, format_datetime, format_time

from palazzo.importing.formats.messengers.whatsapp_dates import day_of, stamp_of
from palazzo.importing.readers.date_words import LOCALES
from palazzo.importing.readers.written_times import read_time

HOURS = (0, 3, 9, 11, 12, 13, 15, 18, 21, 23, 6, 17)


@pytest.mark.parametrize("locale", sorted(set(LOCALES) - {"fr_CA"}))  # It writes a clock as "21 h 05 min 00 s".
def test_every_month_and_hour_is_read_as_each_locale_writes_it(locale):
    for month, hour in enumerate(HOURS, start=1):
        moment = datetime(2026, month, 14, hour, 5, 9, tzinfo=UTC)
        stamp = f"{format_datetime(moment, locale=locale)} GMT+0"
        assert read_time(stamp) == (moment.timestamp(), None), stamp


@pytest.mark.parametrize("locale", LOCALES)
def test_a_whatsapp_clock_is_read_as_each_locale_writes_it(locale):
    for hour in HOURS:
        for pattern in ("short", "h:mm a"):
            line = f"14/03/2026, {format_time(time(hour, 5), pattern, locale=locale)} - Ana: hi"
            assert getattr(stamp_of(line), "clock", None) == time(hour, 5), line


@pytest.mark.parametrize("locale", ["hr", "pl", "cs"])
def test_months_that_languages_share_are_told_apart(locale):
    for month in (6, 7, 8, 10, 11):
        moment = datetime(2026, month, 30, tzinfo=UTC)
        assert read_time(format_date(moment, locale=locale)).seconds == moment.timestamp()


def test_a_buddhist_year():
    assert read_time("14 มี.ค. 2569 21:05:00 GMT+7") == read_time("2026-03-14 14:05:00")


@pytest.mark.parametrize(
    ("written", "day"),
    [("۱۴۰۳/۱۲/۲۴", date(2025, 3, 14)), ("۱۴۰۴/۱/۱", date(2025, 3, 21)), ("1402/7/1", date(2023, 9, 23))],
)
def test_a_persian_date(written, day):
    assert day_of(stamp_of(f"[{written}، ۹:۰۵:۰۰] Noor: hi").numbers, "ymd") == day


@pytest.mark.parametrize(
    ("clock", "hour"),
    [
        *((f"6:05 {word}", 6) for word in ("vorm.", "morgens", "fm", "da manhã", "de la mañana", "ق.ظ.")),
        *((f"6:05 {word}", 18) for word in ("nachm.", "abends", "em", "da tarde", "de la tarde", "ب.ظ.")),
        ("11:05 nachts", 23),
        ("2:05 da madrugada", 2),
        ("2:05 de la madrugada", 2),
        ("1:05 mittags", 13),
        ("中午12:05", 12),
        ("凌晨12:05", 0),
        ("早上7:05", 7),
        ("傍晚6:05", 18),
        ("6:05 lunch", None),
    ],
)
def test_periods_of_the_day(clock, hour):
    stamp = stamp_of(f"14/03/2026, {clock} - Ana: hi")
    assert (stamp and stamp.clock.hour) == hour
