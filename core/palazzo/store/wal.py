"""The write-ahead log: switching it on, and keeping it bounded."""

import time
from contextlib import closing
from pathlib import Path

from palazzo.base.errors import StorageError
from palazzo.base.messages import Message
from palazzo.store.connection import Connection, connect, error_code, sqlite

CHECKPOINT_PAGES = 8000
KEPT_BYTES = 64 * 2**20
# SQLite cannot reuse the log while a reader holds an older snapshot. Past this size, writers wait for the reader.
MOST_BYTES = 256 * 2**20


def file_of(database: Path) -> Path:
    return Path(f"{database}-wal")


def size(database: Path) -> int:
    try:
        return file_of(database).stat().st_size
    except OSError:
        return 0


def switch_on(db: Connection, timeout: float) -> None:
    # When two processes create a palace at once, SQLite fails this pragma rather than wait.
    deadline = time.monotonic() + timeout
    while True:
        try:
            db.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite.OperationalError as error:
            if error_code(error) != sqlite.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.02)


def truncate(db: Connection) -> bool:
    """Move the log's pages into the database and empty it. False if a reader prevents that."""
    return not db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]


def make_room(database: Path, timeout: float, key: bytes | None = None) -> None:
    """Empty a log that is over `MOST_BYTES`. Call it before a write, outside any transaction."""
    deadline = time.monotonic() + timeout
    while size(database) > MOST_BYTES:
        with closing(connect(database, key=key, timeout=1)) as db:
            if truncate(db):
                return
        if time.monotonic() > deadline:
            raise StorageError(Message("store.long_reader"))
        time.sleep(0.05)
