"""A text as the words, names and codes by which a repeat of it is known, whatever its formatting."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from palazzo.base.stop_words import CALENDAR, COMMON
from palazzo.knowledge.closets import segmentation
from palazzo.search.terms import COMMON_WORDS, WORD
from palazzo.store.keywords import UNSPACED_RUN

# Words are compared by their first letters, so that endings do not matter in any language.
KEY_LETTERS = 6
MOST_CODE_PARTS = 10
SHORTEST_NAME = 4

# An assistant says "you" for "I", and changes particles.
_SKIPPED_CHARACTERS = frozenset("我你您他她的了是在有和也都就吗呢吧啊はがのをにですまた은는이가을를")
_JOINERS = frozenset("-_./@:,+'’\u2010\u2011\u2013")
_SPACES = frozenset(" \u00a0\u202f")
_KATAKANA = re.compile("[\u30a1-\u30fa\u30fc]{4,20}")
_YEAR = r"(?:1[5-9]|20)\d\d"
# Dates, spans of years, times, and amounts with a unit or a noun.
_ORDINARY = re.compile(
    rf"{_YEAR}(?:\D\d\d?){{0,2}}|(?:\d\d?\D){{1,2}}{_YEAR}|{_YEAR}\D{_YEAR}|\d\d?(?:\D\d\d?){{0,3}}\D*"
    r"|\d{1,4}(?:\D\d{1,3})?\D+|\D+\W\d\d?"
)


class Word(NamedTuple):
    key: str
    text: str
    start: int
    end: int
    is_character: bool = False  # Of a script without spaces.

    @property
    def is_common(self) -> bool:
        return (lower := self.text.lower()) in COMMON or lower in CALENDAR


class Span(NamedTuple):
    key: str
    start: int
    end: int


def words_of(text: str) -> list[Word]:
    """The words that carry meaning, in order. In a script without spaces, each character is one."""
    found = []
    for match in WORD.finditer(text):
        word, start = match[0], match.start()
        if not word.isascii() and UNSPACED_RUN.match(word):
            kept = ((at, letter) for at, letter in enumerate(word, start) if letter not in _SKIPPED_CHARACTERS)
            found += [Word(letter, letter, at, at + 1, True) for at, letter in kept]
        elif key := _key(word):
            found.append(Word(key, word, start, match.end()))
    return found


@lru_cache(maxsize=4096)
def folded(word: str) -> str:
    """The word without case or accents, and with any script's digits as 0 to 9."""
    if word.isascii():
        return word.lower()
    letters = unicodedata.normalize("NFKD", word.casefold())
    return "".join(str(unicodedata.decimal(c, c)) for c in letters if not unicodedata.combining(c))


def is_capitalised_within(text: str, word: Word) -> bool:
    """Whether the word has a capital that the start of a sentence does not explain."""
    before = text[max(0, word.start - 6) : word.start].rstrip(" *_\"'“‘(`")
    return word.text[0].isupper() and (before[-1:].isalnum() or before.endswith((",", "-", "Dr.", "Mr.", "Ms.")))


def unspaced_names(text: str) -> set[str]:
    """Chinese names, and words in katakana."""
    return set() if text.isascii() else {*segmentation.names_in(text), *_KATAKANA.findall(text)}


def codes_of(text: str) -> Iterator[Span]:
    """Numbers, codes and addresses that are unlikely to come up by chance, each keyed without its separators."""
    for parts in _joined_parts(text):
        code = Span("".join(part.key for part in parts), parts[0].start, parts[-1].end)
        for span in {code, *parts} if len(parts) <= MOST_CODE_PARTS else parts:
            if _is_code(span.key, text[span.start : span.end]):
                yield span


def possible_codes(text: str) -> Iterator[Span]:
    """Every stretch of the text that may be a code, or one written with other separators."""
    for parts in _joined_parts(text, loosely=True):
        for first, opening in enumerate(parts):
            key = ""
            for part in parts[first : first + MOST_CODE_PARTS]:
                key += part.key
                yield Span(key, opening.start, part.end)


def _key(word: str) -> str:
    lower = folded(word)
    if lower in COMMON_WORDS:
        return ""
    return lower.removesuffix("s")[:KEY_LETTERS] if lower.isalpha() else lower


def _joined_parts(text: str, *, loosely: bool = False) -> Iterator[list[Span]]:
    """Runs of words that only a mark, or a space between digits, divides. Each has a digit or an @."""
    runs: list[list[Span]] = []
    for match in WORD.finditer(text):
        if not match[0].isascii() and UNSPACED_RUN.match(match[0]):
            continue
        part = Span(folded(match[0]), *match.span())
        last = runs[-1][-1] if runs else None
        gap = text[last.end : part.start] if last and part.start - last.end <= 2 else None
        digits = [side.key.isdigit() for side in (last, part) if side]
        if gap in _JOINERS or ((gap in _SPACES or gap == ") ") and (any if loosely else all)(digits)):
            runs[-1].append(part)
        else:
            runs.append([part])
    for run in runs:
        if not all(part.key.isalpha() for part in run) or "@" in text[run[0].start : run[-1].end]:
            yield run


def _is_code(key: str, written: str) -> bool:
    if "@" in written:
        return True
    digits = "".join(filter(str.isdigit, key))
    if not digits or len(key) > 200 or _ORDINARY.fullmatch(written):
        return False
    if digits != key:
        return len(key) >= 6
    return len(digits.strip("0")) >= 4 and len(set(digits)) > 2 and digits not in "01234567890"
