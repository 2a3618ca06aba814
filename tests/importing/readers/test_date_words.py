from collections import defaultdict
from datetime import UTC, date, datetime, time

import pytest
from babel.dates import format_date, format_datetime, format_time
from babel.localedata import locale_identifiers

from palazzo.importing.formats.messengers.whatsapp_dates import ORDERS, day_of, stamp_of
from palazzo.importing.readers.date_words import LOCALES
from palazzo.importing.readers.written_times import read_time

# Each has a word for "AM" or "PM" that means the opposite in another language, and a stamp does not name its own.
SHARING_A_PERIOD = ("ak", "to", "trw")
HOURS = (0, 3, 9, 11, 12, 13, 15, 18, 21, 23, 6, 17)


def moments():
    return [datetime(2026, month, 14, hour, 5, 9, tzinfo=UTC) for month, hour in enumerate(HOURS, start=1)]


def written_by_every_locale(write):
    """Each stamp, with the moments that it stands for. A few locales give one word different meanings."""
    stamps = defaultdict(set)
    for locale in locale_identifiers():
        for moment in moments():
            stamps[write(moment, locale)].add(moment)
    return stamps


def test_every_month_and_hour_is_read_as_each_locale_of_cldr_writes_it():
    stamps = written_by_every_locale(lambda moment, locale: f"{format_datetime(moment, locale=locale)} GMT+0")
    dates = written_by_every_locale(lambda moment, locale: format_date(moment, locale=locale))
    # "14 Maa 2026" is March in one language and May in another.
    two_ways = [written for written, meant in dates.items() if len(meant) > 1]
    misread = [
        stamp for stamp, meant in stamps.items() if read_time(stamp) not in [(m.timestamp(), None) for m in meant]
    ]
    assert [stamp for stamp in misread if not any(written in stamp for written in two_ways)] == []


@pytest.mark.parametrize("line", ["{short} - Ana: hi", "[{date}, {clock}] Ana: hi"])
def test_a_whatsapp_stamp_is_read_as_each_locale_of_cldr_writes_it(line):
    def write(moment, locale):
        locale = "en" if locale.startswith(SHARING_A_PERIOD) else locale
        day, clock = format_date(moment, "short", locale), format_time(moment, locale=locale)
        return line.format(short=format_datetime(moment, "short", locale=locale), date=day, clock=clock)

    def is_read(text, moment):
        stamp = stamp_of(text)
        days = [day_of(stamp.numbers, order) for order in ORDERS] if stamp else []
        return moment.date() in days and stamp.clock.hour == moment.hour and text[stamp.end :] == "Ana: hi"

    stamps = written_by_every_locale(write)
    assert [text for text, meant in stamps.items() if not any(is_read(text, moment) for moment in meant)] == []


@pytest.mark.parametrize(
    "written",
    [
        "14/3/2568 BE",
        "14/3/68 พ.ศ.",
        "民國114/3/14",
        "114/3/14",
        "R7/03/14",
        "令和7/3/14",
        "14/09/1446 AH",
        "١٤/٩/١٤٤٦ هـ",
    ],
)
def test_eras_and_other_calendars(written):
    stamp = stamp_of(f"[{written}, 09:05:00] Ana: hi")
    assert date(2025, 3, 14) in [day_of(stamp.numbers, order) for order in ORDERS]


@pytest.mark.parametrize("written", ["۲۴ اسفند ۱۴۰۳، ۹:۰۵:۰۰", "令和7年3月14日 9:05:00", "09:05:00 14 thg 3, 2025"])
def test_a_written_date_in_another_calendar_or_order(written):
    assert read_time(f"{written} UTC") == read_time("2025-03-14 09:05:00")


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
