"""Kill backups, restores and moves at random moments, or cap the size of their files: `python -m benchmarks.keeping`.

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
from palazzo.maintenance.backup.verifying import unpack_verified
from palazzo.maintenance.moving import move
from palazzo.store import copying

assert sys.platform != "win32", "This benchmark forks, and limits the size of files."

ROOMS = 300
STEPS: dict[str, Callable[[Path], object]] = {
    "backup": lambda trial: back_up(trial / "palace"),
    "restore": lambda trial: restore(trial / "palace", trial / "earlier"),
    "move": lambda trial: move(trial / "palace", trial / "new"),
}


def furnish(model: Path) -> None:
    """The backup has `ROOMS` rooms, and the palace twice as many."""
    with Palace.open(model / "palace") as palace:
        palace.import_paths([write_export(model, "first", ROOMS)[0]])
        back_up(palace.store.folder, model / "earlier")
        palace.import_paths([write_export(model, "second", ROOMS)[0]])
        palace.service.stop()
    (model / "palace" / plan.RECORD_FILE).unlink()


def take(step: str, trial: Path, most_bytes: int) -> None:
    resource.setrlimit(resource.RLIMIT_FSIZE, (most_bytes, most_bytes))
    with suppress(PalaceError):
        STEPS[step](trial)


def attempt(step: str, model: Path, *, seconds: float | None = None, most_bytes: int = -1) -> tuple[float, str]:
    """How long it ran, and what became of the palace."""
    trial = model.with_name("trial")
    shutil.rmtree(trial, ignore_errors=True)
    shutil.copytree(model, trial)
    child = multiprocessing.get_context("fork").Process(target=take, args=(step, trial, most_bytes))
    began = time.monotonic()
    child.start()
    child.join(seconds)
    child.kill()
    child.join()
    return time.monotonic() - began, "FAULT: unexplained error" if child.exitcode == 1 else judge(trial)


def judge(trial: Path) -> str:
    with Palace.open(trial / "palace") as palace, copying.connected(palace.store.path) as db:
        folder, rooms = palace.store.folder, palace.counts()[1]
        if not copying.is_sound(db) or rooms not in (ROOMS, 2 * ROOMS):
            return "FAULT: torn"
    with plan.turn(folder):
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
        furnish(model := Path(scratch, "model").resolve())
        size = (model / "palace" / "palace.sqlite3").stat().st_size
        for step in STEPS:
            usual, _ = attempt(step, model)
            killed = Counter(
                attempt(step, model, seconds=usual * random.triangular(0, 1.2, 1))[1] for _ in range(times)
            )
            capped = Counter(attempt(step, model, most_bytes=random.randrange(size))[1] for _ in range(times))
            print(f"{step}: killed {dict(killed)}; out of room {dict(capped)}", flush=True)
            has_fault |= any(outcome.startswith("FAULT") for outcome in killed + capped)
    sys.exit(has_fault)


if __name__ == "__main__":
    main()
