"""The write-ahead log while an assistant saves without pause, beside three kinds of reader."""

import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random

from benchmarks.fault_run.content import Counts, audit_texts
from benchmarks.fault_run.processes import is_clear
from palazzo.base.errors import StorageError
from palazzo.editing.adding import add_drawer
from palazzo.store import wal
from palazzo.store.connection import sqlite
from palazzo.store.database import Store

# Enough to take an unchecked log to twice its limit.
BYTES_TO_WRITE = 2 * wal.MOST_BYTES
NOTE_CHARACTERS = 500_000


@contextmanager
def _idle(database: Path) -> Iterator[None]:
    with closing(sqlite.connect(database)) as db:
        db.execute("SELECT count(*) FROM drawers").fetchall()
        yield


@contextmanager
def snapshot(database: Path) -> Iterator[None]:
    with closing(sqlite.connect(database)) as db:
        db.execute("BEGIN")
        db.execute("SELECT count(*) FROM drawers").fetchall()
        yield


@contextmanager
def overlapping(database: Path) -> Iterator[None]:
    """Begin each snapshot before the last one ends, so that there is never a moment without one."""
    done = threading.Event()

    def read() -> None:
        with closing(sqlite.connect(database)) as first, closing(sqlite.connect(database)) as second:
            while not done.wait(0.05):
                first.execute("BEGIN")
                first.execute("SELECT max(id) FROM drawers").fetchall()
                second.rollback()
                first, second = second, first

    reader = threading.Thread(target=read)
    reader.start()
    try:
        yield
    finally:
        done.set()
        reader.join()


READERS = {"an open connection": _idle, "overlapping snapshots": overlapping, "one snapshot": snapshot}


def held_reader(work: Path, number: int, _random: Random) -> Counts:
    name, reader = list(READERS.items())[number]
    saved: list[str] = []
    peak, refusal = 0, ""
    with closing(Store(work / "palace")) as store:

        def save() -> None:
            note = f"{len(saved)} ".ljust(NOTE_CHARACTERS, ".")
            add_drawer(store, "Notes", f"Room {len(saved)}", note, speaker="Assistant")
            saved.append(note)

        with reader(store.path):
            try:
                while len(saved) * NOTE_CHARACTERS < BYTES_TO_WRITE:
                    save()
                    peak = max(peak, wal.size(store.path))
            except StorageError as error:
                refusal = str(error)
        save()
        return Counter(
            {
                f"{name}: MB saved": len(saved) * NOTE_CHARACTERS // 2**20,
                f"{name}: largest log, MB": peak // 2**20,
                f"{name}: writes refused": int(bool(refusal)),
                "FAULT logs past their limit": int(peak > wal.MOST_BYTES + 2 * NOTE_CHARACTERS),
                "FAULT unclear messages": int(bool(refusal) and not is_clear(refusal, "has been reading")),
                **audit_texts(store.folder, saved),
            }
        )
