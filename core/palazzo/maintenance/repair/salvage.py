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

from palazzo.base import disk
from palazzo.base.disk import make_private_folder, replacing
from palazzo.base.errors import DiskFull, StorageError
from palazzo.base.messages import Message
from palazzo.maintenance.backup import plan
from palazzo.maintenance.backup.inventory import set_aside_suffix
from palazzo.maintenance.repair.report import Salvaged
from palazzo.maintenance.repair.row_recovery import RowRecovery
from palazzo.maintenance.upgrade import open_store
from palazzo.store import copying, disk_errors, wal
from palazzo.store.connection import sqlite
from palazzo.store.database import Store
from palazzo.store.database_file import DatabaseFile, database_of
from palazzo.store.import_lock import without_imports
from palazzo.store.keys.held_keys import HELD_KEYS
from palazzo.store.raw_pages import HEADER_BYTES, RawPages

# The damaged file's copy, the new database, and the logs through which it is made and replaces the old one.
COPIES_AT_ONCE = 4


def salvage(folder: Path, reindex: Callable[[Store], object], *, start_empty: bool) -> Salvaged | None:
    """Salvage the database. If no drawer can be read it changes nothing and returns None, unless `start_empty`."""
    database = database_of(folder)
    disk_errors.mark_damage(folder)  # No process writes from here on.
    with copying.explained(Message("repair.not_repaired")), plan.locked(folder), without_imports(folder):
        # Among the backups, where erasing names it and the user can delete it.
        backups = make_private_folder(plan.usual_folder(folder))
        with plan.draft_folder(folder, backups) as draft, HELD_KEYS.lending(draft / "fresh", database.key):
            copy, kept = draft / database.path.name, _free_name(backups, database.path)
            fresh = database.copy_in(make_private_folder(draft / "fresh"))
            _require_space(database.path, copy)
            copy_files(database.path, copy)
            salvaged = _recover_rows(copy, fresh, kept)
            if not (salvaged.drawers or start_empty) and "drawers" in salvaged.torn:
                return None
            with closing(open_store(fresh.path.parent)) as store:
                reindex(store)
            plan.note_file(folder, kept)
            for old, new in with_log(copy, kept):
                disk.replace_file(old, new)
            if database.key:
                _replace_encrypted(database.path, fresh.path)
            else:
                _overwrite(database.path, fresh.path)
    disk_errors.clear_damage(folder)
    return salvaged


def _free_name(backups: Path, database: Path) -> Path:
    suffix = set_aside_suffix(database)
    stem = f"Palazzo {datetime.now().astimezone():%Y-%m-%d} before repair"
    return next(path for number in count(1) if not (path := backups / f"{stem} {number}{suffix}").exists())


def with_log(source: Path, target: Path) -> list[tuple[Path, Path]]:
    """The files to copy, as pairs. The log is first, so what a checkpoint moves meanwhile is copied either way."""
    return [(old, new) for old, new in ((wal.file_of(source), wal.file_of(target)), (source, target)) if old.exists()]


def copy_files(database: Path, copy: Path) -> None:
    for old, new in with_log(database, copy):
        new.touch(0o600)
        shutil.copyfile(old, new)
        with new.open("r+b") as file:
            disk.sync_file(file)


def _require_space(database: Path, copy: Path) -> None:
    needed = COPIES_AT_ONCE * sum(old.stat().st_size for old, _ in with_log(database, copy))
    if min(shutil.disk_usage(path.parent).free for path in (database, copy)) < needed:
        raise DiskFull(Message("repair.needs_space", megabytes=round(needed / 1e6)))


def _recover_rows(damaged: Path, fresh: DatabaseFile, kept: Path) -> Salvaged:
    with copying.connected(*fresh, create=True) as db:
        db.execute("PRAGMA journal_mode = WAL")
    open_store(fresh.path.parent).close()
    with (
        damaged.open("rb") if damaged.exists() else io.BytesIO() as database,
        wal.file_of(damaged).open("rb") if wal.file_of(damaged).exists() else io.BytesIO() as log,
        copying.connected(*fresh) as db,
        db,
    ):
        db.execute("BEGIN")
        recovery = RowRecovery(RawPages(database, log, fresh.key), db)
        recovery.run()
        (rooms,) = db.execute("SELECT count(DISTINCT room_id) FROM drawers").fetchone()
        return Salvaged(str(kept), rooms, recovery.drawers_saved, recovery.drawers_lost, sorted(recovery.torn))


def _replace_encrypted(damaged: Path, sound: Path) -> None:
    """SQLCipher cannot write over a page that fails its check, so the file is replaced. Other processes follow."""
    try:
        with replacing(damaged) as file, sound.open("rb") as source:
            shutil.copyfileobj(source, file)
            for side_file in copying.side_files(damaged):
                disk.remove_file(side_file)
    except PermissionError as error:
        raise StorageError(Message("backup.cannot_set_aside")) from error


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
