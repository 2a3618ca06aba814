"""Replacing a damaged database with what can still be read from it. The damaged file is kept, byte for byte.

Call it from a process that has no connection to the palace: closing a file drops the process's locks on it.
"""

import io
import os
import shutil
from collections.abc import Callable
from contextlib import closing
from datetime import datetime
from itertools import count
from pathlib import Path

from palazzo.base.errors import DiskFull
from palazzo.base.folders import make_private_folder
from palazzo.maintenance.backup import plan
from palazzo.maintenance.backup.inventory import SET_ASIDE_SUFFIX
from palazzo.maintenance.repair.raw_pages import HEADER_BYTES, RawPages
from palazzo.maintenance.repair.report import Salvaged
from palazzo.maintenance.repair.row_recovery import Transfer
from palazzo.maintenance.upgrade import open_store
from palazzo.store import copying, disk_errors
from palazzo.store.connection import sqlite
from palazzo.store.database import DATABASE_NAME, Store

# The damaged file's copy, the new database, and the logs through which it is made and replaces the old one.
COPIES_AT_ONCE = 4


def salvage(folder: Path, mend: Callable[[Store], object], *, even_if_empty: bool) -> Salvaged | None:
    """`mend` rebuilds the new database's indexes. None means that no drawer could be read, and nothing was changed."""
    disk_errors.mark_damage(folder)  # No process writes from here on.
    with copying.explained("The palace was not repaired"), plan.turn(folder):
        # Among the backups, where erasing names it and the user can delete it.
        shelf = make_private_folder(plan.usual_folder(folder))
        with plan.draft_folder(folder, shelf) as draft:
            copy, kept, fresh = draft / DATABASE_NAME, _free_name(shelf), draft / "fresh"
            _require_space(folder / DATABASE_NAME, copy)
            copy_files(folder / DATABASE_NAME, copy)
            salvaged = _rebuild(copy, fresh, kept)
            if not (salvaged.drawers or even_if_empty) and "drawers" in salvaged.torn:
                return None
            with closing(open_store(fresh)) as store:
                mend(store)
            plan.note_file(folder, kept)
            for old, new in with_log(copy, kept):
                old.replace(new)
            _overwrite(folder / DATABASE_NAME, fresh / DATABASE_NAME)
    disk_errors.clear_damage(folder)
    return salvaged


def _free_name(shelf: Path) -> Path:
    stem = f"Palazzo {datetime.now().astimezone():%Y-%m-%d} before repair"
    return next(path for number in count(1) if not (path := shelf / f"{stem} {number}{SET_ASIDE_SUFFIX}").exists())


def _log_of(database: Path) -> Path:
    return Path(f"{database}-wal")


def with_log(source: Path, target: Path) -> list[tuple[Path, Path]]:
    """The log first: whatever a checkpoint moves during a copy is then in that copy either way."""
    return [(old, new) for old, new in ((_log_of(source), _log_of(target)), (source, target)) if old.exists()]


def copy_files(database: Path, copy: Path) -> None:
    for old, new in with_log(database, copy):
        new.touch(0o600)
        shutil.copyfile(old, new)
        with new.open("r+b") as file:
            os.fsync(file.fileno())


def _require_space(database: Path, copy: Path) -> None:
    needed = COPIES_AT_ONCE * sum(old.stat().st_size for old, _ in with_log(database, copy))
    if min(shutil.disk_usage(path.parent).free for path in (database, copy)) < needed:
        raise DiskFull(f"Repairing the palace needs {needed / 1e6:,.0f} MB of free space. Nothing was changed.")


def _rebuild(damaged: Path, fresh: Path, kept: Path) -> Salvaged:
    open_store(fresh).close()
    with (
        damaged.open("rb") as database,
        _log_of(damaged).open("rb") if _log_of(damaged).exists() else io.BytesIO() as log,
        copying.connected(fresh / DATABASE_NAME) as db,
        db,
    ):
        db.execute("BEGIN")
        transfer = Transfer(RawPages(database, log), db)
        transfer.run()
        (rooms,) = db.execute("SELECT count(DISTINCT room_id) FROM drawers").fetchone()
        return Salvaged(str(kept), rooms, transfer.drawers_saved, transfer.drawers_lost, sorted(transfer.torn))


def _overwrite(damaged: Path, sound: Path) -> None:
    """In place and in one transaction, so that processes which have the palace open go on with the new content."""
    with sound.open("rb") as file:
        header = bytearray(file.read(HEADER_BYTES))
    header[28:44] = bytes(12) + b"\x01" + os.urandom(3)  # No length, no free pages, and a schema that nobody has seen.
    with copying.connected(sound) as source:
        try:
            copying.overwrite(source, damaged)
        except sqlite.DatabaseError as error:
            if not copying.is_damage(error):
                raise
            with damaged.open("r+b") as file:
                file.write(header)  # SQLite opens nothing without one.
            copying.overwrite(source, damaged)
