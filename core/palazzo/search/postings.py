"""Where a query's terms occur, read from the keyword index. An unknown word is tried as a prefix or a typo."""

import json
import string
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from palazzo.search.drawer_arrays import Ids, Mask, parse_ids
from palazzo.search.particles import joined_forms, possible_bare_words
from palazzo.search.terms import COMMON_WORDS, WORD, Stemmer, Term, words_of
from palazzo.store.database import Store
from palazzo.store.folding import folded
from palazzo.store.keywords import INDEXED
from palazzo.store.parameters import LISTED, id_list

POSITION_BITS = 26
# A term with more occurrences says little and costs much, so it counts only when no other does.
TOO_COMMON = 60_000
SHORTEST_UNFINISHED = 3
TYPO_LENGTHS = range(5, 25)
MOST_TYPOS = 3
SHORTEST_CORRECTION = 4
READ_FOR_SPELLING = 5

_LAST_CHARACTER = "\U0010ffff"


@dataclass(frozen=True, slots=True)
class Postings:
    term: Term
    stems: tuple[str, ...]  # What was sought for it. One that ends in "*" is the start of words.
    positions: Ids  # Sorted: a drawer's id shifted by POSITION_BITS, plus the word's position in it.
    titles: Ids
    guessed: bool = False
    correction: str | None = None  # For a typo: the word as the palace spells it.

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
            guess = self._bare(term) or (self._unfinished(term) if term is terms[-1] else None)
            found[index] = guess or (None if is_word(term.word) else self._corrected(term)) or found[index]
        return found

    def _exact(self, term: Term, limit: int) -> Postings | None:
        is_one_character = term.is_unspaced and len(term.word) == 1
        return self._read(term, [term.stem + "*"] if is_one_character else joined_forms(term.stem), limit)

    def _bare(self, term: Term) -> Postings | None:
        forms = [form for word in possible_bare_words(term.stem) for form in joined_forms(word)]
        return self._read(term, forms, TOO_COMMON, guessed=True) if forms else None

    def _unfinished(self, term: Term) -> Postings | None:
        if len(term.word) < SHORTEST_UNFINISHED:
            return None
        return self._read(term, [min(term.stem, folded(term.word).lower(), key=len) + "*"], TOO_COMMON, guessed=True)

    def _corrected(self, term: Term) -> Postings | None:
        """The postings of the most frequent word that is one edit away."""
        if len(term.word) not in TYPO_LENGTHS or not term.word.isalpha():
            return None
        edits = self._stemmer.stems(_one_edit_from(folded(term.word).lower()))
        stems = json.dumps(sorted({stem for stem in edits.values() if len(stem) >= SHORTEST_CORRECTION} - COMMON_WORDS))
        known = self._store.rows(
            "SELECT value FROM json_each(?) WHERE EXISTS (SELECT 1 FROM drawer_occurrences WHERE term = value)"
            " OR EXISTS (SELECT 1 FROM title_occurrences WHERE term = value)",
            stems,
        )
        options = filter(None, (self._read(term, [stem], TOO_COMMON, guessed=True) for (stem,) in known))
        for postings in sorted(options, key=lambda postings: -len(postings.positions)):
            # Stemming widens an edit: "young" is one edit from "youing", whose stem is "you".
            for word in self._words_around(postings):
                if edits.get(folded(word).lower()) in postings.stems:
                    return replace(postings, correction=word if term.word[0].isupper() else word.lower())
        return None

    def _words_around(self, postings: Postings) -> list[str]:
        """The words of some of the drawers and titles that have the term."""
        drawers = np.unique(postings.drawers)
        some = drawers[:: max(len(drawers) // READ_FOR_SPELLING, 1)].tolist()
        titles = f"SELECT title FROM rooms WHERE id IN {LISTED} LIMIT {READ_FOR_SPELLING}"
        rows = self._store.rows(f"{INDEXED} AND id IN {LISTED}", id_list(some))
        rows += self._store.rows(titles, id_list(postings.titles.tolist()))
        return list(dict.fromkeys(word for *_, text in rows for word in words_of(text)))

    def _read(self, term: Term, stems: list[str], limit: int, guessed: bool = False) -> Postings | None:
        where, bounds = "term IN (SELECT value FROM json_each(?))", [json.dumps(stems)]
        if stems[0].endswith("*"):
            where, bounds = "term >= ? AND term <= ?", [stems[0][:-1], stems[0][:-1] + _LAST_CHARACTER]
        sql = f"SELECT (doc << {POSITION_BITS}) + offset AS at FROM drawer_occurrences WHERE {where} LIMIT ?"
        positions = parse_ids(self._store.value(f"SELECT group_concat(at) FROM ({sql})", *bounds, limit))
        if len(positions) == limit:
            return None
        titles = parse_ids(self._store.value(f"SELECT group_concat(doc) FROM title_occurrences WHERE {where}", *bounds))
        positions = np.sort(positions[self._drawers[positions >> POSITION_BITS]], kind="stable")
        return Postings(term, tuple(stems), positions, titles[self._rooms[titles]], guessed)


def corrected(text: str, found: list[Postings]) -> str:
    """The text with the words that were read as typos spelled as the palace spells them."""
    corrections = {postings.term.word: postings.correction for postings in found if postings.correction}
    return WORD.sub(lambda word: corrections.get(word[0], word[0]), text)


def _one_edit_from(word: str) -> list[str]:
    """Every spelling one edit away. The first letter stays, or is swapped: people seldom get it wrong."""
    letters = sorted(set(string.ascii_lowercase + word))
    edits = [word[1] + word[0] + word[2:]]
    for at in range(1, len(word) + 1):
        head, tail = word[:at], word[at:]
        edits += [head + tail[1:], head + tail[1:2] + tail[:1] + tail[2:]]
        edits += [head + letter + rest for letter in letters for rest in (tail, tail[1:])]
    return edits
