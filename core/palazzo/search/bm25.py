"""How well words match: BM25 of each drawer, of each room and of each title."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from palazzo.search.drawer_arrays import DrawerArrays, Ids, Mask, Scores
from palazzo.search.postings import POSITION_BITS, Postings

SATURATION = 1.2
LENGTH_EFFECT = 0.6
GUESS_WEIGHT = 0.7
# Scores are relative to the best, but to no less than this share of the query: one stray word is no full match.
FULL_MATCH = 0.6
# Terms count as together when they lie as far apart as in the query, give or take this many words.
TOGETHER_SLACK = 2


@dataclass(frozen=True, slots=True)
class KeywordScores:
    """Arrays by drawer id, then by room id, all from 0 to 1."""

    drawer: Scores
    covered: Scores  # The share of the query that the drawer has, by the rarity of its terms.
    together: Scores
    room: Scores
    room_covered: Scores
    title: Scores


def score_keywords(found: list[Postings], arrays: DrawerArrays, scope: Mask, rooms_in_scope: Mask) -> KeywordScores:
    drawers, rooms = len(arrays.room), len(rooms_in_scope)
    scores = KeywordScores(*np.zeros((3, drawers)), *np.zeros((3, rooms)))
    drawer_count, room_count = int(scope.sum()), int(rooms_in_scope.sum())
    mean_length = _mean_length(arrays.length, scope)
    room_norm = _length_norm(arrays.room_length, rooms_in_scope)
    idfs, drawer_total, room_total = [], 1e-9, 1e-9
    for postings in found:
        ids, counts = _term_frequencies(postings.drawers)
        weight = GUESS_WEIGHT if postings.guessed else 1
        idf = _idf(len(ids), drawer_count)
        norm = 1 - LENGTH_EFFECT + LENGTH_EFFECT * arrays.length[ids] / mean_length
        scores.drawer[ids] += weight * idf * _saturated(counts, norm)
        scores.covered[ids] += weight * idf

        in_room = np.bincount(arrays.room[ids], counts, rooms)
        present = in_room > 0
        present[postings.titles] = True
        room_idf = _idf(np.count_nonzero(present), room_count)
        scores.room[:] += weight * room_idf * _saturated(in_room, room_norm)
        scores.room_covered[present] += weight * room_idf
        scores.title[postings.titles] += weight * room_idf
        idfs.append(idf)
        drawer_total += idf
        room_total += room_idf
    for (first, first_idf), (second, second_idf) in pairwise(zip(found, idfs, strict=True)):
        scores.together[_drawers_with_both(first, second)] += (first_idf + second_idf) / 2 / drawer_total
    for relative, total in ((scores.drawer, drawer_total), (scores.room, room_total)):
        relative /= max(relative.max(), FULL_MATCH * total)
    scores.covered[:] /= drawer_total
    scores.room_covered[:] /= room_total
    scores.title[:] /= room_total
    return scores


def _term_frequencies(drawers: Ids) -> tuple[Ids, Scores]:
    """The distinct ids in a sorted array, and how often each occurs."""
    starts = np.flatnonzero(np.diff(drawers, prepend=-1))
    return drawers[starts], np.diff(starts, append=len(drawers)).astype(float)


def _idf(having: int | np.integer, total: int) -> float:
    return float(np.log(1 + (total - having + 0.5) / (having + 0.5)))


def _length_norm(lengths: Scores, counted: Mask) -> Scores:
    return 1 - LENGTH_EFFECT + LENGTH_EFFECT * lengths / _mean_length(lengths, counted)


def _mean_length(lengths: Scores, counted: Mask) -> float:
    return max(float(lengths.sum(where=counted)) / max(int(np.count_nonzero(counted)), 1), 1.0)


def _saturated(counts: Ids | Scores, norm: Scores) -> Scores:
    return counts * (SATURATION + 1) / (counts + SATURATION * norm)


def _drawers_with_both(first: Postings, second: Postings) -> Ids:
    if not (len(first.positions) and len(second.positions)):
        return np.zeros(0, np.int64)
    apart = second.term.position - first.term.position
    following = np.searchsorted(second.positions, first.positions + 1).clip(max=len(second.positions) - 1)
    gaps = second.positions[following] - first.positions
    slack = 0 if first.term.is_unspaced else TOGETHER_SLACK
    return first.positions[(gaps > 0) & (gaps <= apart + slack)] >> POSITION_BITS
