"""Rewriting the database so that nothing deleted remains in it: after an erasure, or to free space."""

import time
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

from palazzo.base.errors import StorageError
from palazzo.base.messages import Message
from palazzo.base.settings import Section
from palazzo.knowledge.closets.cache import gists_of
from palazzo.maintenance.erase.scrubbing import scrub_in_own_process
from palazzo.search.duplicates import duplicate_key
from palazzo.store import copying, keywords, wal
from palazzo.store.connection import Connection
from palazzo.store.database import Store
from palazzo.store.database_file import database_of
from palazzo.store.settings import PalaceSettings

REWRITTEN_BYTES = 100 * 2**20
READER_SECONDS = 10.0
DRAWERS_PER_READ = 2000
VACUUMED_IN_MEMORY_BYTES = 200 * 2**20


def remove_unused_vectors(db: Connection) -> int:
    """Delete the vectors that no passage uses. A drawer that loses one while being embedded stays in the queue."""
    removed = db.execute("DELETE FROM vectors WHERE NOT EXISTS (SELECT 1 FROM passages WHERE vector_id = vectors.id)")
    if removed.rowcount:
        db.execute("UPDATE revisions SET drawers = drawers + 1")  # Has the service compare its vector store.
    return removed.rowcount


class FileState(Section, frozen=True):
    """What is known of the database's file."""

    section = "database_file"
    # Version 0.1 left deleted rows in free space, which only a rewrite clears.
    may_hold_deleted: bool = False


def clear_deleted(store: Store, drawers: Collection[int] | None) -> None:
    """Leave nothing of these deleted drawers in the database. They are None if an earlier process deleted them.

    A small database is rewritten, as is any that cannot be cleared in place, such as an encrypted one.
    """
    is_large = store.path.stat().st_size > REWRITTEN_BYTES
    is_clean = not PalaceSettings(store).read(FileState).may_hold_deleted
    if drawers is not None and is_large and is_clean and not store.is_encrypted and not _is_mostly_free(store):
        with store.writing() as db:
            is_merged = keywords.drop_deleted(db, drawers)
        if is_merged and scrub_in_own_process(store.folder):
            return
    rebuild_keywords(store)
    vacuum(store)
    if not is_clean:
        PalaceSettings(store).update(FileState, may_hold_deleted=False)


def _is_mostly_free(store: Store) -> bool:
    return bool(store.value("SELECT 3 * freelist_count > page_count FROM pragma_freelist_count, pragma_page_count"))


def rebuild_keywords(store: Store) -> None:
    with store.writing() as db:
        keywords.rebuild(db)


def vacuum(store: Store) -> None:
    with store.reading() as db:
        db.commit()  # It cannot run inside a transaction.
        if store.path.stat().st_size < VACUUMED_IN_MEMORY_BYTES:
            db.execute("VACUUM")
            return
    with copying.explained(Message("erase.not_rewritten")), copying.connected(*database_of(store.folder)) as db:
        # The draft is as large as the palace, and must not lie outside it. The setting is the whole process's.
        db.execute("PRAGMA temp_store = FILE")
        db.execute("PRAGMA temp_store_directory = '{}'".format(str(store.folder).replace("'", "''")))
        try:
            db.execute("VACUUM")
        finally:
            db.execute("PRAGMA temp_store_directory = ''")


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


@dataclass(frozen=True, slots=True)
class Compressed:
    repeats: int  # Messages that say what another says. Search folds them under one hit, and all are kept.
    closets: int
    vectors_removed: int
    bytes_before: int
    bytes_after: int

    @property
    def bytes_freed(self) -> int:
        return max(self.bytes_before - self.bytes_after, 0)


def compress(store: Store) -> Compressed:
    """Shrink the database, removing only what can be made again. It is safe to stop and to repeat."""
    before = _database_bytes(store)
    with store.writing() as db:
        removed = remove_unused_vectors(db)
        db.execute("DELETE FROM closets")
    closets = len(gists_of(store, [room for (room,) in store.rows("SELECT id FROM visible_rooms")]))
    rebuild_keywords(store)
    vacuum(store)
    empty_wal(store)
    return Compressed(_repeats(store), closets, removed, before, _database_bytes(store))


def _repeats(store: Store) -> int:
    sql = "SELECT id, text FROM visible_drawers WHERE id > ? AND kind = 'speech' AND current ORDER BY id LIMIT ?"
    counts: Counter[bytes] = Counter()
    after = 0
    while rows := store.rows(sql, after, DRAWERS_PER_READ):
        counts.update(duplicate_key(text) for _, text in rows)
        after = rows[-1][0]
    return counts.total() - len(counts)


def _database_bytes(store: Store) -> int:
    return store.path.stat().st_size + wal.size(store.path)
