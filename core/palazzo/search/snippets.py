"""The part of a drawer that a hit shows, and the words to highlight in it."""

import re
import unicodedata
from bisect import bisect_left
from itertools import islice

from palazzo.search.postings import Postings
from palazzo.search.terms import Stemmer
from palazzo.store.keywords import UNSPACED

Span = tuple[int, int]

WHOLE_CHARACTERS = 1200
SNIPPET_CHARACTERS = 800
LEAD_CHARACTERS = 120
MOST_MATCHES = 20_000

_LETTER = rf"[^\W_{UNSPACED}]"
_BREAK = re.compile(r"\n|(?<=[.!?。！？])\s*")
_SPACE = re.compile(r"\s")


class _Unaccented(dict[int, int]):
    """For `str.translate`: a character without its accent or width, and always one for one."""

    def __missing__(self, code: int) -> int:
        base = ord(unicodedata.normalize("NFKD", chr(code))[0])
        self[code] = base if base < 0x250 else code
        return self[code]


class Highlighter:
    def __init__(self, found: list[Postings], stemmer: Stemmer) -> None:
        self._stemmer = stemmer
        self._unaccented = _Unaccented()
        stems = [postings for postings in found if len(postings.positions)]
        self._whole = {postings.stem for postings in stems}
        self._starts = tuple(postings.stem[:-1] for postings in stems if postings.stem.endswith("*"))
        # A stem may end otherwise than its words do ("happi"), so it is sought without its last letter, then checked.
        spaced = [re.escape(_search_prefix(postings.stem)) for postings in stems if not postings.term.is_unspaced]
        unspaced = [re.escape(postings.term.word) for postings in stems if postings.term.is_unspaced]
        self._words = re.compile(rf"(?<!{_LETTER})(?:{'|'.join(spaced)}){_LETTER}{{0,40}}", re.I) if spaced else None
        self._pairs = re.compile(f"(?=({'|'.join(unspaced)}))") if unspaced else None

    def snippet(self, text: str, closest: Span | None) -> tuple[Span, list[Span]]:
        """The range to show, and highlights within it. `closest` is the passage nearest in meaning."""
        matches = self._matches(text)
        start, end = 0, len(text)
        if len(text) > WHOLE_CHARACTERS:
            start, end = _best_window(text, matches, closest)
        highlights: list[Span] = []
        for first, last, _ in matches:
            if start <= first and last <= end:
                joins = highlights and first - start <= highlights[-1][1]
                highlights.append((highlights.pop()[0] if joins else first - start, last - start))
        return (start, end), highlights

    def _matches(self, text: str) -> list[tuple[int, int, str]]:
        matches = []
        if self._words:
            plain = text if text.isascii() else text.translate(self._unaccented)
            words = list(islice(self._words.finditer(plain), MOST_MATCHES))
            stems = self._stemmer.stems(word[0] for word in words)
            for word in words:
                if (stem := stems.get(word[0], "")) in self._whole or stem.startswith(self._starts):
                    matches.append((*word.span(), stem))
        if self._pairs:
            matches += [(*pair.span(1), pair[1]) for pair in islice(self._pairs.finditer(text), MOST_MATCHES)]
        return sorted(matches)


def _search_prefix(stem: str) -> str:
    return stem[:-1] if stem.endswith(("*", "i", "e")) and len(stem) > 2 else stem


def _best_window(text: str, matches: list[tuple[int, int, str]], closest: Span | None) -> Span:
    """The stretch with most different query words. On a tie, the passage closest in meaning."""
    starts = [first for first, _, _ in matches]

    def variety(start: int, end: int) -> int:
        return len({stem for _, _, stem in matches[bisect_left(starts, start) : bisect_left(starts, end)]})

    reach = SNIPPET_CHARACTERS - 2 * LEAD_CHARACTERS
    anchor = max(starts, key=lambda start: variety(start, start + reach), default=0)
    if closest and variety(*closest) >= variety(anchor, anchor + reach):
        return closest
    lead = max(anchor - LEAD_CHARACTERS, 0)
    opening = lead and (_BREAK.search(text, lead, anchor) or _SPACE.search(text, lead, anchor))
    start = opening.end() if opening else lead
    closing = _SPACE.search(text, start + SNIPPET_CHARACTERS, start + SNIPPET_CHARACTERS + LEAD_CHARACTERS)
    return start, closing.start() if closing else min(start + SNIPPET_CHARACTERS, len(text))
