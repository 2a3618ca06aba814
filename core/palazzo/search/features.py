"""Measuring each candidate on every signal."""

from dataclasses import dataclass
from functools import reduce
from typing import Any

import numpy as np
from numpy.typing import NDArray

from palazzo.indexing.semantic_index import Closeness
from palazzo.models.embedder import Vectors
from palazzo.search.bm25 import KeywordScores
from palazzo.search.drawer_arrays import KINDS, SHORT_CHARACTERS, DrawerArrays, Ids, Scores
from palazzo.search.query_hints import QueryHints

# The longer a room, the likelier it holds a query's words by chance. That is allowed for between these lengths.
BRIEF_ROOM, LONG_ROOM = 2_000, 20_000
# A room longer than this, such as years of a messenger chat, is about many things, which its own vectors blur.
MANY_SUBJECTS = 50_000
# How far a room's vectors usually lie below its best passage, when it is the one sought.
BELOW_BEST_PASSAGE = 0.15

Signals = dict[str, Scores]


@dataclass(frozen=True, slots=True)
class Features:
    drawers: Ids  # Sorted. Every array here follows it.
    signals: Signals
    spans: NDArray[np.int32] | None  # Each drawer's closest passage; None if meaning played no part.


def weighted(signals: Signals, weights: dict[str, float]) -> Scores:
    return np.array(list(weights.values())) @ np.stack([signals[name] for name in weights])


def word_signals(arrays: DrawerArrays, drawers: Ids, keywords: KeywordScores, exact: Scores) -> Signals:
    rooms = arrays.room[drawers]
    before, after = arrays.previous[drawers], arrays.next[drawers]
    follows_short = (before > 0) & (arrays.length[before] < SHORT_CHARACTERS)
    two_away = keywords.drawer[arrays.previous[before]] + keywords.drawer[arrays.next[after]]
    return {
        "words": keywords.drawer[drawers],
        "words_before": keywords.drawer[before] * follows_short,
        "words_asked": keywords.drawer[before] * arrays.asks[before],
        "words_after": keywords.drawer[after],
        "words_nearby": two_away * (follows_short & (arrays.length[drawers] < SHORT_CHARACTERS)),
        "covered": keywords.covered[drawers],
        "together": keywords.together[drawers],
        "room_words": keywords.room[rooms],
        "room_covered": keywords.room_covered[rooms],
        "title": keywords.title[rooms] ** 2,
        "exact": exact[drawers],
    }


def context_signals(arrays: DrawerArrays, drawers: Ids, hints: QueryHints) -> Signals:
    by_person, before = arrays.by_person[drawers], arrays.previous[drawers]
    return {
        "time": hints.nearness(arrays.time[drawers]),
        "named_speaker": np.isin(arrays.speaker[drawers], hints.speakers).astype(float),
        "named_in_room": hints.speakers_rooms[arrays.room[drawers]].astype(float),
        "named_wing": hints.in_named_wing(arrays, drawers).astype(float),
        "asked_side": (
            by_person * float(hints.about_self) + arrays.by_assistant[drawers] * float(hints.about_assistant)
        ),
        "personal": arrays.personal[drawers] * float(hints.about_self or bool(hints.speakers)),
        "statement": (~arrays.asks[drawers]).astype(float),
        "opening": ((before == 0).astype(float) + (arrays.previous[before] == 0) / 2) * arrays.in_thread[drawers],
        "room_brevity": np.log(BRIEF_ROOM / arrays.room_length[arrays.room[drawers]].clip(BRIEF_ROOM, LONG_ROOM)),
        "aside": (~arrays.speech[drawers] & (arrays.kind[drawers] != KINDS.index("attachment"))).astype(float),
        "abandoned": (~arrays.current[drawers]).astype(float),
    }


def meaning_signals(
    arrays: DrawerArrays, drawers: Ids, closeness: Closeness, of_rooms: Vectors, words: Scores
) -> Signals:
    """`of_rooms` has the cosines of every room's title, opening and content."""
    rooms = arrays.room[drawers]
    title, opening, content = of_rooms[:, rooms].astype(float)
    cosine = _estimate_missing(closeness.cosine.astype(float), opening, words)
    usual, best_in_room = float(np.median(cosine)), room_best(arrays, rooms, cosine)[rooms]
    content = _first_known(content, opening, best_in_room)
    floor = np.where(arrays.room_length[rooms] > MANY_SUBJECTS, best_in_room - BELOW_BEST_PASSAGE, -np.inf)

    def at(neighbours: Ids) -> Scores:
        indices = np.searchsorted(drawers, neighbours).clip(max=len(drawers) - 1)
        return np.where(drawers[indices] == neighbours, cosine[indices], (cosine + usual) / 2)

    own = np.where(arrays.by_person[drawers], cosine, cosine - 0.15)
    return {
        "meaning": cosine,
        "meaning_throughout": _first_known(closeness.mean_cosine, cosine),
        "meaning_before": at(arrays.previous[drawers]),
        "meaning_after": at(arrays.next[drawers]),
        "meaning_best_in_room": best_in_room,
        "own_meaning_best_in_room": room_best(arrays, rooms, own)[rooms],
        "title_meaning": np.maximum(_first_known(title, content), floor),
        "opening_meaning": np.maximum(_first_known(opening, content), floor),
        "content_meaning": np.maximum(content, floor),
    }


def _estimate_missing(cosine: Scores, opening: Scores, words: Scores) -> Scores:
    """Fill in the cosine of drawers that have no vector yet, from their room's opening and their words' match."""
    known = _first_known(cosine, opening)
    usual, best = np.nanmedian(known), np.nanmax(known)
    floor = np.nan_to_num(opening, nan=usual)
    return _first_known(cosine, floor + words * (best - floor))


def _first_known(*choices: NDArray[Any]) -> Scores:
    return reduce(lambda known, other: np.where(np.isnan(known), other, known), choices)


def room_best(arrays: DrawerArrays, rooms: Ids, values: Scores) -> Scores:
    best = np.full(len(arrays.wing_of_room), -np.inf)
    np.maximum.at(best, rooms, values)
    return best
