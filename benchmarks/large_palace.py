"""A large palace: the service's peak memory, and warm hybrid searches against a bare FTS5 query of every word.

Palaces stay in the work folder, so a run resumes, and a later one only searches.
"""

import argparse
import re
from collections.abc import Callable
from contextlib import closing
from datetime import timedelta
from functools import partial
from pathlib import Path

from benchmarks.measuring import peak_memory, percentiles, sample_questions, seconds
from benchmarks.recall.cached_service import CachedEmbedder
from benchmarks.recall.running import filled_palace
from palazzo.api.palace import Palace
from palazzo.base.text import well_formed
from palazzo.base.times import to_datetime
from palazzo.indexing.backends import settings
from palazzo.store.connection import sqlite

QUESTIONS = 200


def measure(export: Path, folder: Path, questions: list[str], postgres: str) -> None:
    with Palace.open(folder) as palace:
        palace.import_paths([export])
        settings.choose(palace._store, "pgvector" if postgres else "chroma", postgres, consented_to=postgres)
        palace.wait_until_indexed()
        palace._service.stop()
        before, service = palace.status(), palace._service.start()
        with peak_memory(lambda: [service.pid]) as peak:
            palace.wait_until_indexed()
            print(f"{before.rooms:,} rooms, {before.drawers:,} drawers")
            print(f"First search: {seconds(lambda: palace.search('a first search')):.2f} s")
            _compare(palace, questions)
        palace._service.stop()
    print(f"The service's peak: {peak.megabytes:.0f} MB")


def _compare(palace: Palace, questions: list[str]) -> None:
    first, last = map(to_datetime, palace._store.rows("SELECT min(started_at), max(ended_at) FROM rooms")[0])
    search = partial(palace.search, now=last)
    with closing(_bare_index(palace)) as bare:
        ways: dict[str, Callable[[str], object]] = {
            "Bare FTS5": partial(_bare_search, bare),
            "No filter": search,
            "One wing": partial(search, wing=palace.wings.list()[0].name),
            "Half of the time": partial(search, since=first + (last - first) / 2),
            "The last month": partial(search, since=last - timedelta(days=30)),
            "One speaker": lambda question: search(f"{question} from:me"),
        }
        # Taking turns spreads any other load on the computer evenly.
        rounds = [[seconds(partial(way, question)) for way in ways.values()] for question in questions]
    figures = [percentiles(list(durations)) for durations in zip(*rounds, strict=True)]
    print("| Search | Median, ms | p95, ms | p95 against bare |\n|---|---|---|---|")
    for name, (median, high) in zip(ways, figures, strict=True):
        print(f"| {name} | {median:.0f} | {high:.0f} | {high / figures[0][1]:.2f} |")


def _bare_index(palace: Palace) -> sqlite.Connection:
    bare = sqlite.connect(palace.folder.with_suffix(".bare"))
    bare.execute("CREATE VIRTUAL TABLE IF NOT EXISTS words USING fts5 (text, tokenize = 'porter unicode61')")
    if not bare.execute("SELECT 1 FROM words LIMIT 1").fetchone():
        with bare, palace._store.reading() as db:
            texts = ([well_formed(text)] for (text,) in db.execute("SELECT text FROM drawers"))
            bare.executemany("INSERT INTO words VALUES (?)", texts)
    return bare


def _bare_search(bare: sqlite.Connection, question: str) -> object:
    expression = " OR ".join(f'"{word}"' for word in re.findall(r"\w+", question))
    return bare.execute("SELECT rowid FROM words WHERE words MATCH ? ORDER BY rank LIMIT 10", (expression,)).fetchall()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("export", type=Path)
    parser.add_argument("longmemeval", type=Path, help="the source of questions")
    parser.add_argument("--work", type=Path, default=Path("build/benchmarks"))
    parser.add_argument("--cached", action="store_true", help="index from the recall benchmarks' vector cache first")
    parser.add_argument("--postgres", default="", help="the address of a server with pgvector and no password")
    options = parser.parse_args()
    options.work.mkdir(parents=True, exist_ok=True)
    folder = options.work / f"palace-{options.export.stem}"
    if options.cached:
        with filled_palace(folder, [options.export], CachedEmbedder(options.work)):
            pass
    measure(options.export, folder, sample_questions(options.longmemeval, QUESTIONS), options.postgres)
