"""Gathering candidates from words, meaning and time, and measuring each of them on every signal."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from palazzo.indexing.semantic_index import Closeness
from palazzo.search.bm25 import KeywordScores
from palazzo.search.drawer_arrays import KINDS, SHORT_CHARACTERS, DrawerArrays, Ids, Mask, Scores
from palazzo.search.query_hints import QueryHints

# Up to this many drawers, all are candidates.
SMALL_SCOPE = 1500
CANDIDATES = 150
CANDIDATE_ROOMS = 30

Signals = dict[str, Scores]


@dataclass(frozen=True, slots=True)
class Features:
    drawers: Ids  # Sorted. Every array here follows it.
    signals: Signals
    spans: NDArray[np.int32] | None  # Each drawer's closest passage; None if meaning played no part.


def candidates(
    arrays: DrawerArrays, scope: Mask, keywords: KeywordScores, exact: Scores, hints: QueryHints, near: Ids, limit: int
) -> Ids:
    in_scope = np.flatnonzero(scope)
    if len(in_scope) <= SMALL_SCOPE:
        return in_scope
    count = max(CANDIDATES, 3 * limit)
    rooms = arrays.room[in_scope]
    words = keywords.drawer[in_scope] + exact[in_scope]
    by_room = keywords.room + keywords.room_own + 2 * keywords.title
    overall = words + by_room[rooms]
    chosen = [near, _best(in_scope, words, count), _best(in_scope, overall, 2 * count)]
    # One long room can fill the lists above, so the best drawers of many rooms join them.
    leaders = (overall > 0) & (overall >= _room_best(arrays, rooms, overall)[rooms])
    _, first = np.unique(rooms[leaders], return_index=True)
    chosen.append(_best(in_scope[leaders][first], overall[leaders][first], max(CANDIDATE_ROOMS, 2 * limit)))
    if hints.dates.periods:
        chosen.append(_best(in_scope, hints.nearness(arrays.time[in_scope]) * (overall + 0.1), 2 * count))
    if hints.speakers:
        chosen.append(_best(in_scope, hints.speakers_rooms[rooms] * overall, count))
    if hints.wings:
        chosen.append(_best(in_scope, hints.in_named_wing(arrays, in_scope) * overall, count))
    found = np.concatenate(chosen)
    found = np.unique(np.concatenate([found, arrays.previous[found], arrays.next[found]]))
    return found[scope[found]]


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
        "room_own_words": keywords.room_own[rooms],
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
        "substance": np.log(arrays.length[drawers].clip(20, 300) / 300),
        "aside": (~arrays.speech[drawers] & (arrays.kind[drawers] != KINDS.index("attachment"))).astype(float),
        "abandoned": (~arrays.current[drawers]).astype(float),
    }


def meaning_signals(arrays: DrawerArrays, drawers: Ids, closeness: Closeness, words: Scores) -> Signals:
    cosine = _estimate_missing(closeness.cosine.astype(float), words)
    rooms, usual = arrays.room[drawers], float(np.median(cosine))

    def at(neighbours: Ids) -> Scores:
        indices = np.searchsorted(drawers, neighbours).clip(max=len(drawers) - 1)
        return np.where(drawers[indices] == neighbours, cosine[indices], (cosine + usual) / 2)

    own = np.where(arrays.by_person[drawers], cosine, cosine - 0.15)
    return {
        "meaning": cosine,
        "meaning_throughout": np.where(np.isnan(closeness.mean_cosine), cosine, closeness.mean_cosine),
        "meaning_before": at(arrays.previous[drawers]),
        "meaning_after": at(arrays.next[drawers]),
        "meaning_best_in_room": _room_best(arrays, rooms, cosine)[rooms],
        "own_meaning_best_in_room": _room_best(arrays, rooms, own)[rooms],
    }


def _estimate_missing(cosine: Scores, words: Scores) -> Scores:
    """Fill in the cosine of drawers that have no vector yet, from how well their words match."""
    known = ~np.isnan(cosine)
    usual = float(np.median(cosine[known]))
    return np.where(known, cosine, usual + words * (cosine[known].max() - usual))


def _room_best(arrays: DrawerArrays, rooms: Ids, values: Scores) -> Scores:
    best = np.full(len(arrays.wing_of_room), -np.inf)
    np.maximum.at(best, rooms, values)
    return best


def _best(ids: Ids, scores: Scores, count: int) -> Ids:
    positive = np.flatnonzero(scores > 0)
    if len(positive) > count:
        positive = positive[np.argpartition(-scores[positive], count)[:count]]
    return ids[positive]
