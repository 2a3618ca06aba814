from datetime import UTC, datetime, timedelta

import pytest

from palazzo.search.dates.finder import find_dates

NOW = datetime(2026, 6, 17, 15, tzinfo=UTC)  # A Wednesday.


@pytest.mark.parametrize(
    ("question", "first", "last"),
    [
        ("what did I decide last month", "2026-05-01", "2026-05-31"),
        ("two weeks ago", "2026-06-01", "2026-06-05"),
        ("3 days ago", "2026-06-14", "2026-06-14"),
        ("in March 2025", "2025-03-01", "2025-03-31"),
        ("in October", "2025-10-01", "2025-10-31"),
        ("in early April", "2026-04-01", "2026-04-10"),
        ("on 7 May, 2023", "2023-05-07", "2023-05-07"),
        ("on Feb 3rd", "2026-02-03", "2026-02-03"),
        ("around 2025-11-02", "2025-11-02", "2025-11-02"),
        ("last Friday", "2026-06-12", "2026-06-12"),
        ("last Wednesday", "2026-06-10", "2026-06-10"),
        ("last weekend", "2026-06-13", "2026-06-14"),
        ("last week", "2026-06-08", "2026-06-14"),
        ("over the last three months", "2026-03-17", "2026-06-17"),
        ("last summer", "2025-06-01", "2025-08-31"),
        ("yesterday", "2026-06-16", "2026-06-16"),
        ("during 2024", "2024-01-01", "2024-12-31"),
        ("上周我说了什么", "2026-06-08", "2026-06-14"),
        ("上周五", "2026-06-12", "2026-06-12"),
        ("上个月的计划", "2026-05-01", "2026-05-31"),
        ("2025年3月", "2025-03-01", "2025-03-31"),
        ("去年十二月二十五日", "2025-12-25", "2025-12-25"),
        ("4月中旬", "2026-04-11", "2026-04-20"),
        ("三天前", "2026-06-14", "2026-06-14"),
        ("最近两周", "2026-06-03", "2026-06-17"),
        ("前天", "2026-06-15", "2026-06-15"),
        ("去年", "2025-01-01", "2025-12-31"),
    ],
)
def test_a_named_time_becomes_a_period(question, first, last):
    (period,) = find_dates(question, NOW).periods
    assert (str(period.start.date()), str((period.end - timedelta(seconds=1)).date())) == (first, last)


@pytest.mark.parametrize(
    "question", ["may I march on", "error 2025-77-01", "31 February", "ticket AB-2024-11", "port 2022"]
)
def test_other_words_are_not_dates(question):
    assert find_dates(question, NOW).periods == []
