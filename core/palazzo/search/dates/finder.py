"""Finding the times that a question names."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

from palazzo.search.dates import chinese, english
from palazzo.search.dates.periods import Period

MOST_DATES = 4

_RULES = [(re.compile(pattern, re.IGNORECASE), read) for pattern, read in (*english.RULES, *chinese.RULES)]


@dataclass(frozen=True, slots=True)
class Dates:
    periods: list[Period]
    phrases: list[str]
    rest: str  # The question without them.


def find_dates(question: str, now: datetime) -> Dates:
    periods, phrases = [], []
    for pattern, read in _RULES:
        for found in list(pattern.finditer(question))[:MOST_DATES]:
            with suppress(ValueError, OverflowError):  # "31 February" is only words.
                periods.append(read(found, now))
                phrases.append(found[0].strip())
                question = question[: found.start()] + " " * len(found[0]) + question[found.end() :]
    return Dates(periods[:MOST_DATES], phrases[:MOST_DATES], " ".join(question.split()))
