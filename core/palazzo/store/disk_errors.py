"""Errors for what is wrong with a palace's disk, folder or database, and the mark on a damaged palace."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from palazzo.base import disk
from palazzo.base.errors import DamagedPalace, DiskFull, ReadOnlyPalace, StorageError
from palazzo.base.messages import Message
from palazzo.store.connection import error_code, sqlite
from palazzo.store.layout import database_path

# While this file exists no process writes, because writing into a damaged database can destroy what is still whole.
DAMAGE_MARK = "damaged"
# With less than this free, a failure that names no cause is put down to the disk being full.
NEARLY_FULL_BYTES = 2**20


def damaged(folder: Path) -> DamagedPalace:
    return DamagedPalace(Message("store.damaged", folder=folder))


def mark_damage(folder: Path) -> None:
    with suppress(OSError):
        (folder / DAMAGE_MARK).touch(0o600)


def is_marked_damaged(folder: Path) -> bool:
    return (folder / DAMAGE_MARK).exists()


def clear_damage(folder: Path) -> None:
    if is_marked_damaged(folder):
        (folder / DAMAGE_MARK).unlink(missing_ok=True)


def full_disk(folder: Path) -> DiskFull:
    return DiskFull(Message("store.disk_full", folder=folder))


def read_only(folder: Path) -> ReadOnlyPalace:
    return ReadOnlyPalace(Message("store.read_only", folder=folder))


def busy() -> StorageError:
    return StorageError(Message("store.busy"), Message("remedy.wait"))


def why_unwritable(folder: Path) -> StorageError | None:
    """The error that a write would meet. Opening the database here would drop this process's locks on it."""
    with suppress(OSError):
        database = database_path(folder)
        is_database_read_only = database.exists() and not os.access(database, os.W_OK)
        if is_database_read_only or (folder.exists() and not disk.may_write_in(folder)):
            return read_only(folder)
        if shutil.disk_usage(folder).free < NEARLY_FULL_BYTES:
            return full_disk(folder)
    return None


@contextmanager
def as_storage_errors(folder: Path) -> Iterator[None]:
    """Raise SQLite's errors as `StorageError`s, except a fault in the statement, which is Palazzo's own bug."""
    try:
        yield
    except sqlite.DatabaseError as error:
        match error_code(error):
            case sqlite.SQLITE_FULL:
                raise full_disk(folder) from error
            case sqlite.SQLITE_CORRUPT | sqlite.SQLITE_NOTADB:
                raise damaged(folder) from error
            case sqlite.SQLITE_READONLY | sqlite.SQLITE_CANTOPEN | sqlite.SQLITE_PERM:
                raise why_unwritable(folder) or read_only(folder) from error
            case sqlite.SQLITE_IOERR:
                raise why_unwritable(folder) or StorageError(Message("store.disk_failed", folder=folder)) from error
            case sqlite.SQLITE_BUSY:
                raise busy() from error
        raise
