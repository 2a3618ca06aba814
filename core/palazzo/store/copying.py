"""Copying a database that other processes are using. Only SQLite opens the file: closing any other descriptor of it
would drop this process's locks."""

import os
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from palazzo.base.errors import StorageError
from palazzo.store.connection import Connection, connect, error_code, sqlite
from palazzo.store.database import EXACT

SIDE_FILES = ("-wal", "-shm")
_PAGES_PER_STEP = 1000


def connected(path: Path, *, create: bool = False) -> closing[Connection]:
    """Without migrating it, and without trusting it."""
    if create and not path.exists():
        path.touch(0o600)
    db = connect(path, "mode=rw")
    db.execute("PRAGMA trusted_schema = OFF")
    return closing(db)


def compact_copy(source: Path, target: Path) -> None:
    """One moment of `source`, without its free pages, which may hold deleted words. Writers are not held up."""
    with connected(source) as db:
        db.execute(f"VACUUM INTO {EXACT}", (os.fsencode(target),))


def exact_copy(source: Path, target: Path) -> None:
    """Page for page, so it also copies most damaged databases."""
    with connected(source) as old, connected(target, create=True) as new:
        old.backup(new)


def overwrite(source: Connection, target: Path, first: Callable[[], None] = lambda: None) -> None:
    """Replace all of `target` in one transaction, which its open connections see like any other.

    `first` runs once no one else can write, while `target` still reads as it was. If it fails, nothing changes.
    """
    has_begun = False

    def after_step(status: int, remaining: int, total: int) -> None:
        nonlocal has_begun
        if status in (sqlite.SQLITE_BUSY, sqlite.SQLITE_LOCKED):
            raise StorageError("Another program is holding the palace.", "Wait for it to finish, then try again.")
        if not has_begun and status == sqlite.SQLITE_OK:
            has_begun = True
            first()

    # The last step commits, so the first must not be the last.
    pages = source.execute("PRAGMA page_count").fetchone()[0]
    with connected(target, create=True) as db:
        source.backup(db, pages=max(1, min(_PAGES_PER_STEP, pages - 1)), progress=after_step)
        db.execute("PRAGMA busy_timeout = 2000")
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def is_sound(db: Connection) -> bool:
    return bool(db.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",))


def is_damage(error: BaseException) -> bool:
    return error_code(error) in (sqlite.SQLITE_CORRUPT, sqlite.SQLITE_NOTADB)


def side_files(database: Path) -> list[Path]:
    return [database.with_name(database.name + ending) for ending in SIDE_FILES]


@contextmanager
def explained(what_failed: str) -> Iterator[None]:
    """Turns failures of the disk into a sentence that begins with `what_failed`."""
    try:
        yield
    except (OSError, sqlite.Error) as error:
        reason = error.strerror or str(error) if isinstance(error, OSError) else str(error)
        remedy = "Check that the disk is connected, has room, and may be written to."
        raise StorageError(f"{what_failed}: {reason[:1].lower()}{reason[1:]}.", remedy) from error
