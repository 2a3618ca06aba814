"""Making a palace as small as it can be without losing a word."""

from collections import Counter
from dataclasses import dataclass

from palazzo.knowledge.closets.cache import gists_of
from palazzo.maintenance.erase import database_rewrite
from palazzo.search.duplicates import gist
from palazzo.store import wal
from palazzo.store.database import Store

DRAWERS_PER_READ = 2000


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
        removed = database_rewrite.remove_unused_vectors(db)
        db.execute("DELETE FROM closets")
    closets = len(gists_of(store, [room for (room,) in store.rows("SELECT id FROM visible_rooms")]))
    database_rewrite.rebuild_keywords(store)
    database_rewrite.vacuum(store)
    database_rewrite.empty_wal(store)
    return Compressed(_repeats(store), closets, removed, before, _database_bytes(store))


def _repeats(store: Store) -> int:
    sql = "SELECT id, text FROM visible_drawers WHERE id > ? AND kind = 'speech' AND current ORDER BY id LIMIT ?"
    counts: Counter[bytes] = Counter()
    after = 0
    while rows := store.rows(sql, after, DRAWERS_PER_READ):
        counts.update(gist(text) for _, text in rows)
        after = rows[-1][0]
    return counts.total() - len(counts)


def _database_bytes(store: Store) -> int:
    return store.path.stat().st_size + wal.size(store.path)
