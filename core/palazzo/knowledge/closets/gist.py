"""The rules that pick a room's names and key words.

What a person said tells what a chat was about better than the long answers do, so answers only add weight to it.
"""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import msgspec

from palazzo.base.cleaning import readable
from palazzo.base.stop_words import CALENDAR, COMMON
from palazzo.knowledge.closets import segmentation
from palazzo.search.terms import WORD
from palazzo.store.folding import normalised
from palazzo.store.keywords import UNSPACED, UNSPACED_RUN

RULES = 3  # Raise it when the rules change, and every cached gist is made again.
MAX_NAMES = 8
MAX_WORDS = 24
MAX_WORD_LENGTH = 24

_NOISE = re.compile(r"```.*?(?:```|\Z)|https?://\S+", re.DOTALL)
_ASCII_WORD = re.compile("[A-Za-z0-9]+")
_UPPER = "A-ZÀ-ÖØ-ÞĀ-ŽΑ-ΩА-ЯЁ"
_CAPITALISED = rf"[{_UPPER}][^\W_{UNSPACED}]+"
_NAME = re.compile(rf"{_CAPITALISED}(?: {_CAPITALISED})*")
_OWN = re.compile(r"\b(?:I|[Mm]y|[Ww]e|[Oo]ur)\b|我")
_SENTENCE = re.compile(r"[^.!?\n。！？]+[.!?。！？]?")
_NOT_A_NAME = ("ing", "ly", "ed", "tion", "ment")


class DrawerText(NamedTuple):
    drawer: int
    is_answer: bool
    text: str


class Gist(msgspec.Struct, frozen=True, array_like=True):
    names: tuple[str, ...] = ()  # The most telling first, like `words`.
    words: tuple[str, ...] = ()
    together: tuple[tuple[str, ...], ...] = ()  # The names of each drawer that holds several.
    drawer: int | None = None  # The one that holds most of the words.


def gist_of(drawers: Sequence[DrawerText]) -> Gist:
    texts = {said.drawer: _NOISE.sub(" ", normalised(readable(said.text))) for said in drawers}
    leading = [said.drawer for said in drawers if not said.is_answer] or list(texts)
    if not leading:
        return Gist()
    scores: defaultdict[str, float] = defaultdict(float)
    held: dict[int, dict[str, float]] = {}
    for place, drawer in enumerate(leading):
        held[drawer] = _weighted_words(texts[drawer])
        for word, weight in held[drawer].items():
            scores[word] += weight * (1.5 if place == 0 else 1)
    echoes = Counter(word for drawer in texts if drawer not in held for word in set(_words(texts[drawer])))
    for word in scores:
        scores[word] = math.sqrt(scores[word]) + 0.15 * math.sqrt(echoes[word])
    words = _distinct(sorted(scores, key=lambda word: -scores[word]))
    named = _names([texts[drawer] for drawer in leading])
    counts = Counter(name for names in named for name in names)
    names = tuple(name for name, _ in counts.most_common(MAX_NAMES))
    together = (tuple(name for name in in_drawer if name in names) for in_drawer in named)
    best = max(leading, key=lambda drawer: sum(word in held[drawer] for word in words))
    return Gist(names, words, tuple(group for group in together if len(group) > 1), best)


def stem(word: str) -> str:
    """A word without its common ending: just enough to tell that two forms would say the same on one line."""
    word = word.casefold()
    for ending in ("ing", "ies", "ed", "es", "s", "e", "y"):
        if word.endswith(ending) and len(word) - len(ending) > 2:
            return word[: -len(ending)]
    return word


def _weighted_words(text: str) -> dict[str, float]:
    """A text's words with weights. What people state about themselves counts double, as they ask about it later."""
    weights: dict[str, float] = {}
    for sentence in _SENTENCE.findall(text):
        weight = 2.0 if _OWN.search(sentence) and not sentence.endswith(("?", "？")) else 1.0
        for word in _words(sentence):
            weights[word] = max(weight, weights[word]) + 0.3 if word in weights else weight
    return weights


def _words(text: str) -> list[str]:
    text = text.lower()
    if text.isascii():
        found = _ASCII_WORD.findall(text)
    else:
        found = [word for word in WORD.findall(text) if not UNSPACED_RUN.match(word)]
    words = [w for w in found if w not in COMMON and 2 < len(w) <= MAX_WORD_LENGTH and not w[0].isdigit()]
    return words if text.isascii() else [*words, *segmentation.words_in(text)]


def _distinct(words: list[str]) -> tuple[str, ...]:
    by_stem: dict[str, str] = {}
    for word in words:
        by_stem.setdefault(stem(word), word)
        if len(by_stem) == MAX_WORDS:
            break
    return tuple(by_stem.values())


def _names(texts: list[str]) -> list[list[str]]:
    everything = "\n".join(texts)
    return [list(dict.fromkeys(_names_in(text, everything))) for text in texts]


def _names_in(text: str, room: str) -> Iterator[str]:
    for match in _NAME.finditer(text):
        before = text[max(0, match.start() - 4) : match.start()]
        if before[-1:].isalnum() and not UNSPACED_RUN.match(before[-1]):
            continue  # The middle of a word, as in "iPhone".
        words = match[0].split(" ")
        opens_sentence = before.rstrip(" *_\"'“(")[-1:] in ".!?:\n-#>"
        if opens_sentence and _is_ordinary(words[0], room):
            del words[0]
        is_plain = all(word.lower() in COMMON or word.lower().rstrip("s") in CALENDAR for word in words)
        if not is_plain and len(words) <= 3 and len(name := " ".join(words)) <= 2 * MAX_WORD_LENGTH:
            yield name
    if not text.isascii():
        yield from segmentation.names_in(text)


def _is_ordinary(word: str, room: str) -> bool:
    lower = word.lower()
    return lower in COMMON or (len(word) > 5 and word.endswith(_NOT_A_NAME)) or f" {lower}" in room
