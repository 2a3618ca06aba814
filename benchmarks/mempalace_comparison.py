"""Palazzo beside MemPalace on one export: time until searchable, until fully indexed, memory, and a warm search.

PEER is the Python of an environment with `mempalace==3.11.0` and `tokenizers<1`. Both run as commands, from cold.
"""

import argparse
import json
import os
import subprocess
import tempfile
import time
import zipfile
from functools import partial
from pathlib import Path

import psutil

from benchmarks.embedding import provide_chroma_model
from benchmarks.measuring import peak_memory, percentiles, sample_questions, seconds
from palazzo.api.palace import Palace
from palazzo.base import folders
from palazzo.base.processes import console_command
from palazzo.ipc import endpoint
from palazzo.models import downloads
from palazzo.models.catalogue import default_model

QUESTIONS = 100
_PEER_SEARCH = """
import json, sys, time
from mempalace.searcher import search_memories
durations = []
for question in json.load(sys.stdin):
    start = time.perf_counter()
    assert search_memories(question, sys.argv[1], n_results=10)["results"]
    durations.append(time.perf_counter() - start)
print(json.dumps(durations))
"""


def _children() -> list[int]:
    return [child.pid for child in psutil.Process().children(recursive=True)]


def measure_palazzo(export: Path, questions: list[str], folder: Path) -> list[float]:
    downloads.download(default_model(), folders.models_folder(), lambda _: None)

    def run(*arguments: str) -> float:
        command = [*console_command(), "--palace", str(folder), *arguments]
        return seconds(lambda: subprocess.run(command, check=True, capture_output=True))

    def processes() -> list[int]:
        service = endpoint.published(folder)
        return _children() + ([service.pid] if service else [])

    with peak_memory(processes) as peak:
        began, searchable = time.perf_counter(), run("import", str(export))
        with Palace.open(folder) as palace:
            while (index := palace.status().index).rooms_done < index.rooms_total:
                time.sleep(0.05)
        by_meaning = time.perf_counter() - began
        run("index", "--wait")
        indexed = time.perf_counter() - began
    with Palace.open(folder) as palace:
        durations = [seconds(partial(palace.search, question)) for question in questions]
        palace._service.stop()
    return [searchable, by_meaning, indexed, peak.megabytes, *percentiles(durations[1:])]


def measure_mempalace(export: Path, questions: list[str], python: Path, home: Path) -> list[float]:
    provide_chroma_model(home)
    with zipfile.ZipFile(export) as archive:
        archive.extractall(home / "export")
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("XDG_", "PYTHON"))}
    run = partial(subprocess.run, check=True, capture_output=True, text=True, env=environment | {"HOME": str(home)})
    mine = ["--palace", str(home / "palace"), "mine", str(home / "export"), "--mode", "convos", "--wing", "chats"]
    with peak_memory(_children) as peak:
        indexed = seconds(lambda: run([python.with_name("mempalace"), *mine]))
    printed = run([python, "-c", _PEER_SEARCH, home / "palace"], input=json.dumps(questions)).stdout
    return [indexed, indexed, indexed, peak.megabytes, *percentiles(json.loads(printed.splitlines()[-1])[1:])]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("export", type=Path, help="a ChatGPT zip whose nodes have `children`, which the peer needs")
    parser.add_argument("longmemeval", type=Path, help="the source of questions")
    parser.add_argument("peer", type=Path)
    options = parser.parse_args()
    asked = sample_questions(options.longmemeval, QUESTIONS)
    with tempfile.TemporaryDirectory() as scratch:
        columns = (
            measure_palazzo(options.export, asked, Path(scratch, "ours")),
            measure_mempalace(options.export, asked, options.peer, Path(scratch, "theirs")),
        )
    names = ["Searchable, s", "Every conversation findable by meaning, s", "Fully indexed, s", "Peak memory, MB"]
    names += ["Warm search, median ms", "Warm search, p95 ms"]
    print("| | Palazzo | MemPalace | Ratio |\n|---|---|---|---|")
    for name, our_figure, their_figure in zip(names, *columns, strict=True):
        print(f"| {name} | {our_figure:.2f} | {their_figure:.2f} | {their_figure / our_figure:.1f} |")
