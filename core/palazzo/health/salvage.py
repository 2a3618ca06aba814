"""Replacing a damaged database with what can still be read from it. The damaged file is kept, byte for byte.

Call it from a process that has no connection to the palace: closing a file drops the process's locks on it.
"""

import io
import os
import shutil
import sqlite3
from collections.abc import Callable
from contextlib import ExitStack, closing
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from palazzo.errors import DiskFull, StorageError
from palazzo.health.raw_pages import HEADER_BYTES, RawPages
from palazzo.health.report import Salvaged
from palazzo.health.transfer import Transfer
from palazzo.store import troubles
from palazzo.store.database import BUSY_SECONDS, DATABASE_NAME, Store

_LOG_NAME = f"{DATABASE_NAME}-wal"
# The damaged file's copy, the new database, and the log through which that replaces the old one.
COPIES_AT_ONCE = 3


def kept_copies(folder: Path) -> list[Path]:
    """Folders with a damaged database of this palace. They lie beside it, since erasing cannot reach into them."""
    try:
        return sorted(path for path in folder.parent.iterdir() if path.name.startswith(_prefix(folder)))
    except OSError:
        return []


def salvage(folder: Path, mend: Callable[[Store], object], *, even_if_empty: bool) -> Salvaged | None:
    """`mend` rebuilds the new database's indexes. None means that no drawer could be read, and nothing was changed."""
    troubles.mark_damage(folder)  # No process writes from here on.
    kept = _keep_copy(folder)
    with ExitStack() as undo:
        undo.callback(shutil.rmtree, kept, ignore_errors=True)
        with TemporaryDirectory(dir=kept) as draft:
            salvaged = _rebuild(kept, Path(draft))
            if not (salvaged.drawers or even_if_empty) and "drawers" in salvaged.torn:
                return None
            with closing(Store(Path(draft))) as store:
                mend(store)
            undo.pop_all()
            _overwrite(folder / DATABASE_NAME, Path(draft) / DATABASE_NAME)
    troubles.clear_damage(folder)
    return salvaged


def _prefix(folder: Path) -> str:
    return f"{folder.name}-damaged-"


def _keep_copy(folder: Path) -> Path:
    # The log first: whatever a checkpoint moves meanwhile is then in the copy either way.
    files = [path for path in (folder / _LOG_NAME, folder / DATABASE_NAME) if path.exists()]
    needed = COPIES_AT_ONCE * sum(path.stat().st_size for path in files)
    if min(shutil.disk_usage(place).free for place in (folder, folder.parent)) < needed:
        raise DiskFull(f"Repairing the palace needs {needed / 1e6:,.0f} MB of free space. Nothing was changed.")
    try:
        kept = Path(mkdtemp(prefix=f"{_prefix(folder)}{datetime.now().astimezone():%Y-%m-%d}-", dir=folder.parent))
        for path in filter(Path.exists, files):
            with open(shutil.copy(path, kept), "r+b") as copy:  # noqa: PTH123
                os.fsync(copy.fileno())
    except OSError as error:
        cause = f"The damaged file cannot be copied into {folder.parent} ({error.strerror}), so nothing was changed."
        raise StorageError(cause, "Copy the palace to a folder of your own, and repair it there.") from error
    return kept


def _rebuild(kept: Path, draft: Path) -> Salvaged:
    Store(draft).close()
    with (
        (kept / DATABASE_NAME).open("rb") as database,
        (kept / _LOG_NAME).open("rb") if (kept / _LOG_NAME).exists() else io.BytesIO() as log,
        closing(sqlite3.connect(draft / DATABASE_NAME, isolation_level=None)) as db,
        db,
    ):
        db.execute("PRAGMA temp_store = MEMORY")
        db.execute("BEGIN")
        transfer = Transfer(RawPages(database, log), db)
        transfer.run()
        lost = transfer.drawers_lost()
        rooms, drawers = db.execute("SELECT count(DISTINCT room_id), count(*) FROM drawers").fetchone()
        return Salvaged(str(kept), rooms, drawers, lost, sorted(transfer.torn | ({"drawers"} if lost else set())))


def _overwrite(damaged: Path, sound: Path) -> None:
    """In place and in one transaction, so that processes which have the palace open go on with the new content."""
    try:
        _copy_pages(sound, damaged)
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode & 0xFF not in (
            sqlite3.SQLITE_NOTADB,
            sqlite3.SQLITE_CORRUPT,
            sqlite3.SQLITE_READONLY,
        ):
            raise
        with sound.open("rb") as source, damaged.open("r+b") as target:
            header = bytearray(source.read(HEADER_BYTES))
            header[28:44] = bytes(12) + b"\x01" + os.urandom(3)  # No length, no free pages, and a new schema.
            target.write(header)
        _copy_pages(sound, damaged)


def _copy_pages(source: Path, target: Path) -> None:
    def give_up_if_held(status: int, _left: int, _total: int) -> None:
        if status == sqlite3.SQLITE_BUSY:
            raise StorageError("Another program is holding the palace.", "Close it, then repair again.")

    with closing(sqlite3.connect(source)) as new, closing(sqlite3.connect(target, BUSY_SECONDS)) as old:
        old.execute("PRAGMA writable_schema = ON")  # This lets a file that was cut short be opened.
        new.backup(old, progress=give_up_if_held)
        old.execute("PRAGMA busy_timeout = 2000")
        old.execute("PRAGMA wal_checkpoint(TRUNCATE)")
