"""A million short WhatsApp messages against a tiny palace: importing, cold commands, edits, MCP reads and erasing.

Five chats span ten years. Their lines are runs of words from LongMemEval. No model is used. The palace stays in the
work folder, so a later run can skip the import.
"""

import argparse
import json
import os
import shutil
import subprocess
from collections.abc import Callable, Iterator
from contextlib import closing
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

import psutil

from benchmarks.measuring import seconds
from benchmarks.recall.cases import load_json
from palazzo import Palace
from palazzo.base.processes import console_command
from palazzo.maintenance.erase.erasing import erase
from palazzo.mcp.dispatch import Dispatcher
from palazzo.mcp.launch import ServerOptions
from palazzo.mcp.tools import TOOLS
from palazzo.store.connection import connect
from palazzo.store.keywords import TOKENIZER

MESSAGES, TINY_MESSAGES = 1_000_000, 500
PEOPLE = ("Noor", "Ivo", "Mira", "Tom", "Asha")
DAYS = 3650
QUERIES = ("birthday present for my sister", "recipe", "train to the airport", "yoga class", "what camera did I buy")
PARTS = ("import", "commands", "edits", "tools", "erase")


def write_chats(folder: Path, longmemeval: Path) -> None:
    sessions = (session for item in load_json(longmemeval)[:150] for session in item["haystack_sessions"])
    words = " ".join(turn["content"] for session in sessions for turn in session if turn["role"] == "user").split()
    for name, count, days in (("large", MESSAGES, DAYS), ("tiny", TINY_MESSAGES, 5)):
        (folder / name).mkdir(parents=True, exist_ok=True)
        for person in PEOPLE:
            lines = _lines(words, person, count // len(PEOPLE), days)
            text = "".join(lines).encode("utf-8", "replace")
            (folder / name / f"WhatsApp Chat with {person}.txt").write_bytes(text)


def _lines(words: list[str], person: str, count: int, days: int) -> Iterator[str]:
    chance, start = Random(person), datetime(2015, 1, 13, tzinfo=UTC)
    for number in range(count):
        at, first = start + timedelta(days=days * (number + chance.random()) / count), chance.randrange(len(words))
        said = " ".join(words[first : first + chance.randint(1, 20)])
        yield f"{at:%d/%m/%Y, %H:%M} - {chance.choice([person, 'Sam'])}: {said}\n"


def measure_import(folder: Path) -> None:
    lines = [line for chat in (folder / "large").iterdir() for line in chat.read_text("utf-8").splitlines()]
    texts = [(line.partition(": ")[2],) for line in lines]

    def bare() -> None:
        (folder / "bare").unlink(missing_ok=True)
        with closing(connect(folder / "bare")) as db:
            db.execute("PRAGMA secure_delete = OFF")
            db.execute(f'CREATE VIRTUAL TABLE words USING fts5 (text, tokenize = "{TOKENIZER}")')
            db.execute("BEGIN")
            db.executemany("INSERT INTO words VALUES (?)", texts)
            db.commit()

    for name in ("tiny", "large"):
        shutil.rmtree(folder / f"{name}-palace", ignore_errors=True)
        took = _command(folder / f"{name}-palace", "import", str(folder / name))
    _report("Importing, against bare FTS5 in one commit", took, seconds(bare))


def measure_commands(folder: Path) -> None:
    for title, arguments in (("keyword search", ("search", QUERIES[0], "--mode", "keyword")), ("status", ("status",))):
        rounds = [[_command(folder / f"{name}-palace", *arguments) for name in ("large", "tiny")] for _ in range(5)]
        _report(f"A cold {title}, against a tiny palace", *map(median, zip(*rounds, strict=True)))


def measure_edits(folder: Path) -> None:
    with Palace.open(folder / "large-palace") as palace:
        edits: dict[str, Callable[[Any], Any]] = {
            "delete": lambda hit: palace.rooms.trash([hit.drawer_id]),
            "move": lambda hit: palace.rooms.move([hit.room_id], "Elsewhere"),
        }
        for name, edit in edits.items():
            rounds = []
            for query in QUERIES:
                search = partial(palace.search, query, mode="keyword")
                hit, warm = search().results[0], seconds(search)
                change = edit(hit)
                rounds.append((seconds(search), warm))
                palace.undo(change.step_id)
            _report(f"A search after a {name}, against a warm one", *map(median, zip(*rounds, strict=True)))


def measure_tools(folder: Path) -> None:
    """Each reading tool's first call in a new server, and the median of the next three. Closets are made first."""
    server = Dispatcher(ServerOptions(folder / "large-palace", "benchmark"))
    server.listing()
    print(
        f"| The very first `graph_stats` | {1000 * seconds(partial(server.call, 'palace_graph_stats', {})):.0f} | | |"
    )
    print(f"| Making the closets, in the background | {1000 * _command(folder / 'large-palace', 'closets'):,.0f} | | |")
    given = {"query": QUERIES[0], "question": QUERIES[4], "content": "I bought a camera for my sister's birthday"}
    given |= {"drawer_id": "d50", "entity": "Noor", "start_room": "r2", "wing": "Noor", "room": "r2", "agent_name": "a"}
    for tool in (tool for tool in TOOLS if tool.effect == "reads"):
        needed = tool.schema["required"] or ["drawer_id"] * (tool.name == "read_conversation")
        arguments = {name: given.get(name, ["d50", "d60"]) for name in needed}
        timings = []
        for name in ("large", "tiny"):
            server = Dispatcher(ServerOptions(folder / f"{name}-palace", "benchmark"))
            server.listing()
            first, *later = (seconds(partial(server.call, f"palace_{tool.name}", arguments)) for _ in range(4))
            timings.append((first, median(later)))
        _report(f"`{tool.name}` (first call {timings[0][0]:.2f} s)", timings[0][1], timings[1][1])


def measure_erase(folder: Path) -> None:
    with Palace.open(folder / "large-palace") as palace:
        for offset in (5000, 6000):  # The first also clears what the import left in pages.
            room, before = palace.rooms.page(limit=1, offset=offset)[0].room_id, psutil.disk_io_counters()
            took, after = seconds(partial(erase, palace._store, [room])), psutil.disk_io_counters()
            written = after.write_bytes - before.write_bytes if before and after else float("nan")
            size = palace._store.path.stat().st_size
            print(f"\nErasing one conversation: {took:.1f} s, and {written / 1e6:.0f} MB written of {size / 1e6:.0f}")


def _command(palace: Path, *arguments: str) -> float:
    command = [*console_command(), "--palace", str(palace), "--json", *arguments]
    return seconds(lambda: json.loads(subprocess.run(command, check=True, capture_output=True).stdout))


def _report(title: str, ours: float, other: float) -> None:
    print(f"| {title} | {1000 * ours:,.0f} | {1000 * other:,.1f} | {ours / other:.1f} |", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("longmemeval", type=Path)
    parser.add_argument("--work", type=Path, default=Path("build/benchmarks"))
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    options = parser.parse_args()
    work = options.work / "million"
    os.environ["PALAZZO_MODELS"] = str(work / "no-models")
    if not (work / "tiny").exists():
        write_chats(work, options.longmemeval)
    print("| Work | ms | Against, ms | Ratio |\n|---|---|---|---|")
    for part in options.parts:
        globals()[f"measure_{part}"](work)
