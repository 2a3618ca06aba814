"""What is wrong with a palace's disk, folder or database, in plain words."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from palazzo.base.errors import DamagedPalace, DiskFull, ReadOnlyPalace, StorageError
from palazzo.store.connection import error_code, sqlite

# While this file exists no process writes, because writing into a damaged database can destroy what is still whole.
DAMAGE_MARK = "damaged"
# With less than this free, a failure that names no cause is put down to the disk being full.
NEARLY_FULL_BYTES = 2**20


def damaged(folder: Path) -> DamagedPalace:
    return DamagedPalace(f"The palace in {folder} is damaged.")


def mark_damage(folder: Path) -> None:
    with suppress(OSError):
        (folder / DAMAGE_MARK).touch(0o600)


def is_marked_damaged(folder: Path) -> bool:
    return (folder / DAMAGE_MARK).exists()


def clear_damage(folder: Path) -> None:
    if is_marked_damaged(folder):
        (folder / DAMAGE_MARK).unlink(missing_ok=True)


def full_disk(folder: Path) -> DiskFull:
    return DiskFull(f"The disk that holds {folder} is full.")


def read_only(folder: Path) -> ReadOnlyPalace:
    return ReadOnlyPalace(f"Palazzo may not write in {folder}.")


def why_unwritable(folder: Path) -> StorageError | None:
    """It opens no file, since closing one would drop this process's locks on it."""
    with suppress(OSError):
        if not all(os.access(path, os.W_OK) or not path.exists() for path in (folder, *folder.glob("*.sqlite3"))):
            return read_only(folder)
        if shutil.disk_usage(folder).free < NEARLY_FULL_BYTES:
            return full_disk(folder)
    return None


def explained(error: sqlite.DatabaseError, folder: Path) -> StorageError | None:
    """None for a fault in the statement, which is Palazzo's own."""
    match error_code(error):
        case sqlite.SQLITE_FULL:
            return full_disk(folder)
        case sqlite.SQLITE_CORRUPT | sqlite.SQLITE_NOTADB:
            return damaged(folder)
        case sqlite.SQLITE_READONLY | sqlite.SQLITE_CANTOPEN | sqlite.SQLITE_PERM:
            return why_unwritable(folder) or read_only(folder)
        case sqlite.SQLITE_IOERR:
            failed = StorageError(f"The disk that holds {folder} failed.", "Check that it is connected and not full.")
            return why_unwritable(folder) or failed
        case sqlite.SQLITE_BUSY:
            return StorageError("Another program is holding the palace.", "Wait for it to finish, then try again.")
    return None
