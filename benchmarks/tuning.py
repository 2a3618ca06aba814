"""Fit the ranking's weights on the tuning split alone, and print them for `palazzo/search/weights.py`.

The loss asks every evidence room, and every evidence message, to outscore those that are not. Weights may not be
negative, so that no sign of a match ever counts against a hit, and the two sets count equally.
"""

import argparse
import tempfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch

from benchmarks import locomo, longmemeval
from benchmarks.recall.cached_service import CachedEmbedder
from benchmarks.recall.cases import Case, write_history
from palazzo.base import folders
from palazzo.daemon.model_host import ModelHost
from palazzo.importing.conversation import ImportOptions
from palazzo.importing.pipeline import Import
from palazzo.indexing import queue
from palazzo.indexing.embedding import embed_drawers
from palazzo.models.downloader import Downloader
from palazzo.search.drawer_arrays import Ids, Mask
from palazzo.search.features import Signals
from palazzo.search.records import SearchRequest
from palazzo.search.searcher import Searcher
from palazzo.search.weights import FITTED, FIXED
from palazzo.store.database import Store

STEPS = 300
SHRINKAGE = 0.001


@dataclass(frozen=True)
class Example:
    signals: Signals
    rooms: Ids
    gold_room: Mask
    gold_drawer: Mask


def examples(cases: Iterable[Case], embedder: CachedEmbedder) -> Iterator[Example]:
    for case in cases:
        if case.for_tuning:
            with tempfile.TemporaryDirectory() as scratch:
                store = Store(Path(scratch))
                Import(store, [write_history(store.folder / "history.jsonl", case.chats)], ImportOptions()).run()
                yield from examples_of(case, store, embedder)
                store.close()


def examples_of(case: Case, store: Store, embedder: CachedEmbedder) -> Iterator[Example]:
    loaded = ModelHost(store, Downloader(folders.models_folder()), lambda *_: embedder).loaded()
    assert loaded
    waiting = [drawer for _, _, drawer, _ in queue.pending(store, loaded.space, 0)]
    embed_drawers(store, loaded.space, embedder, waiting, lambda: None)
    rows = store.rows("SELECT d.id, room_id, conversation_id, message_id FROM drawers d JOIN rooms r ON r.id = room_id")
    known, searcher = {row[0]: row[1:] for row in rows}, Searcher()
    for question in case.questions:
        request = SearchRequest(question.text, now=question.now.isoformat() if question.now else None)
        features = searcher.rank(store, request, loaded.meaning).features
        rooms, chats, turns = zip(*(known[drawer] for drawer in features.drawers.tolist()), strict=True)
        gold = np.isin(chats, list(question.gold_chats)), np.isin(turns, list(question.gold_turns))
        yield Example(features.signals, np.unique(rooms, return_inverse=True)[1], *gold)


def fit(sets: list[list[Example]], names: list[str]) -> dict[str, float]:
    batches = [_Batch(one_set, names) for one_set in sets]
    weights = torch.ones(len(names), requires_grad=True)
    optimiser = torch.optim.Adam([weights], lr=0.15)
    for _ in range(STEPS):
        optimiser.zero_grad()
        (sum(batch.loss(weights) for batch in batches) + SHRINKAGE * weights.square().sum()).backward()
        optimiser.step()
        weights.data.clamp_(min=0)
    return {name: round(weight, 1) for name, weight in zip(names, weights.tolist(), strict=True)}


class _Batch:
    """Examples padded to one length."""

    def __init__(self, examples: list[Example], names: list[str]) -> None:
        def padded(arrays: Iterable[Any], fill: float = 0) -> Any:
            return torch.nn.utils.rnn.pad_sequence([torch.tensor(array) for array in arrays], True, fill)

        self._signals = padded(np.stack([e.signals[name] for name in names], 1) for e in examples).float()
        fixed = (sum(weight * e.signals[name] for name, weight in FIXED.items()) for e in examples)
        self._fixed = padded(fixed, -1e4).float()
        self._rooms = padded(e.rooms for e in examples)
        self._gold_drawers = padded(e.gold_drawer for e in examples)
        self._gold_rooms = padded(np.bincount(e.rooms, e.gold_room) > 0 for e in examples)

    def loss(self, weights: Any) -> Any:
        scores = self._signals @ weights + self._fixed
        by_room = torch.full(self._gold_rooms.shape, -1e4).scatter_reduce(1, self._rooms, scores, "amax")
        return _outscoring(by_room, self._gold_rooms) + _outscoring(scores, self._gold_drawers) / 2


def _outscoring(scores: Any, gold: Any) -> Any:
    others = scores.masked_fill(gold, -1e4).logsumexp(1, keepdim=True)
    return ((torch.nn.functional.softplus(others - scores) * gold).sum(1) / gold.sum(1).clamp(min=1)).mean()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("longmemeval", type=Path)
    parser.add_argument("locomo", type=Path)
    parser.add_argument("--work", type=Path, default=Path("build/benchmarks"), help="the vector cache's folder")
    options = parser.parse_args()
    options.work.mkdir(parents=True, exist_ok=True)
    cache = CachedEmbedder(options.work)
    sources = (longmemeval.cases(options.longmemeval), locomo.cases(options.locomo))
    collected = [list(examples(cases, cache)) for cases in sources]
    for mode, present in FITTED.items():
        print(f"{mode!r}: {fit(collected, list(present))},")
