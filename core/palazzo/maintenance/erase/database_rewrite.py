"""Rewriting the database, so that what was deleted from it is no longer in its files."""

import time

from palazzo.base.errors import StorageError
from palazzo.store import keywords
from palazzo.store.connection import Connection
from palazzo.store.database import Store

READER_SECONDS = 10.0


def remove_unused_vectors(db: Connection) -> int:
    """A drawer that loses a vector while it is being embedded stays in the queue."""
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
    """Until then, old pages lie in the database's file and in its write-ahead log."""
    deadline = time.monotonic() + READER_SECONDS
    with store.reading() as db:
        db.commit()
        (usual_wait,) = db.execute("PRAGMA busy_timeout").fetchone()
        db.execute("PRAGMA busy_timeout = 500")  # Writers are shut out while it waits for a reader.
        try:
            while db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
                if time.monotonic() > deadline:
                    raise StorageError("Another program is still reading the palace.", "Wait for it, or close it.")
                time.sleep(0.1)
        finally:
            db.execute(f"PRAGMA busy_timeout = {usual_wait:d}")
