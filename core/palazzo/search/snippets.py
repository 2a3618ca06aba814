"""The part of a drawer that a hit shows, and the words to highlight in it."""

import re
from bisect import bisect_left
from itertools import islice

from palazzo.search.postings import Postings
from palazzo.search.terms import LETTER, Stemmer
from palazzo.store.folding import EMOJI, INVISIBLE, LINE_END_HYPHEN, folded
from palazzo.store.keywords import LEFT_OUT, in_order

Span = tuple[int, int]
Match = tuple[int, int, str]  # A range, and the stem that it holds.

WHOLE_CHARACTERS = 1200
SNIPPET_CHARACTERS = 800
LEAD_CHARACTERS = 120
BEST_PART_CHARACTERS = 300
MOST_MATCHES = 20_000

_WORD = re.compile(f"{LETTER}+(?:[{INVISIBLE}]+{LETTER}+)*")
_LINE_END_HYPHEN = re.compile(LINE_END_HYPHEN)
_BROKEN_WORD = re.compile(f"(?<!{LETTER}){LETTER}{{1,40}}{LINE_END_HYPHEN}{LETTER}{{1,40}}")
_BREAK = re.compile(r"\n|(?<=[.!?。！？])\s*")
# Not after a list's number, nor inside a decimal or an address.
SENTENCE_BREAK = re.compile(r"\n\s{0,9}|(?<=\D[.!?])\s{1,9}|(?<=[。！？])")
_SPACE = re.compile(r"\s")


class Highlighter:
    def __init__(self, found: list[Postings], stemmer: Stemmer) -> None:
        self._stemmer = stemmer
        self._stems: dict[str, str] = {}
        present = [postings for postings in found if len(postings.positions)]
        # Unspaced text and emoji are sought as they are, and other words by their stems.
        as_typed = {p.term.word for p in present if p.term.is_unspaced or EMOJI.match(p.term.word)}
        self._whole = {stem for postings in present if postings.term.word not in as_typed for stem in postings.stems}
        self._starts = tuple(stem[:-1] for stem in self._whole if stem.endswith("*"))
        self._beginnings = tuple(map(_beginning, self._whole))
        self._sought = (*self._beginnings, *as_typed)
        self._as_typed = re.compile(f"(?=({'|'.join(map(re.escape, as_typed))}))") if as_typed else None

    def snippet(self, text: str, closest: Span | None) -> tuple[Span, list[Span]]:
        """The range to show, and highlights within it. `closest` is the passage nearest in meaning."""
        matches = self._matches(text)
        start, end = 0, len(text)
        if len(text) > WHOLE_CHARACTERS:
            start, end = _best_window(text, matches, closest)
        return (start, end), _highlights(matches, start, end)

    def highlights(self, text: str) -> list[Span]:
        return _highlights(self._matches(text), 0, len(text))

    def likely_words(self, text: str) -> list[str]:
        """The starts of the query's words that occur in a text. It is quick, and may name one that is not there."""
        lowered = text.lower() if text.isascii() else folded(text).lower()
        return [word for word in self._sought if word in lowered]

    def stems_in(self, text: str) -> set[str]:
        return {stem for _, _, stem in self._matches(text)}

    def best_part(self, text: str, closest: Span | None) -> Span:
        """The few sentences that match best, from the start of the first."""
        matches = self._matches(text)
        start, end = _best_window(text, matches, closest) if len(text) > WHOLE_CHARACTERS else (0, len(text))
        inside = [match for match in matches if start <= match[0] < end]
        if not inside:
            return start, end
        anchor = max((first for first, _, _ in inside), key=lambda at: _variety(inside, at, at + BEST_PART_CHARACTERS))
        lead = max(anchor - LEAD_CHARACTERS, start)
        breaks = list(SENTENCE_BREAK.finditer(text, lead, anchor))
        opening = breaks[-1] if breaks else _SPACE.search(text, lead, anchor) if lead > start else None
        return opening.end() if opening else lead, min(anchor + BEST_PART_CHARACTERS, len(text))

    def own_piece(self, text: str, own_words: str) -> Span:
        """Of a message in which Palazzo's output was pasted, the stretch of its own words that matches best."""
        pieces = [piece.strip() for piece in own_words.split(LEFT_OUT) if piece.strip()] or [""]
        piece = max(pieces, key=lambda piece: (len(self.snippet(piece, None)[1]), len(piece)))
        start = 0 if text.startswith(piece) else text.rfind(piece)
        return start, start + len(piece)

    def _matches(self, text: str) -> list[Match]:
        matches = self._words(_WORD, text) if self._whole else []
        if self._whole and _LINE_END_HYPHEN.search(text):
            matches += self._words(_BROKEN_WORD, text)
        if self._as_typed:
            matches += [(*found.span(1), found[1]) for found in islice(self._as_typed.finditer(text), MOST_MATCHES)]
        return sorted(matches)

    def _words(self, pattern: re.Pattern[str], text: str) -> list[Match]:
        spelled = {
            word: (word if word.isascii() and word.isalnum() else in_order(word)) for word in set(pattern.findall(text))
        }
        likely = [word for word in spelled.values() if word.lower().startswith(self._beginnings)]
        if unknown := [word for word in likely if word not in self._stems]:
            self._stems |= dict.fromkeys(unknown, "") | self._stemmer.stems(unknown)
        stems = {word: stem for word in likely if (stem := self._stems[word])}
        wanted = {word: stem for word, stem in stems.items() if stem in self._whole or stem.startswith(self._starts)}
        found = (word for word in pattern.finditer(text) if spelled[word[0]] in wanted)
        return [(*word.span(), wanted[spelled[word[0]]]) for word in islice(found, MOST_MATCHES)] if wanted else []


def _beginning(stem: str) -> str:
    """What every word with this stem starts with. A stem may end otherwise than its words do: "happi"."""
    return stem[:-1] if stem.endswith(("*", "i", "e")) and len(stem) > 2 else stem


def _highlights(matches: list[Match], start: int, end: int) -> list[Span]:
    highlights: list[Span] = []
    for first, last, _ in matches:
        if start <= first and last <= end:
            joins = highlights and first - start <= highlights[-1][1]
            earlier = highlights.pop() if joins else (first - start, 0)
            highlights.append((earlier[0], max(earlier[1], last - start)))
    return highlights


def _variety(matches: list[Match], start: int, end: int) -> int:
    """How many different words of the query start in this range."""
    return len({stem for _, _, stem in matches[bisect_left(matches, (start,)) : bisect_left(matches, (end,))]})


def _best_window(text: str, matches: list[Match], closest: Span | None) -> Span:
    """The stretch with most different query words. On a tie, the passage closest in meaning."""
    reach = SNIPPET_CHARACTERS - 2 * LEAD_CHARACTERS
    anchor = max((first for first, _, _ in matches), key=lambda at: _variety(matches, at, at + reach), default=0)
    if closest and _variety(matches, *closest) >= _variety(matches, anchor, anchor + reach):
        return closest
    lead = max(anchor - LEAD_CHARACTERS, 0)
    opening = lead and (_BREAK.search(text, lead, anchor) or _SPACE.search(text, lead, anchor))
    start = opening.end() if opening else lead
    closing = _SPACE.search(text, start + SNIPPET_CHARACTERS, start + SNIPPET_CHARACTERS + LEAD_CHARACTERS)
    return start, closing.start() if closing else min(start + SNIPPET_CHARACTERS, len(text))
