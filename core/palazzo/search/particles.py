"""Arabic and Hebrew join "the", "and", "in" and "my" to a word. These are the spellings that one word may so take."""

import re
from collections.abc import Iterable

SHORTEST_WORD = 3

_ARABIC = re.compile("[\u0621-\u064a]+")
_HEBREW = re.compile("[\u05d0-\u05ea]+")
_ARABIC_ARTICLES = [both + article for both in ("", "و", "ف") for article in ("ال", "بال", "كال", "لل")]
_ARABIC_BEFORE = [both + preposition for both in ("", "و", "ف") for preposition in ("", "ب", "ك", "ل")]
_ARABIC_AFTER = ("", "ي", "ك", "ه", "ها", "نا", "كم", "هم")
_HEBREW_BEFORE = [
    both + that + preposition
    for both in ("", "ו")
    for that in ("", "ש", "כש")
    for preposition in ("", "ה", "ב", "כ", "ל", "מ", "מה")
]


def joined_forms(word: str) -> list[str]:
    """The folded word, alone and with particles. An Arabic article is taken off first."""
    if len(word) >= SHORTEST_WORD and _HEBREW.fullmatch(word):
        return [before + word for before in _HEBREW_BEFORE]
    if len(word) >= SHORTEST_WORD and _ARABIC.fullmatch(word):
        bare = min(_without(word, _ARABIC_ARTICLES), key=len, default=word)
        owned = {bare, re.sub("ه$", "ت", bare)}  # A feminine ending becomes t before "my" or "her".
        forms = [before + stem + after for before in _ARABIC_BEFORE for stem in owned for after in _ARABIC_AFTER]
        return [article + bare for article in _ARABIC_ARTICLES] + forms
    return [word]


def possible_bare_words(word: str) -> list[str]:
    """What is left if its first letters are particles. They may as well belong to the word, so these are guesses."""
    return _without(word, filter(None, _HEBREW_BEFORE + _ARABIC_BEFORE))


def _without(word: str, particles: Iterable[str]) -> list[str]:
    rests = [word.removeprefix(particle) for particle in particles if word.startswith(particle)]
    return [rest for rest in rests if len(rest) >= SHORTEST_WORD]
