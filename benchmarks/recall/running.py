"""Asking each case's questions through `Palace` with its defaults. Finished cases are saved, so a run resumes."""

import argparse
import json
import os
import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any
from unittest.mock import patch

from tqdm import tqdm

from benchmarks.recall.cached_service import CachedEmbedder, serving
from benchmarks.recall.cases import Case, Question, write_history
from palazzo import Palace
from palazzo.models.catalogue import DEFAULT_MODEL
from palazzo.search.records import Mode

MODES: tuple[Mode, ...] = ("hybrid", "keyword", "semantic")
DEPTH = 10

Result = dict[str, Any]
Asking = Callable[[Palace, Case, Question, Mode], Result]


def argument_parser(description: str | None, modes: Sequence[Mode] = MODES) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("data", type=Path)
    parser.add_argument("--work", type=Path, default=Path("build/benchmarks"), help="results and the vector cache")
    parser.add_argument("--modes", nargs="+", choices=MODES, default=modes)
    parser.add_argument("--fresh", action="store_true", help="forget saved results, as after a change to ranking")
    return parser


@contextmanager
def filled_palace(folder: Path, paths: list[Path], embedder: CachedEmbedder | None) -> Iterator[Palace]:
    with ExitStack() as stack:
        palace = stack.enter_context(Palace.open(folder))
        if embedder:
            stack.enter_context(serving(folder, embedder))
        else:
            # With no model to be found, no service starts embedding what a keyword run never reads.
            stack.enter_context(patch.dict(os.environ, PALAZZO_MODELS=str(folder / "no-models")))
        if failed := palace.import_paths(paths).failed:
            raise RuntimeError(failed)
        if embedder:
            palace.wait_until_indexed()
        yield palace


def run_cases(
    name: str, cases: Iterable[Case], options: argparse.Namespace, model: str = DEFAULT_MODEL, ask: Asking | None = None
) -> list[Result]:
    """Run each case in a new palace of its own."""
    options.work.mkdir(parents=True, exist_ok=True)
    embedder = CachedEmbedder(options.work, model) if set(options.modes) != {"keyword"} else None
    saved = SavedResults(name, options)
    for case in tqdm(cases, desc=name, mininterval=10):
        if not saved.has(case):
            with tempfile.TemporaryDirectory() as scratch:
                history = write_history(Path(scratch, "history.jsonl"), case.chats)
                with filled_palace(Path(scratch, "palace"), [history], embedder) as palace:
                    saved.ask(palace, case, ask)
    return saved.results


class SavedResults:
    def __init__(self, name: str, options: argparse.Namespace) -> None:
        self._modes = options.modes
        self._path: Path = options.work / f"{name}-{'-'.join(options.modes)}.jsonl"
        lines = [] if options.fresh or not self._path.exists() else self._path.read_text().splitlines(keepends=True)
        whole = [line for line in lines if line.endswith("\n")]
        self._path.write_text("".join(whole))
        self._saved = {case["name"]: case["results"] for case in map(json.loads, whole)}
        self.results: list[Result] = []

    def has(self, case: Case) -> bool:
        self.results += self._saved.get(case.name, [])
        return case.name in self._saved

    def ask(self, palace: Palace, case: Case, ask: Asking | None = None) -> None:
        results = [
            (ask or _search)(palace, case, question, mode) for question in case.questions for mode in self._modes
        ]
        self.results += results
        with self._path.open("a") as file:
            file.write(json.dumps({"name": case.name, "results": results}) + "\n")


def _search(palace: Palace, case: Case, question: Question, mode: Mode) -> Result:
    by_room = palace.search(question.text, DEPTH, mode=mode, now=question.now)
    by_drawer = (
        palace.search(question.text, DEPTH, per="drawer", mode=mode, now=question.now).results
        if question.gold_turns
        else []
    )
    return {
        "question": question.id,
        "type": question.type,
        "for_tuning": case.for_tuning,
        "mode": mode,
        "weak": by_room.weak,
        "gold_chats": sorted(question.gold_chats),
        "gold_turns": sorted(question.gold_turns),
        "chats": [hit.conversation_id for hit in by_room.results],
        "close": [hit.conversation_id for hit in by_room.results if hit.close],
        "turns": [hit.message_id for hit in by_drawer],
    }
