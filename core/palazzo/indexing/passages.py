"""Cutting a drawer into the ranges that get a vector each."""

import re
from collections.abc import Callable, Iterator

Span = tuple[int, int]

# Part of a space's name: raising it has every drawer cut again.
RULES_VERSION = 1
PASSAGE_CHARACTERS = 800
SHORTEST_SENTENCE = 50
SHORTEST_ENDING = 25

# The best place to cut, then the next best.
_BREAKS = tuple(map(re.compile, (r"\n\s*\n", r"\n", r"(?<=[.!?])\s|[。！？]", r"[,;，；]\s?", r"\s")))
_SENTENCE_END = re.compile(r"(?<=[.!?])\s|[。！？]")
_VISIBLE = re.compile(r"\S")


def cut(text: str, by_person: bool, fits: Callable[[str], bool]) -> Iterator[Span]:
    """Ranges that cover every visible character, each short enough for the model to read whole.

    People mention things in passing, which one vector for a whole message would blur. So theirs are cut by sentence.
    """
    stretches = _sentences(text) if by_person and len(text) <= PASSAGE_CHARACTERS else [(0, len(text))]
    for stretch in stretches:
        for start, end in _pieces(text, *stretch, PASSAGE_CHARACTERS):
            yield from _fitted(text, start, end, fits)


def _sentences(text: str) -> Iterator[Span]:
    start, last = 0, len(text.rstrip())
    for found in _SENTENCE_END.finditer(text):
        if found.start() - start >= SHORTEST_SENTENCE and last - found.end() >= SHORTEST_ENDING:
            yield start, found.end()
            start = found.end()
    yield start, len(text)


def _fitted(text: str, start: int, end: int, fits: Callable[[str], bool]) -> Iterator[Span]:
    if end - start < 8 or fits(text[start:end]):
        yield start, end
        return
    for piece in _pieces(text, start, end, (end - start) * 2 // 3):
        yield from _fitted(text, *piece, fits)


def _pieces(text: str, start: int, end: int, longest: int) -> Iterator[Span]:
    while visible := _VISIBLE.search(text, start, end):
        start = visible.start()
        stop = end if end - start <= longest else _last_break(text, start + longest // 2, start + longest)
        yield start, start + len(text[start:stop].rstrip())
        start = stop


def _last_break(text: str, earliest: int, latest: int) -> int:
    for pattern in _BREAKS:
        if ends := [found.end() for found in pattern.finditer(text, earliest, latest)]:
            return ends[-1]
    return latest
