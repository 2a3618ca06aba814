"""Keeping imports apart from whatever replaces or moves the database, in any process.

An import spans many transactions, and its receipt is true only if they all went to one database. The lock is an empty
SQLite file, whose locks can be shared, work on every system, and die with their process.
"""

import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from threading import Event

from palazzo.base import folders
from palazzo.base.errors import StorageError
from palazzo.base.messages import Message
from palazzo.store.connection import Connection, connect, error_code, sqlite

LOCK_FILE = "import.lock"
# How long a restore, move or repair waits for imports, and how long an import waits for one of those.
WAIT_FOR_IMPORTS_SECONDS = 10.0
WAIT_TO_IMPORT_SECONDS = 120.0
_LOOK_SECONDS = 0.1
_EXCLUSIVE = ("PRAGMA journal_mode = OFF", "BEGIN EXCLUSIVE")


@contextmanager
def importing(palace: Path, cancel: Event | None = None) -> Iterator[None]:
    """Share the lock with other imports. It follows a palace that was moved while it waited."""
    deadline = time.monotonic() + WAIT_TO_IMPORT_SECONDS
    while True:
        palace = folders.forwarded(palace)
        with _locked(palace, ("BEGIN", "PRAGMA schema_version"), _LOOK_SECONDS) as is_free:
            if is_free and folders.forwarded(palace) == palace:
                yield
                return
        if time.monotonic() > deadline or (cancel and cancel.is_set()):
            raise StorageError(Message("import_lock.palace_in_work"))


@contextmanager
def without_imports(palace: Path) -> Iterator[None]:
    """Wait for running imports, and hold new ones off. Stop the service first, as it may be importing."""
    with _locked(palace, _EXCLUSIVE, WAIT_FOR_IMPORTS_SECONDS) as is_free:
        if not is_free:
            raise StorageError(Message("import_lock.import_running"))
        yield


def is_held(palace: Path) -> bool:
    with _locked(palace, _EXCLUSIVE, 0) as is_free:
        return not is_free


@contextmanager
def _locked(palace: Path, statements: tuple[str, ...], seconds: float) -> Iterator[bool]:
    """Yield False if another holds the lock. Where it cannot be made, the work itself will say what is wrong."""
    file = palace / LOCK_FILE
    try:
        if not file.exists():  # Closing a descriptor of the file would drop this process's locks on it.
            file.touch(0o600)
        db = connect(file, "mode=rw")
    except (OSError, sqlite.Error):
        db = None
    if db is None:
        yield True
        return
    with closing(db):
        yield not _is_busy(db, statements, seconds)


def _is_busy(db: Connection, statements: tuple[str, ...], seconds: float) -> bool:
    try:
        for statement in (f"PRAGMA busy_timeout = {round(seconds * 1000)}", *statements):
            db.execute(statement).fetchall()
    except sqlite.Error as error:
        return bool(error_code(error) == sqlite.SQLITE_BUSY)
    return False
