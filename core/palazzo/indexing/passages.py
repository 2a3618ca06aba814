"""Cutting a drawer into the ranges that get a vector each."""

import re
from collections.abc import Callable, Iterator

Span = tuple[int, int]

# Part of a space's name: raising it has every drawer cut again.
RULES_VERSION = 1
PASSAGE_CHARACTERS = 800

# The best place to cut, then the next best.
_BREAKS = tuple(map(re.compile, (r"\n\s*\n", r"\n", r"(?<=[.!?])\s|[。！？]", r"[,;，；]\s?", r"\s")))
_VISIBLE = re.compile(r"\S")


def cut(text: str, fits: Callable[[str], bool]) -> Iterator[Span]:
    """Ranges that cover every visible character, each short enough for the model to read whole."""
    for start, end in _pieces(text, 0, len(text), PASSAGE_CHARACTERS):
        yield from _fitted(text, start, end, fits)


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
