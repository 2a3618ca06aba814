"""Fitting weights to examples.

The ranking's loss asks every evidence room, and every evidence message, to outscore those that are not. Its weights
may not be negative, so that no sign of a match ever counts against a hit.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit
from sklearn.linear_model import LogisticRegression  # type: ignore[import-untyped]

from palazzo.search import closeness
from palazzo.search.drawer_arrays import Ids, Mask, Scores
from palazzo.search.features import Signals, weighted
from palazzo.search.records import Mode

SHRINKAGE = 0.001

Weights = dict[str, float]


@dataclass(frozen=True)
class Example:
    """One query's candidates."""

    kind: str
    mode: Mode
    is_question: bool
    terms: int
    signals: Signals
    rooms: Ids  # Numbered from 0.
    gold_room: Mask
    gold_drawer: Mask

    def scores(self, weights: Weights) -> Scores:
        return weighted(self.signals, weights)


def fit_ranking(sets: list[list[Example]], shares: Sequence[float], names: Iterable[str], kept: Weights) -> Weights:
    """Fit a weight for each name that is not in `kept`."""
    free = [name for name in names if name not in kept]
    batches = [_Batch([e for e in examples if e.gold_room.any()], free, kept) for examples in sets]

    def loss(weights: Scores) -> tuple[float, Scores]:
        losses, gradients = zip(*(batch.loss(weights) for batch in batches), strict=True)
        total = np.dot(shares, losses) + SHRINKAGE * weights @ weights
        return total, np.dot(shares, gradients) + 2 * SHRINKAGE * weights

    found = minimize(loss, np.ones(len(free)), jac=True, method="L-BFGS-B", bounds=[(0, None)] * len(free), tol=1e-7)
    return kept | dict(zip(free, found.x.round(1).tolist(), strict=True))


def fit_strength(sets: list[list[Example]], shares: Sequence[float], weights: dict[bool, Weights]) -> tuple[float, ...]:
    """Tell first hits that are right from those for things never said. Exact matches are close in any case."""
    rows = []
    for examples, share in zip(sets, shares, strict=True):
        for example in examples:
            scores = example.scores(weights[example.is_question])
            best = scores.argmax()
            if example.signals["exact"][best] < 1 and (example.gold_room[best] or example.kind == "absent"):
                evidence = closeness.evidence(example.signals, scores, example.terms)[:-1, best]
                rows.append((evidence, example.gold_room[best], share))
    model = LogisticRegression(C=100, max_iter=1000).fit(*map(np.array, zip(*rows, strict=True)))
    return tuple(np.append(model.coef_, model.intercept_).round(2).tolist())


class _Batch:
    """The candidates of many examples, end to end."""

    def __init__(self, examples: list[Example], names: list[str], kept: Weights) -> None:
        numbers, room_counts = np.arange(len(examples)), [e.rooms.max() + 1 for e in examples]
        self._signals = np.concatenate([np.stack([e.signals[name] for name in names], 1) for e in examples])
        self._kept = np.concatenate([e.scores(kept) for e in examples])
        self._query_of_drawer = np.repeat(numbers, [len(e.rooms) for e in examples])
        self._query_of_room = np.repeat(numbers, room_counts)
        self._rooms = np.concatenate([e.rooms for e in examples]) + np.cumsum([0, *room_counts])[self._query_of_drawer]
        self._gold_drawers = np.concatenate([e.gold_drawer for e in examples])
        self._gold_rooms = np.bincount(self._rooms, np.concatenate([e.gold_room for e in examples])) > 0

    def loss(self, weights: Scores) -> tuple[float, Scores]:
        scores = self._signals @ weights + self._kept
        by_room = np.full(len(self._gold_rooms), -np.inf)
        np.maximum.at(by_room, self._rooms, scores)
        room_loss, room_slopes = _outscoring(by_room, self._gold_rooms, self._query_of_room)
        drawer_loss, drawer_slopes = _outscoring(scores, self._gold_drawers, self._query_of_drawer)
        is_best = scores == by_room[self._rooms]
        slopes = is_best * (room_slopes / np.bincount(self._rooms, is_best))[self._rooms] + drawer_slopes / 2
        return room_loss + drawer_loss / 2, slopes @ self._signals


def _outscoring(scores: Scores, gold: Mask, query: Ids) -> tuple[float, Scores]:
    """The mean loss of a query, and its slope at each score."""
    odds = np.exp(scores) * ~gold
    others = np.bincount(query, odds)[query] + 1e-300
    behind = np.log(others) - scores
    share = gold / np.bincount(query, gold).clip(min=1)[query] / (query[-1] + 1)
    pull = share * expit(behind)
    return float(share @ np.logaddexp(0, behind)), np.bincount(query, pull)[query] * odds / others - pull
