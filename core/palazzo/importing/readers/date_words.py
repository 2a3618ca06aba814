"""Month names and day periods such as "PM" in many languages, from Babel's CLDR data, and other calendars' years."""

import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from functools import cache

# Loaded one by one until a word is found, so the commonest come first.
LOCALES = """en en_GB es es_MX pt pt_PT de de_AT fr fr_CA it nl pl ru uk tr zh zh_Hant ja ko ar hi id ms vi th fa he el
cs sk hu ro bg hr sl sr sr_Latn bs mk sq sv da nb fi is et lv lt ca gl eu bn mr gu pa ta te kn ml ur ne si my km lo fil
sw af am az hy ka kk uz be""".split()  # noqa: SIM905
# The first of the twelve hours that each of CLDR's periods can mean.
_PERIOD_STARTS = {"morning": 0, "afternoon": 12, "evening": 12, "night": 19, "am": 0, "pm": 12}
_RETIRED_PERIODS = {"傍晚": 12}  # Older phones write it.
_BUDDHIST_ERA = 543
_PERSIAN_YEARS = range(1380, 1430)  # Later numbers are years of the Islamic calendar.
_PERSIAN_EPOCH = 226_894


def date_with_month(words: Iterable[str], year: int, day: int, text: str) -> date:
    """The date whose month is the first of `words` to name one. Raises `ValueError` if none does.

    "lis" is November in Polish and October in Croatian, so the language that would write this very `text` wins.
    """
    from babel.dates import format_date

    for word in map(_letters, words):
        first = None
        for locale in LOCALES:
            with suppress(KeyError, ValueError):
                found = calendar_date(year, _months(locale)[word], day)
                if " ".join(format_date(found, locale=locale).split()) in text:
                    return found
                first = first or found
        if first:
            return first
    raise ValueError(text)


def hour_of_day(hour: int, period: str) -> int | None:
    """The hour on the 24-hour clock, or None if `period` is no word such as "PM" or "at night"."""
    word = _letters(period)
    start = next((_periods(locale)[word] for locale in LOCALES if word in _periods(locale)), None) if word else None
    if start is None:
        return None
    return hour if hour > 12 else (start + (hour - start) % 12) % 24


def calendar_date(year: int, month: int, day: int) -> date:
    """A Gregorian date from one in the Gregorian, Buddhist or Persian calendar, which the year tells apart."""
    if year in _PERSIAN_YEARS and 1 <= month <= 12 and 1 <= day <= 31:
        days = 365 * (year - 1) + (8 * year + 21) // 33 + 30 * (month - 1) + min(month - 1, 6) + day
        return date.fromordinal(_PERSIAN_EPOCH + days)
    return date(year - _BUDDHIST_ERA if year > 2500 else year, month, day)


@cache
def _months(locale: str) -> dict[str, int]:
    from babel.dates import get_month_names

    forms = [get_month_names(width, locale=locale) for width in ("wide", "abbreviated")]
    return {word: number for form in forms for number, name in form.items() if (word := _letters(name))}


@cache
def _periods(locale: str) -> dict[str, int]:
    from babel.dates import get_period_names

    forms = [get_period_names(width, "format", locale) for width in ("wide", "abbreviated")]
    names = [(key.rstrip("12"), _letters(name)) for form in forms for key, name in form.items()]
    return _RETIRED_PERIODS | {name: _PERIOD_STARTS[key] for key, name in names if key in _PERIOD_STARTS}


def _letters(text: str) -> str:
    """Only the letters and their marks, in lower case: "P. M." is "pm"."""
    return "".join(
        sign for sign in unicodedata.normalize("NFKC", text).lower() if unicodedata.category(sign)[0] in "LM"
    )
