"""Import's speed, memory and growth, as ratios within one run. Each measurement runs in a fresh process.

python -m benchmarks.importing SMALL.zip LARGE.zip

Both are ChatGPT exports in shards, the second with ten times the text of the first.
"""

import json
import multiprocessing
import os
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import click
import psutil

from palazzo.store.connection import sqlite

MAX_TIMES_BARE = 3
MAX_PEAK_MB = 300
MAX_TIME_GROWTH = 12
MAX_MEMORY_GROWTH = 1.5


@dataclass(frozen=True)
class Measure:
    seconds: float
    cpu_seconds: float
    peak_mb: float
    messages: int

    def __str__(self) -> str:
        times = f"{self.seconds:6.2f} s, {self.cpu_seconds:6.2f} s of CPU"
        return f"{times}, {self.peak_mb:4.0f} MB, {self.messages:,} messages"


def conversations(export: Path) -> Iterator[dict[str, Any]]:
    with zipfile.ZipFile(export) as archive:
        for name in archive.namelist():
            yield from json.loads(archive.read(name))


def as_one_file(export: Path, file: Path) -> Path:
    with file.open("w", encoding="utf-8") as output:
        for number, conversation in enumerate(conversations(export)):
            output.write(("," if number else "[") + json.dumps(conversation))
        output.write("]")
    return file


def peak_mb() -> float:
    if sys.platform == "win32":
        return psutil.Process().memory_info().peak_wset / 2**20
    if sys.platform == "linux":
        # Linux's ru_maxrss starts from the peak of the parent process.
        return int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) / 2**10
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20


def timed(work: Callable[[], int]) -> Measure:
    started, cpu_started = time.perf_counter(), time.process_time()
    messages = work()
    return Measure(time.perf_counter() - started, time.process_time() - cpu_started, peak_mb(), messages)


def bare_sqlite(export: Path, folder: Path, *, commit_each: bool = False) -> Measure:
    """Time the baseline: SQLite alone stores and indexes text that is already parsed and in memory."""
    from palazzo.store.keywords import TOKENIZER

    messages = ([node["message"] for node in chat["mapping"].values()] for chat in conversations(export))
    chats = [[(part,) for m in chat if m for part in m["content"]["parts"] if part.strip()] for chat in messages]

    def work() -> int:
        with closing(sqlite.connect(folder / "bare.sqlite3")) as db, db:
            db.execute("PRAGMA journal_mode = WAL")
            db.execute("PRAGMA synchronous = NORMAL")
            db.execute(f'CREATE VIRTUAL TABLE words USING fts5 (text, tokenize = "{TOKENIZER}")')
            for texts in chats:
                db.executemany("INSERT INTO words VALUES (?)", texts)
                if commit_each:
                    db.commit()
        return sum(map(len, chats))

    return timed(work)


def palazzo_import(export: Path, folder: Path) -> Measure:
    """Time an import, from opening a new palace to closing it with its keyword index complete."""
    from palazzo import Palace

    def work() -> int:
        with Palace.open(folder) as palace:
            receipt = palace.import_paths([export])
        if receipt.failed:
            raise click.ClickException(receipt.failed[0].reason)
        return receipt.messages

    return timed(work)


def bytes_written_by_reimport(export: Path, folder: Path) -> int:
    """Import again and measure the write-ahead log, which starts empty and takes every write first."""
    from palazzo import Palace

    palazzo_import(export, folder)
    with Palace.open(folder) as palace:
        palace.import_paths([export])
        return (folder / "palace.sqlite3-wal").stat().st_size


def in_fresh_process(task: Callable[[Path, Path], Any], export: Path) -> Any:
    with tempfile.TemporaryDirectory() as folder, multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.apply(task, (export, Path(folder)))


def verdict(name: str, value: float, limit: float, aside: str = "") -> bool:
    print(f"{'ok  ' if value <= limit else 'OVER'} {name}: {value:.2f}, limit {limit}{aside}")
    return value <= limit


def time_verdict(name: str, measure: Measure, base: Measure, limit: float) -> bool:
    return verdict(
        name, measure.seconds / base.seconds, limit, f" (by CPU {measure.cpu_seconds / base.cpu_seconds:.2f})"
    )


@click.command(help=__doc__)
@click.argument("small", type=click.Path(exists=True, path_type=Path))
@click.argument("large", type=click.Path(exists=True, path_type=Path))
@click.option("--repeats", default=3, show_default=True, help="The fastest run of each counts.")
def main(small: Path, large: Path, repeats: int) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["PALAZZO_MODELS"] = scratch  # With no model, no service starts and competes for the cores.
        floors = {
            "bare SQLite, one commit": (bare_sqlite, large),
            "bare SQLite, a commit a chat": (partial(bare_sqlite, commit_each=True), large),
        }
        tasks: dict[str, tuple[Any, Path]] = {
            **floors,
            "shards, large": (palazzo_import, large),
            "shards, small": (palazzo_import, small),
            "one file, large": (palazzo_import, as_one_file(large, Path(scratch, "large.json"))),
            "one file, small": (palazzo_import, as_one_file(small, Path(scratch, "small.json"))),
        }
        rounds = [{name: in_fresh_process(*task) for name, task in tasks.items()} for _ in range(repeats)]
        written = in_fresh_process(bytes_written_by_reimport, large)
    best = {name: min((run[name] for run in rounds), key=lambda measure: measure.seconds) for name in tasks}
    for name, measure in best.items():
        print(f"{name:30}{measure}")
    met = [time_verdict(f"time against {name}", best["shards, large"], best[name], MAX_TIMES_BARE) for name in floors]
    for shape in ("shards", "one file"):
        more, less = best[f"{shape}, large"], best[f"{shape}, small"]
        met += [
            verdict(f"{shape}, peak MB", more.peak_mb, MAX_PEAK_MB),
            time_verdict(f"{shape}, growth of time", more, less, MAX_TIME_GROWTH),
            verdict(f"{shape}, growth of memory", more.peak_mb / less.peak_mb, MAX_MEMORY_GROWTH),
        ]
    met.append(verdict("bytes written by an unchanged re-import", written, 0))
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
