"""Switching a palace's folder between its plain and its encrypted files, so that a kill at any moment loses nothing.

One side counts at every moment; see `store/layout.py`. Removing the other needs no key.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from palazzo.base import disk
from palazzo.base.disk import sync_folder
from palazzo.base.errors import StorageError
from palazzo.ipc import key_agent
from palazzo.store import copying, disk_errors, layout, migrations, wal
from palazzo.store.connection import Connection, connect, sqlite
from palazzo.store.database_file import DatabaseFile, database_in
from palazzo.store.keys import key_file
from palazzo.store.keys.key_file import KeyFile

if TYPE_CHECKING:
    from filelock import BaseFileLock

PLAIN_DRAFT = "palace.sqlite3.draft"
# How long a switch waits for other processes to let go of the side that no longer counts.
RELEASE_SECONDS = 10.0
_PLACEHOLDER_BYTES = 2 * 4096
_PLAIN_FOLDERS = ("index", "opened")


@contextmanager
def switching(palace: Path) -> Iterator[None]:
    """Turn encryption on or off inside this. Whichever side does not count afterwards is removed."""
    with _lock(palace):
        if layout.is_unfinished(palace) and not _remove_other_side(palace, RELEASE_SECONDS):
            raise disk_errors.busy()
        _mark(palace, layout.UNFINISHED_MARK)
        try:
            yield
        finally:
            if not layout.is_encrypted(palace):
                key_agent.stop(palace)
            _remove_other_side(palace, RELEASE_SECONDS)


def turn_on(palace: Path, key: bytes, keys: KeyFile, write: Callable[[DatabaseFile], object]) -> None:
    """Have `write` make the encrypted database, and let it count, unlocked. The caller holds other writers off."""
    _mark(palace, layout.OFF_MARK)
    write(database_in(palace, key))
    key_file.save(palace, keys)
    key_agent.start(palace, key)  # First, so that a writer who waits goes straight on.
    disk.remove_file(palace / layout.OFF_MARK)
    sync_folder(palace)


def turn_off(palace: Path) -> None:
    _mark(palace, layout.OFF_MARK)


def finish_switch(palace: Path) -> None:
    """Remove what a killed switch left behind, unless that switch still runs."""
    if layout.is_unfinished(palace):
        with suppress(OSError), _lock(palace).acquire(blocking=False):
            if layout.is_unfinished(palace):
                _remove_other_side(palace, 0)


def placeholder() -> closing[Connection]:
    """The empty database that older versions refuse as too new, instead of repairing it."""
    db = connect()
    db.execute("CREATE TABLE this_palace_is_encrypted (nothing_is_here)")
    db.execute(f"PRAGMA user_version = {layout.PLACEHOLDER_FORMAT:d}")
    db.execute(f"PRAGMA application_id = {migrations.APPLICATION_ID:d}")
    return closing(db)


def has_placeholder(palace: Path) -> bool:
    """Raises SQLite's error if the file is there, and only cannot be read just now."""
    if not (plain := palace / layout.DATABASE_NAME).exists():
        return False
    try:
        with copying.connected(plain) as db:
            return bool(db.execute("PRAGMA user_version").fetchone()[0] == layout.PLACEHOLDER_FORMAT)
    except sqlite.Error as error:
        if copying.is_damage(error):
            return False
        raise


def write_placeholder(palace: Path) -> None:
    """Overwrite the plain database in place, as Windows cannot delete a file that an assistant has open."""
    plain = palace / layout.DATABASE_NAME
    with placeholder() as empty:
        try:
            copying.overwrite(empty, plain)
        except sqlite.Error as error:
            if not copying.is_damage(error):
                raise
            remove_database(plain)
            copying.overwrite(empty, plain)


def copy_keys(palace: Path, target: Path) -> None:
    """Give another folder all that a copy of the encrypted database needs beside it."""
    key_file.save(target, key_file.required(palace))
    write_placeholder(target)


def remove_database(path: Path) -> None:
    for file in (path, *copying.side_files(path)):
        disk.remove_file(file)


def remove_encrypted(palace: Path) -> None:
    remove_database(palace / layout.ENCRYPTED_NAME)
    for name in reversed(layout.KEY_FILES):
        for file in (palace / name, *palace.glob(f".{name}.*")):
            disk.remove_file(file)
    sync_folder(palace)
    (palace / layout.OFF_MARK).unlink(missing_ok=True)


def _remove_other_side(palace: Path, seconds: float) -> bool:
    """False if another process still has it open after `seconds`. The mark then stays, for a later try."""
    deadline = time.monotonic() + seconds
    while True:
        with suppress(OSError, sqlite.Error, StorageError):
            remove_database(palace / PLAIN_DRAFT)
            if layout.is_encrypted(palace):
                _remove_plain(palace)
            else:
                remove_encrypted(palace)
            (palace / layout.UNFINISHED_MARK).unlink(missing_ok=True)
            return True
        if time.monotonic() >= deadline:
            return False
        time.sleep(0.1)


def _remove_plain(palace: Path) -> None:
    for name in _PLAIN_FOLDERS:
        disk.remove_folder(palace / name)
    plain = palace / layout.DATABASE_NAME
    if not has_placeholder(palace):
        write_placeholder(palace)
    with copying.connected(plain) as db:
        db.execute("PRAGMA busy_timeout = 100")
        wal.truncate(db)
    if wal.size(plain) or plain.stat().st_size > _PLACEHOLDER_BYTES:
        raise disk_errors.busy()  # A reader still holds the old pages.


def _mark(palace: Path, name: str) -> None:
    (palace / name).touch(0o600)
    sync_folder(palace)


def _lock(palace: Path) -> "BaseFileLock":
    from filelock import FileLock  # Slow to import.

    return FileLock(palace / "encryption.lock", mode=0o600)
