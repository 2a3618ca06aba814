"""The write-ahead log: switching it on, and keeping it bounded."""

import time
from contextlib import closing
from pathlib import Path

from palazzo.base.errors import StorageError
from palazzo.store.connection import Connection, connect, error_code, sqlite

CHECKPOINT_PAGES = 8000
KEPT_BYTES = 64 * 2**20
# SQLite cannot reuse the log while a reader holds an older snapshot. Past this size, writers wait for the reader.
MOST_BYTES = 256 * 2**20


def size(database: Path) -> int:
    try:
        return Path(f"{database}-wal").stat().st_size
    except OSError:
        return 0


def switch_on(db: Connection, patience: float) -> None:
    # When two processes create a palace at once, SQLite fails this pragma rather than wait.
    deadline = time.monotonic() + patience
    while True:
        try:
            db.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite.OperationalError as error:
            if error_code(error) != sqlite.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.02)


def make_room(database: Path, patience: float) -> None:
    """Call it before a write, outside any transaction."""
    deadline = time.monotonic() + patience
    while size(database) > MOST_BYTES:
        with closing(connect(database, timeout=1)) as db:
            is_held = db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
        if not is_held:
            return
        if time.monotonic() > deadline:
            raise StorageError(
                "Another program has been reading the palace for so long that no more can be saved.",
                "What was saved before is safe. Close that program, then try again.",
            )
        time.sleep(0.05)
