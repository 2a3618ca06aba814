"""Copying a database that other processes are using. Only SQLite opens the file: closing any other descriptor of it
would drop this process's locks."""

import errno
import os
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from palazzo.base.errors import StorageError
from palazzo.base.messages import Message, templates
from palazzo.store import disk_errors
from palazzo.store.connection import Connection, connect, error_code, sqlite
from palazzo.store.parameters import EXACT

_PAGES_PER_STEP = 1000


def connected(path: Path, key: bytes | None = None, *, create: bool = False) -> closing[Connection]:
    """Open any database file as it is, without migrating it or trusting its schema."""
    if create and not path.exists():
        path.touch(0o600)
    db = connect(path, "mode=rw", key=key)
    db.execute("PRAGMA trusted_schema = OFF")
    return closing(db)


def compact_copy(source: Path, target: Path, key: bytes | None = None) -> None:
    """Copy a snapshot without its free pages, which may hold deleted words. Writers are not held up."""
    with connected(source, key) as db:
        db.execute(f"VACUUM INTO {EXACT}", (os.fsencode(target),))


def exact_copy(source: Path, target: Path, key: bytes | None = None) -> None:
    """Copy page for page, which also works for most damaged databases that have no key."""
    with connected(source, key) as old, connected(target, key, create=True) as new:
        old.backup(new)


def overwrite(
    source: Connection, target: Path, first: Callable[[], None] = lambda: None, key: bytes | None = None
) -> None:
    """Replace all of `target` in one transaction, which its open connections see like any other.

    `first` runs once no one else can write, while `target` still reads as it was. If it fails, nothing changes.
    A `key` is the target's. The source must then have one too, and the target must be sound.
    """
    has_begun = False

    def after_step(status: int, remaining: int, total: int) -> None:
        nonlocal has_begun
        if status in (sqlite.SQLITE_BUSY, sqlite.SQLITE_LOCKED):
            raise disk_errors.busy()
        if not has_begun and status == sqlite.SQLITE_OK:
            has_begun = True
            first()

    # The last step commits, so the first must not be the last.
    pages = source.execute("PRAGMA page_count").fetchone()[0]
    with connected(target, key, create=True) as db:
        source.backup(db, pages=max(1, min(_PAGES_PER_STEP, pages - 1)), progress=after_step)
        db.execute("PRAGMA busy_timeout = 2000")
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def is_sound(db: Connection) -> bool:
    """Whether the file passes SQLite's integrity check. A faulty keyword index does not count, as it can be rebuilt."""
    try:
        # Depending on the order of the schema, which a rewrite changes, the whole check leaves out the free pages.
        if db.execute("PRAGMA main.integrity_check(sqlite_master)").fetchall() != [("ok",)]:
            return False
        (fault,) = db.execute("PRAGMA main.integrity_check(1)").fetchone()
        if fault == "ok" or fault.startswith("***"):  # Faults in the page structure come first, marked so.
            return bool(fault == "ok")
    except sqlite.OperationalError as error:
        if error_code(error) != sqlite.SQLITE_ERROR:  # Which is how FTS5 refuses to open an index.
            raise
    tables = db.execute("SELECT name FROM main.sqlite_master WHERE type = 'table' AND rootpage").fetchall()
    return all(db.execute("SELECT * FROM pragma_integrity_check(?)", name).fetchall() == [("ok",)] for name in tables)


def is_damage(error: BaseException) -> bool:
    return error_code(error) in (sqlite.SQLITE_CORRUPT, sqlite.SQLITE_NOTADB)


def side_files(database: Path) -> list[Path]:
    return [database.with_name(database.name + ending) for ending in ("-wal", "-shm")]


@contextmanager
def explained(what_failed: str) -> Iterator[None]:
    """Raise a failure of the disk as a `StorageError` that says `what_failed`, and why."""
    try:
        yield
    except (OSError, sqlite.Error) as error:
        code = f"store.{errno.errorcode.get(getattr(error, 'errno', None) or 0)}"
        text = getattr(error, "strerror", None) or str(error)
        reason = Message(code) if code in templates("store") else text[:1].lower() + text[1:]
        raise StorageError(Message("store.file_failure", what_failed=what_failed, reason=reason)) from error
