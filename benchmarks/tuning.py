"""Fit the weights of `palazzo/search/weights.py`, print them, and cross-validate them on the refinding searches."""

import argparse
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path
from statistics import mean

import numpy as np

from benchmarks import locomo, longmemeval, refinding
from benchmarks.recall.cached_service import CachedEmbedder
from benchmarks.recall.cases import Case, write_history
from benchmarks.recall.fitting import Example, Weights, fit_ranking, fit_strength
from palazzo.base import folders
from palazzo.daemon.model_host import ModelHost
from palazzo.importing.conversation import ImportOptions
from palazzo.importing.pipeline import Import
from palazzo.indexing.backlog import Backlog
from palazzo.models.downloader import Downloader
from palazzo.search import closeness
from palazzo.search.records import Mode, SearchRequest
from palazzo.search.searcher import Searcher
from palazzo.search.weights import FIXED, MODES, SHARED, weights_for
from palazzo.store.database import Store

FOLDS = 5
# How much each set counts in a fit: refinding, LongMemEval, LoCoMo.
FOR_QUESTIONS, FOR_DESCRIPTIONS = (0.25, 1, 1), (1, 0.05, 0.05)
# Here it is how much each query counts.
FOR_STRENGTH = (1, 0.3, 0.1)

Sets = list[list[Example]]


def examples(cases: Iterable[Case], embedder: CachedEmbedder) -> Iterator[Example]:
    for case in cases:
        if case.for_tuning:
            with tempfile.TemporaryDirectory() as scratch, closing(Store(Path(scratch))) as store:
                Import(store, [write_history(store.folder / "history.jsonl", case.chats)], ImportOptions()).run()
                yield from _examples_of(case, store, embedder)


def _examples_of(case: Case, store: Store, embedder: CachedEmbedder) -> Iterator[Example]:
    loaded = ModelHost(store, Downloader(folders.models_folder()), lambda *_: embedder).loaded()
    assert loaded
    backlog = Backlog(store, loaded.space, embedder, lambda: None)
    backlog.refresh()
    while backlog:
        backlog.next_job()()
    backlog.finish()
    rows = store.rows("SELECT d.id, room_id, conversation_id, message_id FROM drawers d JOIN rooms r ON r.id = room_id")
    known, searcher = {row[0]: row[1:] for row in rows}, Searcher()
    for question in case.questions:
        for mode in MODES if question.type != "other-language" else ():
            request = SearchRequest(question.text, mode=mode, now=question.now.isoformat() if question.now else None)
            ranking = searcher.rank(store, request, loaded.meaning)
            if len(ranking.order):
                rooms, chats, turns = zip(*map(known.__getitem__, ranking.features.drawers.tolist()), strict=True)
                gold = np.isin(chats, list(question.gold_chats)), np.isin(turns, list(question.gold_turns))
                numbered = np.unique(rooms, return_inverse=True)[1]
                asked = question.type, mode, ranking.hints.is_question, len(ranking.postings)
                yield Example(*asked, ranking.features.signals, numbered, *gold)


def fit(sets: Sets, mode: Mode) -> tuple[dict[bool, Weights], tuple[float, ...]]:
    """The weights for questions and for descriptions, by `is_question`, and those of a hit's strength."""
    asking = fit_ranking(sets, FOR_QUESTIONS, weights_for(mode, True), FIXED)
    kept = FIXED | {name: asking[name] for name in SHARED}
    weights = {True: asking, False: fit_ranking(sets, FOR_DESCRIPTIONS, weights_for(mode, False), kept)}
    return weights, () if mode == "keyword" else fit_strength(sets, FOR_STRENGTH, weights)


def cross_validate(sets: Sets) -> None:
    """Score each fifth of the refinding searches with weights that were fitted without it."""
    searches, *others = sets
    rows = []
    for fold in range(FOLDS):
        weights, strength = fit([[e for at, e in enumerate(searches) if at % FOLDS != fold], *others], "hybrid")
        for example in searches[fold::FOLDS]:
            scores = example.scores(weights[example.is_question])
            odds = np.array(strength) @ closeness.evidence(example.signals, scores, example.terms)
            close = closeness.by_strength(odds, example.signals, scores, np.isfinite(scores))
            rows.append((example.kind, example.gold_room[scores.argmax()], example.gold_room[close].any(), close.any()))
    for name, kinds in (("English", refinding.ENGLISH), ("Descriptions", ["description"]), ("Absent", ["absent"])):
        first, kept, answered = (100 * mean(float(row[at]) for row in rows if row[0] in kinds) for at in (1, 2, 3))
        print(f"{name}: first {first:.1f}, among the close {kept:.1f}, weak {100 - answered:.1f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    for data in ("refinding", "longmemeval", "locomo"):
        parser.add_argument(data, type=Path)
    parser.add_argument("--work", type=Path, default=Path("build/benchmarks"), help="the vector cache's folder")
    options = parser.parse_args()
    options.work.mkdir(parents=True, exist_ok=True)
    cache, searched = CachedEmbedder(options.work), refinding.case(options.refinding, options.longmemeval)
    sources = ([searched], longmemeval.cases(options.longmemeval), locomo.cases(options.locomo))
    collected = [list(examples(cases, cache)) for cases in sources]
    by_mode = {mode: [[e for e in one_set if e.mode == mode] for one_set in collected] for mode in MODES}
    fitted = {mode: fit(sets, mode) for mode, sets in by_mode.items()}
    for is_question in (True, False):
        columns = [weights[is_question] for weights, _ in fitted.values()]
        names = {name: None for column in columns for name in column if name not in FIXED}
        print({name: tuple(c.get(name) for c in columns) for name in names if is_question or name not in SHARED})
    print({mode: strength for mode, (_, strength) in fitted.items() if strength})
    cross_validate(by_mode["hybrid"])
