"""Where a query's terms occur, read from the keyword index. An unknown word is tried as a prefix or a typo."""

import json
import string
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from palazzo.search.drawer_arrays import Ids, Mask
from palazzo.search.scope import parse_ids
from palazzo.search.terms import COMMON_WORDS, Stemmer, Term
from palazzo.store.database import Store

POSITION_BITS = 26
# A term with more occurrences says little and costs much, so it counts only when no other does.
TOO_COMMON = 60_000
SHORTEST_UNFINISHED = 3
TYPO_LENGTHS = range(5, 25)
MOST_TYPOS = 3
SHORTEST_CORRECTION = 4

_LAST_CHARACTER = "\U0010ffff"


@dataclass(frozen=True, slots=True)
class Postings:
    term: Term
    stem: str  # What was found for it, ending in "*" if that is the start of words.
    positions: Ids  # Sorted: a drawer's id shifted by POSITION_BITS, plus the word's position in it.
    titles: Ids
    guessed: bool = False

    @property
    def drawers(self) -> Ids:
        return self.positions >> POSITION_BITS

    def __bool__(self) -> bool:
        return bool(len(self.positions) or len(self.titles))


class PostingsReader:
    """Reads postings within a scope only, so that nothing hidden from the audience can shape an answer."""

    def __init__(self, store: Store, stemmer: Stemmer, drawers: Mask, rooms: Mask) -> None:
        self._store, self._stemmer, self._drawers, self._rooms = store, stemmer, drawers, rooms

    def read(self, terms: list[Term], is_word: Callable[[str], bool]) -> list[Postings]:
        """The postings of each term that is not too common, in order. They are empty if the term occurs nowhere.

        A real word, by `is_word`, is never corrected: "house" is not a typo for "hose".
        """
        found = [postings for term in terms if (postings := self._exact(term, TOO_COMMON)) is not None]
        if not any(found):
            found = [postings for term in terms if (postings := self._exact(term, -1)) is not None]
        unknown = [index for index, postings in enumerate(found) if not postings and not postings.term.is_unspaced]
        for index in unknown[:MOST_TYPOS]:
            term = found[index].term
            unfinished = self._unfinished(term) if term is terms[-1] else None
            corrected = None if unfinished or is_word(term.word) else self._corrected(term)
            found[index] = unfinished or corrected or found[index]
        return found

    def _exact(self, term: Term, limit: int) -> Postings | None:
        is_one_character = term.is_unspaced and len(term.word) == 1
        last = term.stem + _LAST_CHARACTER if is_one_character else term.stem
        return self._between(term, term.stem, last, limit, guessed=False)

    def _unfinished(self, term: Term) -> Postings | None:
        if len(term.word) < SHORTEST_UNFINISHED:
            return None
        start = min(term.stem, term.word.lower(), key=len)
        return self._between(term, start, start + _LAST_CHARACTER, TOO_COMMON, guessed=True)

    def _corrected(self, term: Term) -> Postings | None:
        """The postings of the most frequent word that is one edit away."""
        if len(term.word) not in TYPO_LENGTHS or not term.word.isalpha():
            return None
        # Stemming widens an edit: "young" is one edit from "youing", whose stem is "you".
        edits = self._stemmer.stems(_one_edit_from(term.word.lower())).values()
        stems = json.dumps(sorted({stem for stem in edits if len(stem) >= SHORTEST_CORRECTION} - COMMON_WORDS))
        known = self._store.rows(
            "SELECT value FROM json_each(?) WHERE EXISTS (SELECT 1 FROM drawer_occurrences WHERE term = value)"
            " OR EXISTS (SELECT 1 FROM title_occurrences WHERE term = value)",
            stems,
        )
        options = filter(None, (self._between(term, stem, stem, TOO_COMMON, guessed=True) for (stem,) in known))
        return max(options, key=lambda postings: len(postings.positions), default=None)

    def _between(self, term: Term, first: str, last: str, limit: int, guessed: bool) -> Postings | None:
        where, bounds = ("term = ?", [first]) if first == last else ("term >= ? AND term <= ?", [first, last])
        sql = f"SELECT (doc << {POSITION_BITS}) + offset AS at FROM drawer_occurrences WHERE {where} LIMIT ?"
        positions = parse_ids(self._store.value(f"SELECT group_concat(at) FROM ({sql})", *bounds, limit))
        if len(positions) == limit:
            return None
        titles = parse_ids(self._store.value(f"SELECT group_concat(doc) FROM title_occurrences WHERE {where}", *bounds))
        positions = positions[self._drawers[positions >> POSITION_BITS]]
        stem, positions = (first, positions) if first == last else (first + "*", np.sort(positions))
        return Postings(term, stem, positions, titles[self._rooms[titles]], guessed)


def _one_edit_from(word: str) -> list[str]:
    """Every spelling one edit away. The first letter stays, or is swapped: people seldom get it wrong."""
    letters = sorted(set(string.ascii_lowercase + word))
    edits = [word[1] + word[0] + word[2:]]
    for at in range(1, len(word) + 1):
        head, tail = word[:at], word[at:]
        edits += [head + tail[1:], head + tail[1:2] + tail[:1] + tail[2:]]
        edits += [head + letter + rest for letter in letters for rest in (tail, tail[1:])]
    return edits
