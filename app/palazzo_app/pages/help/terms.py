"""Cutting English and Chinese into the terms by which Help is searched."""

import re
from collections.abc import Iterator
from typing import NamedTuple

# Words that any question has, and that say nothing of the task.
_STOP_WORDS = re.compile(
    "a|about|all|am|an|and|any|are|as|at|be|but|by|can|could|did|do|does|for|from|get|had|has|have|how|i|if|in|into|is|"
    "it|its|just|me|my|need|of|on|or|our|please|should|so|some|that|the|their|them|there|these|this|to|want|was|we|"
    "what|when|which|will|with|would|you|your|palazzo|[a-z]"
)
_CHINESE_STOP_WORDS = re.compile("怎么样|怎么办|怎么|怎样|如何|为什么|什么|可以|能否|一个|一下|[我你的了吗呢想把请]")
_WORD = re.compile(r"([\u3400-\u9fff]+)|[^\W_\u3400-\u9fff]+")
_ENDINGS = (("ies", "y"), ("ied", "y"), ("ing", ""), ("ion", ""), ("ed", ""), ("ly", ""), ("ss", "ss"), ("s", ""))
LEAST_STEM = 3


class Term(NamedTuple):
    text: str
    start: int
    end: int


def terms_in(text: str) -> Iterator[Term]:
    """The stem of each English word, and each pair of Chinese characters."""
    spaced = _CHINESE_STOP_WORDS.sub(lambda found: " " * len(found[0]), text)
    for found in _WORD.finditer(spaced):
        start, end = found.span()
        if found[1]:
            for first in range(start, max(start + 1, end - 1)):
                last = min(first + 2, end)
                yield Term(text[first:last], first, last)
        elif not _STOP_WORDS.fullmatch(word := found[0].casefold()):
            yield Term(_stem(word), start, end)


def _stem(word: str) -> str:
    """Gives a word's forms one spelling: erase, erases, erased and erasing are all “eras”."""
    for ending, instead in _ENDINGS:
        if word.endswith(ending) and len(stem := word.removesuffix(ending) + instead) >= LEAST_STEM:
            word = stem if stem.endswith("ss") or ending != "s" else _stem(stem)
            break
    if len(word) > LEAST_STEM and word[-1] in ("e", word[-2]):
        return word[:-1]
    return word
