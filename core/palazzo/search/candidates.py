"""Gathering the drawers that are worth scoring, from words, meaning and time."""

import numpy as np

from palazzo.indexing.semantic_index import SemanticIndex
from palazzo.models.embedder import Vectors
from palazzo.search.bm25 import KeywordScores
from palazzo.search.drawer_arrays import DrawerArrays, Ids, Mask, Scores
from palazzo.search.features import room_best
from palazzo.search.query_hints import QueryHints
from palazzo.search.records import SearchRequest

# Up to this many drawers, all are candidates.
SMALL_SCOPE = 1500
CANDIDATES = 150
CANDIDATE_ROOMS = 30


def with_neighbours(arrays: DrawerArrays, scope: Mask, chosen: list[Ids]) -> Ids:
    """The candidates, sorted."""
    if np.count_nonzero(scope) <= SMALL_SCOPE:
        return np.flatnonzero(scope)
    found = np.concatenate(chosen)
    found = np.unique(np.concatenate([found, arrays.previous[found], arrays.next[found]]))
    return found[scope[found]]


def by_words(
    arrays: DrawerArrays, scope: Mask, keywords: KeywordScores, exact: Scores, hints: QueryHints, limit: int
) -> list[Ids]:
    in_scope, count = np.flatnonzero(scope), max(CANDIDATES, 3 * limit)
    rooms = arrays.room[in_scope]
    words = keywords.drawer[in_scope] + exact[in_scope]
    by_room = 2 * (keywords.room + keywords.title)
    overall = words + by_room[rooms]
    chosen = [_best(in_scope, words, count), _best(in_scope, overall, 2 * count)]
    # One long room can fill the lists above, so the best drawers of many rooms join them.
    leaders = (overall > 0) & (overall >= room_best(arrays, rooms, overall)[rooms])
    _, first = np.unique(rooms[leaders], return_index=True)
    chosen.append(_best(in_scope[leaders][first], overall[leaders][first], max(CANDIDATE_ROOMS, 2 * limit)))
    if hints.dates.periods:
        chosen.append(_best(in_scope, hints.nearness(arrays.time[in_scope]) * (overall + 0.1), 2 * count))
    if hints.speakers:
        chosen.append(_best(in_scope, hints.speakers_rooms[rooms] * overall, count))
    if hints.wings:
        chosen.append(_best(in_scope, hints.in_named_wing(arrays, in_scope) * overall, count))
    return chosen


def by_meaning(
    arrays: DrawerArrays,
    scope: Mask,
    meaning: SemanticIndex,
    vector: Vectors,
    of_rooms: Vectors,
    hints: QueryHints,
    limit: int,
) -> list[Ids]:
    if np.count_nonzero(scope) <= SMALL_SCOPE:
        return []
    scopes = [scope]
    if hints.dates.periods:
        scopes.append(scope & (hints.nearness(arrays.time) > 0.5))
    if hints.wings:
        scopes.append(scope & np.isin(arrays.wing_of_room, hints.wings)[arrays.room])
    if hints.speakers:
        scopes.append(scope & np.isin(arrays.speaker, hints.speakers))
    by_room = np.nan_to_num(np.fmax.reduce(of_rooms), nan=-1)
    in_nearest_rooms = scope & np.isin(arrays.room, np.argsort(-by_room)[: max(CANDIDATE_ROOMS, limit)])
    scopes.append(in_nearest_rooms)
    openings = np.flatnonzero(in_nearest_rooms & arrays.in_thread & (arrays.previous == 0))
    return [openings, *(meaning.nearest_drawers(vector, narrowed, max(CANDIDATES, 3 * limit)) for narrowed in scopes)]


def by_time(arrays: DrawerArrays, scope: Mask, request: SearchRequest, *, speech_first: bool = False) -> Ids:
    """The first drawers in the request's order of time, sorted by id."""
    drawers = np.flatnonzero(scope)
    drawers = drawers[np.lexsort((time_order(arrays, drawers, request), ~arrays.speech[drawers] & speech_first))]
    if request.per == "room":
        drawers = drawers[np.sort(np.unique(arrays.room[drawers], return_index=True)[1])]
    return np.sort(drawers[: 3 * request.limit])


def time_order(arrays: DrawerArrays, drawers: Ids, request: SearchRequest) -> Scores:
    """A key that sorts the newest first, or the oldest if that is asked for. The undated come last."""
    return np.nan_to_num(arrays.time[drawers] * (1 if request.sort == "oldest" else -1), nan=np.inf)


def _best(ids: Ids, scores: Scores, count: int) -> Ids:
    positive = np.flatnonzero(scores > 0)
    if len(positive) > count:
        positive = positive[np.argpartition(-scores[positive], count)[:count]]
    return ids[positive]
