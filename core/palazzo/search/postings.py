"""Where a query's terms occur, read straight from the keyword index. A word that occurs nowhere is taken for an
unfinished word or a typo.
"""

import json
import string
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from palazzo.search.drawer_arrays import Ids, Mask
from palazzo.search.scope import parse_ids
from palazzo.search.terms import COMMON_WORDS, Stemmer, Term
from palazzo.store.database import Store

PLACE_BITS = 26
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
    places: Ids  # Sorted: a drawer's id shifted by PLACE_BITS, plus the place within it.
    titles: Ids
    guessed: bool = False

    @property
    def drawers(self) -> Ids:
        return self.places >> PLACE_BITS

    def __bool__(self) -> bool:
        return bool(len(self.places) or len(self.titles))


class PostingsReader:
    """Only what lies in the scope counts, so nothing hidden from the audience can shape an answer."""

    def __init__(self, store: Store, stemmer: Stemmer, drawers: Mask, rooms: Mask) -> None:
        self._store, self._stemmer, self._drawers, self._rooms = store, stemmer, drawers, rooms

    def read(self, terms: list[Term], is_word: Callable[[str], bool]) -> list[Postings]:
        """One for each term that is not too common, in order. It is empty if the term occurs nowhere.

        What `is_word` vouches for is never corrected: "house" is no slip for "hose".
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
        """The most used word that is one slip away."""
        if len(term.word) not in TYPO_LENGTHS or not term.word.isalpha():
            return None
        # Stemming stretches a slip: "young" is one from "youing", whose stem is "you".
        slips = self._stemmer.stems(_one_slip_from(term.word.lower())).values()
        stems = json.dumps(sorted({stem for stem in slips if len(stem) >= SHORTEST_CORRECTION} - COMMON_WORDS))
        known = self._store.rows(
            "SELECT value FROM json_each(?) WHERE EXISTS (SELECT 1 FROM drawer_occurrences WHERE term = value)"
            " OR EXISTS (SELECT 1 FROM title_occurrences WHERE term = value)",
            stems,
        )
        options = filter(None, (self._between(term, stem, stem, TOO_COMMON, guessed=True) for (stem,) in known))
        return max(options, key=lambda postings: len(postings.places), default=None)

    def _between(self, term: Term, first: str, last: str, limit: int, guessed: bool) -> Postings | None:
        where, bounds = ("term = ?", [first]) if first == last else ("term >= ? AND term <= ?", [first, last])
        sql = f"SELECT (doc << {PLACE_BITS}) + offset AS place FROM drawer_occurrences WHERE {where} LIMIT ?"
        places = parse_ids(self._store.value(f"SELECT group_concat(place) FROM ({sql})", *bounds, limit))
        if len(places) == limit:
            return None
        titles = parse_ids(self._store.value(f"SELECT group_concat(doc) FROM title_occurrences WHERE {where}", *bounds))
        places = places[self._drawers[places >> PLACE_BITS]]
        stem = first if first == last else first + "*"
        return Postings(term, stem, places if first == last else np.sort(places), titles[self._rooms[titles]], guessed)


def _one_slip_from(word: str) -> list[str]:
    """People seldom get the first letter wrong, and changing it mostly gives another real word."""
    letters = sorted(set(string.ascii_lowercase + word))
    slips = [word[1] + word[0] + word[2:]]
    for at in range(1, len(word) + 1):
        head, tail = word[:at], word[at:]
        slips += [head + tail[1:], head + tail[1:2] + tail[:1] + tail[2:]]
        slips += [head + letter + rest for letter in letters for rest in (tail, tail[1:])]
    return slips
