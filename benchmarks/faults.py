"""The fault run: kills, plain and encrypted, a full disk, a read-only folder, damage, a held reader and growth.

python -m benchmarks.faults WORK_FOLDER

It is seeded, and run again on the same folder it goes on where it stopped. It needs the default model installed.
The seed fixes the content, the damage and the delays; what a process is doing when a delay ends is up to the machine.
"""

import json
import shutil
import sys
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random

import click

from benchmarks.fault_run import damage, disks, growth, held_reader
from benchmarks.fault_run.content import Counts
from benchmarks.fault_run.encryption import EncryptionKills
from benchmarks.fault_run.kills import Kills

Trial = Callable[[Path, int, Random], Counts]

KILLS: dict[str, Callable[[Path], Kills | EncryptionKills]] = {"kills": Kills, "encryption": EncryptionKills}
SEPARATE: dict[str, tuple[Trial, int]] = {
    "full-disk": (disks.full_disk, 6),
    "read-only": (disks.read_only_folder, 4),
    "damage": (damage.damaged_database, len(damage.HARMS)),
    "reader": (held_reader.held_reader, len(held_reader.READERS)),
    "growth": (growth.one_by_one, 1),
}


class Journal:
    """The counts of each finished trial, a file each."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        folder.mkdir(parents=True, exist_ok=True)

    def counts(self, name: str, trial: Callable[[], Counts]) -> Counts:
        path = self._folder / f"{name}.json"
        if not path.exists():
            counts = trial()
            print(name, {key: count for key, count in counts.items() if count and "FAULT" in key} or "", flush=True)
            path.with_suffix(".part").write_text(json.dumps(counts))
            path.with_suffix(".part").replace(path)
        return Counter(json.loads(path.read_text()))


def _kills(work: Path, journal: Journal, seed: int, part: str, count: int) -> Counts:
    total: Counts = Counter()
    with closing(KILLS[part](work / part)) as kills:
        for number in range(count):
            total.update(journal.counts(f"{part}-{number}", partial(kills.trial, number, Random(f"{seed} {number}"))))
        total.update(journal.counts(f"after-{count}-{part}", kills.audit))
    return total


def _separate(work: Path, journal: Journal, seed: int, part: str) -> Counts:
    trial, count = SEPARATE[part]

    def in_new_folder(number: int) -> Counts:
        shutil.rmtree(work / part, ignore_errors=True)
        counts = trial(work / part, number, Random(f"{seed} {part} {number}"))
        shutil.rmtree(work / part)
        return counts

    total: Counts = Counter()
    try:
        for number in range(count):
            total.update(journal.counts(f"{part}-{number}", partial(in_new_folder, number)))
    except disks.CannotMount:
        total["FAULT not run, because a tmpfs cannot be mounted"] = 1
    return total


@click.command(help=__doc__)
@click.argument("work", type=click.Path(file_okay=False, resolve_path=True, path_type=Path))
@click.option("--seed", default=1)
@click.option("--kills", default=100)
@click.option("--only", type=click.Choice([*KILLS, *SEPARATE]), multiple=True)
def main(work: Path, seed: int, kills: int, only: tuple[str, ...]) -> None:
    work /= f"seed-{seed}"
    journal = Journal(work / "journal")
    totals = {
        part: _kills(work, journal, seed, part, kills) if part in KILLS else _separate(work, journal, seed, part)
        for part in only or (*KILLS, *SEPARATE)
    }
    for part, counts in totals.items():
        print(f"\n{part}")
        for name in sorted(counts, key=lambda name: ("FAULT" in name, name)):
            print(f"{counts[name]:>8,}  {name}")
    sys.exit(any(count for counts in totals.values() for name, count in counts.items() if "FAULT" in name))


if __name__ == "__main__":
    main()
