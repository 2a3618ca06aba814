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
    layout: DrawerArrays, scope: Mask, wording: KeywordScores, exact: Scores, clues: QueryHints, near: Ids, limit: int
) -> Ids:
    in_scope = np.flatnonzero(scope)
    if len(in_scope) <= SMALL_SCOPE:
        return in_scope
    count = max(CANDIDATES, 3 * limit)
    rooms = layout.room[in_scope]
    words = wording.drawer[in_scope] + exact[in_scope]
    by_room = wording.room + wording.room_own + 2 * wording.title
    overall = words + by_room[rooms]
    chosen = [near, _best(in_scope, words, count), _best(in_scope, overall, 2 * count)]
    # One long room can fill the lists above, so the best drawers of many rooms join them.
    leaders = (overall > 0) & (overall >= _room_best(layout, rooms, overall)[rooms])
    _, first = np.unique(rooms[leaders], return_index=True)
    chosen.append(_best(in_scope[leaders][first], overall[leaders][first], max(CANDIDATE_ROOMS, 2 * limit)))
    if clues.dates.periods:
        chosen.append(_best(in_scope, clues.nearness(layout.time[in_scope]) * (overall + 0.1), 2 * count))
    if clues.speakers:
        chosen.append(_best(in_scope, clues.speakers_rooms[rooms] * overall, count))
    if clues.wings:
        chosen.append(_best(in_scope, clues.in_named_wing(layout, in_scope) * overall, count))
    found = np.concatenate(chosen)
    found = np.unique(np.concatenate([found, layout.previous[found], layout.next[found]]))
    return found[scope[found]]


def word_signals(layout: DrawerArrays, drawers: Ids, wording: KeywordScores, exact: Scores) -> Signals:
    rooms = layout.room[drawers]
    before, after = layout.previous[drawers], layout.next[drawers]
    follows_short = (before > 0) & (layout.length[before] < SHORT_CHARACTERS)
    two_away = wording.drawer[layout.previous[before]] + wording.drawer[layout.next[after]]
    return {
        "words": wording.drawer[drawers],
        "words_before": wording.drawer[before] * follows_short,
        "words_asked": wording.drawer[before] * layout.asks[before],
        "words_after": wording.drawer[after],
        "words_nearby": two_away * (follows_short & (layout.length[drawers] < SHORT_CHARACTERS)),
        "covered": wording.covered[drawers],
        "together": wording.together[drawers],
        "room_words": wording.room[rooms],
        "room_own_words": wording.room_own[rooms],
        "room_covered": wording.room_covered[rooms],
        "title": wording.title[rooms] ** 2,
        "exact": exact[drawers],
    }


def circumstance_signals(layout: DrawerArrays, drawers: Ids, clues: QueryHints) -> Signals:
    by_person, before = layout.by_person[drawers], layout.previous[drawers]
    return {
        "time": clues.nearness(layout.time[drawers]),
        "named_speaker": np.isin(layout.speaker[drawers], clues.speakers).astype(float),
        "named_in_room": clues.speakers_rooms[layout.room[drawers]].astype(float),
        "named_wing": clues.in_named_wing(layout, drawers).astype(float),
        "asked_side": (
            by_person * float(clues.about_self) + layout.by_assistant[drawers] * float(clues.about_assistant)
        ),
        "personal": layout.personal[drawers] * float(clues.about_self or bool(clues.speakers)),
        "statement": (~layout.asks[drawers]).astype(float),
        "opening": ((before == 0).astype(float) + (layout.previous[before] == 0) / 2) * layout.in_thread[drawers],
        "substance": np.log(layout.length[drawers].clip(20, 300) / 300),
        "aside": (~layout.speech[drawers] & (layout.kind[drawers] != KINDS.index("attachment"))).astype(float),
        "abandoned": (~layout.current[drawers]).astype(float),
    }


def meaning_signals(layout: DrawerArrays, drawers: Ids, closeness: Closeness, words: Scores) -> Signals:
    cosine = _fair_to_unembedded(closeness.cosine.astype(float), words)
    rooms, usual = layout.room[drawers], float(np.median(cosine))

    def at(neighbours: Ids) -> Scores:
        places = np.searchsorted(drawers, neighbours).clip(max=len(drawers) - 1)
        return np.where(drawers[places] == neighbours, cosine[places], (cosine + usual) / 2)

    own = np.where(layout.by_person[drawers], cosine, cosine - 0.15)
    return {
        "meaning": cosine,
        "meaning_throughout": np.where(np.isnan(closeness.mean_cosine), cosine, closeness.mean_cosine),
        "meaning_before": at(layout.previous[drawers]),
        "meaning_after": at(layout.next[drawers]),
        "meaning_best_in_room": _room_best(layout, rooms, cosine)[rooms],
        "own_meaning_best_in_room": _room_best(layout, rooms, own)[rooms],
    }


def _fair_to_unembedded(cosine: Scores, words: Scores) -> Scores:
    """A drawer that has no vector yet gets the cosine of those whose words match as well as its own."""
    known = ~np.isnan(cosine)
    usual = float(np.median(cosine[known]))
    return np.where(known, cosine, usual + words * (cosine[known].max() - usual))


def _room_best(layout: DrawerArrays, rooms: Ids, values: Scores) -> Scores:
    best = np.full(len(layout.wing_of_room), -np.inf)
    np.maximum.at(best, rooms, values)
    return best


def _best(ids: Ids, scores: Scores, count: int) -> Ids:
    positive = np.flatnonzero(scores > 0)
    if len(positive) > count:
        positive = positive[np.argpartition(-scores[positive], count)[:count]]
    return ids[positive]
