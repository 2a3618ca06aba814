"""The words of dates and times in every locale of CLDR: months, periods such as "PM", and the words between."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from palazzo.importing.readers.calendars import ERAS, PERSIAN_MONTHS

# These are tried first, in this order. Loading all the others takes a few seconds.
LOCALES = """en en_GB es es_MX pt pt_PT de de_AT fr fr_CA it nl pl ru uk tr zh zh_Hant ja ko ar hi id ms vi th fa he el
cs sk hu ro bg hr sl sr sr_Latn bs mk sq sv da nb fi is et lv lt ca gl eu bn mr gu pa ta te kn ml ur ne si my km lo fil
sw af am az hy ka kk uz be""".split()  # noqa: SIM905
# The first of the twelve hours that each of CLDR's periods can mean.
_PERIOD_STARTS = {"morning": 0, "afternoon": 12, "evening": 12, "night": 19, "am": 0, "pm": 12}
_RETIRED_PERIODS = {"傍晚": 12}  # Older phones write it.
_WIDTHS = ("wide", "abbreviated")


class Meaning(NamedTuple):
    """What one locale makes of a stamp's words."""

    locale: str
    month: int | None
    period: int | None  # The first of the twelve hours that it can mean.

    def hour(self, written: int) -> int:
        if self.period is None or written > 12:
            return written
        return (self.period + (written - self.period) % 12) % 24


class _Vocabulary(NamedTuple):
    months: dict[str, int]
    periods: dict[str, int]
    longest_first: list[str]  # Those, and the words that say nothing.


def meanings(phrases: tuple[str, ...], *, with_month: bool, rare: bool) -> Iterator[Meaning]:
    """How each of the common or the `rare` locales that has all these words reads them."""
    words = tuple(filter(None, map(letters, phrases)))
    if rare:
        return iter(_rare_meanings(words, with_month))
    return filter(None, (_meaning(words, locale, with_month) for locale in LOCALES))


def first_meaning(phrases: tuple[str, ...]) -> Meaning | None:
    """The likeliest reading of words among which there is no month."""
    return _first_meaning(tuple(filter(None, map(letters, phrases))))


def month_named(word: str) -> int | None:
    return next((month for locale in LOCALES if (month := _vocabulary(locale).months.get(letters(word)))), None)


def period_named(words: str) -> Meaning | None:
    periods = ((locale, _vocabulary(locale).periods.get(letters(words))) for locale in LOCALES if words)
    return next((Meaning(locale, None, start) for locale, start in periods if start is not None), None)


@lru_cache(1000)
def letters(text: str) -> str:
    """Only the letters and their marks, in lower case: "P. M." is "pm"."""
    kinds = ("L", "M", "Cn")  # CLDR has scripts that are newer than Python's tables.
    return "".join(c for c in unicodedata.normalize("NFKC", text).lower() if unicodedata.category(c).startswith(kinds))


@lru_cache(1000)
def _first_meaning(words: tuple[str, ...]) -> Meaning | None:
    if not words:
        return Meaning(LOCALES[0], None, None)
    for rare in (False, True):
        first = None
        for meaning in meanings(words, with_month=False, rare=rare):
            if meaning.period is not None:  # "de" is Hungarian for "AM", and says nothing in Spanish.
                return meaning
            first = first or meaning
        if first:
            return first
    return None


@lru_cache(1000)
def _rare_meanings(words: tuple[str, ...], with_month: bool) -> list[Meaning]:
    return [meaning for locale in _rare_locales() if (meaning := _meaning(words, locale, with_month))]


@cache
def _rare_locales() -> list[str]:
    from babel import localedata

    rare = sorted(set(localedata.locale_identifiers()) - set(LOCALES))
    for number, locale in enumerate(rare):
        _vocabulary(locale)
        if number % 30 == 0:
            localedata.clear_caches()  # Or Babel would keep 300 MB.
    return rare


@lru_cache(10_000)
def _meaning(words: tuple[str, ...], locale: str, with_month: bool) -> Meaning | None:
    known, month, period = _vocabulary(locale), None, None
    for rest in words:
        while rest:
            if not (word := next(filter(rest.startswith, known.longest_first), "")):
                return None
            rest = rest.removeprefix(word)
            if word in known.months and with_month and not (month and word in known.periods):
                month = known.months[word]  # The last, as a weekday may be spelt like a month.
            elif word in known.periods:
                period = known.periods[word]
            elif word in known.months:
                return None
    return Meaning(locale, month, period) if month or not with_month else None


@cache
def _vocabulary(name: str) -> _Vocabulary:
    from babel import Locale

    locale = Locale.parse(name)
    names = [
        item for use in ("stand-alone", "format") for width in _WIDTHS for item in locale.months[use][width].items()
    ]
    names += enumerate(PERSIAN_MONTHS, start=1) if locale.language == "fa" else ()
    numbered = [text for _, text in names if re.search(r"\d", text)]
    months = {letters(text): number for number, text in names if text not in numbered}
    periods = _RETIRED_PERIODS | {
        letters(text): _PERIOD_STARTS[key.rstrip("12")]
        for width in _WIDTHS
        for key, text in locale.day_periods["format"][width].items()
        if key.rstrip("12") in _PERIOD_STARTS
    }
    patterns = [
        str(each)
        for kind in (locale.date_formats, locale.time_formats, locale.datetime_formats)
        for each in kind.values()
    ]
    literals = [
        quoted or plain for pattern in patterns for quoted, plain in re.findall("'([^']*)'|([^a-zA-Z']+)", pattern)
    ]
    literals += [text for width in _WIDTHS for text in locale.days["format"][width].values()]
    literals += [*locale.eras["abbreviated"].values(), *numbered, *ERAS]
    fillers = {letters(piece) for text in literals for piece in re.split(r"\d", text)}
    return _Vocabulary(months, periods, sorted({*months, *periods, *fillers} - {""}, key=len, reverse=True))
