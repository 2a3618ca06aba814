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
from palazzo.base.messages import Message
from palazzo.maintenance.backup import plan
from palazzo.maintenance.backup.inventory import SET_ASIDE_SUFFIX
from palazzo.maintenance.repair.report import Salvaged
from palazzo.maintenance.repair.row_recovery import RowRecovery
from palazzo.maintenance.upgrade import open_store
from palazzo.store import copying, disk_errors, wal
from palazzo.store.connection import sqlite
from palazzo.store.database import DATABASE_NAME, Store
from palazzo.store.import_lock import without_imports
from palazzo.store.raw_pages import HEADER_BYTES, RawPages

# The damaged file's copy, the new database, and the logs through which it is made and replaces the old one.
COPIES_AT_ONCE = 4


def salvage(folder: Path, reindex: Callable[[Store], object], *, start_empty: bool) -> Salvaged | None:
    """Salvage the database. If no drawer can be read it changes nothing and returns None, unless `start_empty`."""
    disk_errors.mark_damage(folder)  # No process writes from here on.
    with copying.explained(Message("repair.not_repaired")), plan.locked(folder), without_imports(folder):
        # Among the backups, where erasing names it and the user can delete it.
        backups = make_private_folder(plan.usual_folder(folder))
        with plan.draft_folder(folder, backups) as draft:
            copy, kept, fresh = draft / DATABASE_NAME, _free_name(backups), draft / "fresh"
            _require_space(folder / DATABASE_NAME, copy)
            copy_files(folder / DATABASE_NAME, copy)
            salvaged = _recover_rows(copy, fresh, kept)
            if not (salvaged.drawers or start_empty) and "drawers" in salvaged.torn:
                return None
            with closing(open_store(fresh)) as store:
                reindex(store)
            plan.note_file(folder, kept)
            for old, new in with_log(copy, kept):
                old.replace(new)
            _overwrite(folder / DATABASE_NAME, fresh / DATABASE_NAME)
    disk_errors.clear_damage(folder)
    return salvaged


def _free_name(backups: Path) -> Path:
    stem = f"Palazzo {datetime.now().astimezone():%Y-%m-%d} before repair"
    return next(path for number in count(1) if not (path := backups / f"{stem} {number}{SET_ASIDE_SUFFIX}").exists())


def with_log(source: Path, target: Path) -> list[tuple[Path, Path]]:
    """The files to copy, as pairs. The log is first, so what a checkpoint moves meanwhile is copied either way."""
    return [(old, new) for old, new in ((wal.file_of(source), wal.file_of(target)), (source, target)) if old.exists()]


def copy_files(database: Path, copy: Path) -> None:
    for old, new in with_log(database, copy):
        new.touch(0o600)
        shutil.copyfile(old, new)
        with new.open("r+b") as file:
            os.fsync(file.fileno())


def _require_space(database: Path, copy: Path) -> None:
    needed = COPIES_AT_ONCE * sum(old.stat().st_size for old, _ in with_log(database, copy))
    if min(shutil.disk_usage(path.parent).free for path in (database, copy)) < needed:
        raise DiskFull(Message("repair.needs_space", megabytes=round(needed / 1e6)))


def _recover_rows(damaged: Path, fresh: Path, kept: Path) -> Salvaged:
    open_store(fresh).close()
    with (
        damaged.open("rb") as database,
        wal.file_of(damaged).open("rb") if wal.file_of(damaged).exists() else io.BytesIO() as log,
        copying.connected(fresh / DATABASE_NAME) as db,
        db,
    ):
        db.execute("BEGIN")
        recovery = RowRecovery(RawPages(database, log), db)
        recovery.run()
        (rooms,) = db.execute("SELECT count(DISTINCT room_id) FROM drawers").fetchone()
        return Salvaged(str(kept), rooms, recovery.drawers_saved, recovery.drawers_lost, sorted(recovery.torn))


def _overwrite(damaged: Path, sound: Path) -> None:
    """Replace the content in place, in one transaction, so that processes which have the palace open carry on."""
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
