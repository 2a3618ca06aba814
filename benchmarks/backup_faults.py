"""Kill backups, restores and moves at random moments, or cap the size of their files.

Afterwards the palace must be sound and wholly old or new, every listed backup must restore, and no draft may remain.
"""

import argparse
import multiprocessing
import resource
import shutil
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from random import Random

from benchmarks.fault_run.content import write_export
from palazzo.api.palace import Palace
from palazzo.base.errors import PalaceError
from palazzo.maintenance.backup import plan
from palazzo.maintenance.backup.creation import back_up
from palazzo.maintenance.backup.inventory import take_inventory
from palazzo.maintenance.backup.restoring import restore
from palazzo.maintenance.backup.unpacking import unpack_verified
from palazzo.maintenance.moving import move
from palazzo.store import copying

assert sys.platform != "win32", "This benchmark forks, and limits the size of files."

ROOMS = 300
STEPS: dict[str, Callable[[Path], object]] = {
    "backup": lambda trial: back_up(trial / "palace"),
    "restore": lambda trial: restore(trial / "palace", trial / "earlier"),
    "move": lambda trial: move(trial / "palace", trial / "new"),
}


def make_template(template: Path) -> None:
    """Make the folder that each trial copies: a backup of `ROOMS` rooms, and a palace of twice as many."""
    with Palace.open(template / "palace") as palace:
        palace.import_paths([write_export(template, "first", ROOMS)[0]])
        back_up(palace.folder, template / "earlier")
        palace.import_paths([write_export(template, "second", ROOMS)[0]])
        palace._service.stop()
    (template / "palace" / plan.RECORD_FILE).unlink()


def run_step(step: str, trial: Path, max_bytes: int) -> None:
    resource.setrlimit(resource.RLIMIT_FSIZE, (max_bytes, max_bytes))
    with suppress(PalaceError):
        STEPS[step](trial)


def attempt(step: str, template: Path, *, seconds: float | None = None, max_bytes: int = -1) -> tuple[float, str]:
    """Run a step in a child, under a limit of time or file size. Returns how long it ran, and the outcome."""
    trial = template.with_name("trial")
    shutil.rmtree(trial, ignore_errors=True)
    shutil.copytree(template, trial)
    child = multiprocessing.get_context("fork").Process(target=run_step, args=(step, trial, max_bytes))
    began = time.monotonic()
    child.start()
    child.join(seconds)
    child.kill()
    child.join()
    return time.monotonic() - began, "FAULT: unexplained error" if child.exitcode == 1 else outcome_of(trial)


def outcome_of(trial: Path) -> str:
    with Palace.open(trial / "palace") as palace, copying.connected(palace._store.path) as db:
        folder, rooms = palace.folder, palace.counts()[1]
        if not copying.is_sound(db) or rooms not in (ROOMS, 2 * ROOMS):
            return "FAULT: torn"
    with plan.locked(folder):
        backups = take_inventory(folder).holding
    for number, backup in enumerate(backups):
        unpack_verified(backup.path, trial / f"unpacked {number}")
    is_kept = any(backup.rooms == 2 * ROOMS for backup in backups)
    if rooms == ROOMS and not is_kept:
        return "FAULT: not kept"
    copies = {path for path in trial.rglob("*") if path.is_file() and ".palazzo-unfinished" in str(path)}
    copies |= set(trial.glob("*/palace.sqlite3")) - {folder / "palace.sqlite3", *take_inventory(folder).unchecked}
    if copies:
        return "FAULT: unlisted copy"
    return (
        "restored" if rooms == ROOMS else "moved" if folder.name == "new" else "backed up" if is_kept else "as it was"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--times", type=int, default=30, help="of each fault, for each step")
    times, random, has_fault = parser.parse_args().times, Random(1), False
    with tempfile.TemporaryDirectory() as scratch:
        make_template(template := Path(scratch, "template").resolve())
        size = (template / "palace" / "palace.sqlite3").stat().st_size
        for step in STEPS:
            usual, _ = attempt(step, template)
            killed = Counter(
                attempt(step, template, seconds=usual * random.triangular(0, 1.2, 1))[1] for _ in range(times)
            )
            capped = Counter(attempt(step, template, max_bytes=random.randrange(size))[1] for _ in range(times))
            print(f"{step}: killed {dict(killed)}; out of room {dict(capped)}", flush=True)
            has_fault |= any(outcome.startswith("FAULT") for outcome in killed + capped)
    sys.exit(has_fault)


if __name__ == "__main__":
    main()
