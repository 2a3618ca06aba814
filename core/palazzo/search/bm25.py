"""How well words match: BM25 of each drawer, of each room, of the people's side of each room, and of each title."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from palazzo.search.drawer_arrays import DrawerArrays, Ids, Mask, Scores
from palazzo.search.postings import PLACE_BITS, Postings

SATURATION = 1.2
LENGTH_EFFECT = 0.6
GUESS_WORTH = 0.7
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
    room_own: Scores
    room_covered: Scores
    title: Scores


def score_keywords(found: list[Postings], layout: DrawerArrays, scope: Mask, rooms_in_scope: Mask) -> KeywordScores:
    drawers, rooms = len(layout.room), len(rooms_in_scope)
    scores = KeywordScores(*np.zeros((3, drawers)), *np.zeros((4, rooms)))
    drawer_count, room_count = int(scope.sum()), int(rooms_in_scope.sum())
    usual_length = _usual(layout.length, scope)
    room_norm = _length_norm(layout.room_length, rooms_in_scope)
    own_norm = _length_norm(layout.room_own_length, rooms_in_scope)
    rarities, drawer_total, room_total = [], 1e-9, 1e-9
    for postings in found:
        ids, counts = _counted(postings.drawers)
        worth = GUESS_WORTH if postings.guessed else 1
        rarity = _rarity(len(ids), drawer_count)
        norm = 1 - LENGTH_EFFECT + LENGTH_EFFECT * layout.length[ids] / usual_length
        scores.drawer[ids] += worth * rarity * _saturated(counts, norm)
        scores.covered[ids] += worth * rarity

        in_room = np.bincount(layout.room[ids], counts, rooms)
        in_own = np.bincount(layout.room[ids], counts * layout.by_person[ids], rooms)
        present = in_room > 0
        present[postings.titles] = True
        room_rarity = _rarity(np.count_nonzero(present), room_count)
        scores.room[:] += worth * room_rarity * _saturated(in_room, room_norm)
        scores.room_own[:] += worth * _rarity(np.count_nonzero(in_own), room_count) * _saturated(in_own, own_norm)
        scores.room_covered[present] += worth * room_rarity
        scores.title[postings.titles] += worth * room_rarity
        rarities.append(rarity)
        drawer_total += rarity
        room_total += room_rarity
    for (first, first_rarity), (second, second_rarity) in pairwise(zip(found, rarities, strict=True)):
        scores.together[_drawers_with_both(first, second)] += (first_rarity + second_rarity) / 2 / drawer_total
    for relative, total in ((scores.drawer, drawer_total), (scores.room, room_total), (scores.room_own, room_total)):
        relative /= max(relative.max(), FULL_MATCH * total)
    scores.covered[:] /= drawer_total
    scores.room_covered[:] /= room_total
    scores.title[:] /= room_total
    return scores


def _counted(drawers: Ids) -> tuple[Ids, Scores]:
    """`drawers` is sorted."""
    starts = np.flatnonzero(np.diff(drawers, prepend=-1))
    return drawers[starts], np.diff(starts, append=len(drawers)).astype(float)


def _rarity(having: int | np.integer, total: int) -> float:
    return float(np.log(1 + (total - having + 0.5) / (having + 0.5)))


def _length_norm(lengths: Scores, counted: Mask) -> Scores:
    return 1 - LENGTH_EFFECT + LENGTH_EFFECT * lengths / _usual(lengths, counted)


def _usual(lengths: Scores, counted: Mask) -> float:
    return max(float(lengths.sum(where=counted)) / max(int(np.count_nonzero(counted)), 1), 1.0)


def _saturated(counts: Ids | Scores, norm: Scores) -> Scores:
    return counts * (SATURATION + 1) / (counts + SATURATION * norm)


def _drawers_with_both(first: Postings, second: Postings) -> Ids:
    if not (len(first.places) and len(second.places)):
        return np.zeros(0, np.int64)
    apart = second.term.place - first.term.place
    following = second.places[np.searchsorted(second.places, first.places + 1).clip(max=len(second.places) - 1)]
    gaps = following - first.places
    slack = 0 if first.term.is_unspaced else TOGETHER_SLACK
    return first.places[(gaps > 0) & (gaps <= apart + slack)] >> PLACE_BITS
