"""Rewriting the database, so that what was deleted from it is no longer in its files."""

import time

from palazzo.base.errors import StorageError
from palazzo.base.messages import Message
from palazzo.store import keywords, wal
from palazzo.store.connection import Connection
from palazzo.store.database import Store

READER_SECONDS = 10.0


def remove_unused_vectors(db: Connection) -> int:
    """Delete the vectors that no passage uses. A drawer that loses one while being embedded stays in the queue."""
    removed = db.execute("DELETE FROM vectors WHERE NOT EXISTS (SELECT 1 FROM passages WHERE vector_id = vectors.id)")
    if removed.rowcount:
        db.execute("UPDATE revisions SET drawers = drawers + 1")  # Has the service compare its vector store.
    return removed.rowcount


def rebuild_keywords(store: Store) -> None:
    with store.writing() as db:
        keywords.rebuild(db)


def vacuum(store: Store) -> None:
    with store.reading() as db:
        db.commit()  # It cannot run inside a transaction.
        db.execute("VACUUM")


def empty_wal(store: Store) -> None:
    """Empty the write-ahead log. Until then, old pages lie in it and in the database's file."""
    deadline = time.monotonic() + READER_SECONDS
    with store.reading() as db:
        db.commit()
        (usual_wait,) = db.execute("PRAGMA busy_timeout").fetchone()
        db.execute("PRAGMA busy_timeout = 500")  # Writers are shut out while it waits for a reader.
        try:
            while not wal.truncate(db):
                if time.monotonic() > deadline:
                    raise StorageError(Message("erase.still_reading"))
                time.sleep(0.1)
        finally:
            db.execute(f"PRAGMA busy_timeout = {usual_wait:d}")
