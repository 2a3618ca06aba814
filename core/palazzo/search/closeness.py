"""Which candidates are close: worth showing unasked."""

import numpy as np

from palazzo.search.drawer_arrays import DrawerArrays, Mask, Scores
from palazzo.search.features import Signals
from palazzo.search.postings import Postings
from palazzo.search.records import Mode
from palazzo.search.weights import STRENGTH

# A hit that scores this much less than the best is seldom the one sought.
GAP = 3.5
# Log-odds of being an answer. Above the first, the query has an answer. Beside one, the second is enough.
ANSWERED, BESIDE_AN_ANSWER = -0.5, -2.0
CERTAIN = 5.0
# With no model, a hit must have this share of the query's words, by their rarity.
ENOUGH_WORDS = 0.6
# A message that has every word of the query, and this cosine, is an answer however short both are.
AGREEING_COSINE = 0.4
COUNTED_TERMS = 8


def mentions(arrays: DrawerArrays, found: list[Postings], exact: Scores, is_question: bool) -> Mask:
    """By drawer id: it has the query's words as typed, in order if there are several."""
    has_all = np.full(len(arrays.room), bool(found))
    for postings in found:
        has_word = np.zeros_like(has_all)
        has_word[postings.drawers] = postings.correction is None
        has_all &= has_word
    return has_all if len(found) == 1 and not is_question else has_all & (exact >= 1)


def evidence(signals: Signals, scores: Scores, terms: int) -> Scores:
    """A row for each of `STRENGTH`'s weights. A few words score highly by chance more easily than many."""
    as_a_whole = np.maximum.reduce([signals[f"{part}_meaning"] for part in ("title", "opening", "content")])
    ones = np.ones(len(scores))
    return np.stack([scores, as_a_whole, ones * np.log(np.clip(terms, 1, COUNTED_TERMS)), ones])


def judge(mode: Mode, signals: Signals, usual: Scores, found: list[Postings], scores: Scores, among: Mask) -> Mask:
    """The close ones `among` these candidates: near the best of them, and good enough in themselves.

    `scores` order them. `usual` are the scores by the mode's usual weights, to which `STRENGTH` was fitted.
    """
    if mode != "keyword":
        return by_strength(np.array(STRENGTH[mode]) @ evidence(signals, usual, len(found)), signals, scores, among)
    # Every other pair of characters straddles two words, which need not stand together in the text.
    enough = ENOUGH_WORDS * (1 - sum(postings.term.is_unspaced for postings in found) / max(len(found), 1) / 2)
    has_enough = np.maximum(signals["covered"], signals["room_covered"]) >= enough
    close: Mask = among & (signals["exact"] >= 1) | _near_best(scores, among) & has_enough
    return close


def by_strength(strength: Scores, signals: Signals, scores: Scores, among: Mask) -> Mask:
    near_best = _near_best(scores, among)
    is_answered = (strength[near_best] > ANSWERED).any()
    close: Mask = among & ((signals["exact"] >= 1) | (strength > CERTAIN))
    agrees = (signals["covered"] > 0.99) & (signals["meaning"] >= AGREEING_COSINE)
    return close | near_best & (agrees | (strength > BESIDE_AN_ANSWER) & is_answered)


def _near_best(scores: Scores, among: Mask) -> Mask:
    return among & (scores > scores.max(where=among, initial=-np.inf) - GAP)
