"""A space's passages and vectors in memory, at a byte a number, for exact scores. It follows SQLite on demand."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from palazzo.indexing.embedding import STORED_AS
from palazzo.models.embedder import Vectors
from palazzo.store.database import Store

Ids = NDArray[np.int64]

PAGE_ROWS = 4096
SCAN_ROWS = 512  # Widened to floats, this many rows stay in the processor's cache.


def stored_vectors(store: Store, space: int, after: int) -> Iterator[tuple[Ids, Vectors]]:
    """Pages of ids and vectors, in order of id."""
    # `+space_id` keeps SQLite on the primary key, which is in this order already.
    sql = "SELECT id, vector FROM vectors WHERE id > ? AND +space_id = ? ORDER BY id LIMIT ?"
    while rows := store.rows(sql, after, space, PAGE_ROWS):
        ids, blobs = zip(*rows, strict=True)
        yield np.array(ids), np.frombuffer(b"".join(blobs), STORED_AS).reshape(len(ids), -1).astype(np.float32)
        after = ids[-1]


class _Column:
    """An array that grows at its end without being copied each time."""

    def __init__(self, dtype: type) -> None:
        self._room: NDArray[Any] = np.zeros(0, dtype)
        self.values = self._room

    def extend(self, more: NDArray[Any]) -> None:
        used = len(self.values)
        if used + len(more) > len(self._room):
            self._room = np.empty(((used + len(more)) * 2, *more.shape[1:]), self._room.dtype)
            if used:
                self._room[:used] = self.values
        self._room[used : used + len(more)] = more
        self.values = self._room[: used + len(more)]


class VectorTable:
    """Not safe across threads. Passages of deleted drawers linger, and are harmless: no search asks for them."""

    def __init__(self, store: Store, space: int) -> None:
        self._store, self._space = store, space
        self._vector_ids, self._codes, self._scales = _Column(np.int64), _Column(np.int8), _Column(np.float32)
        self._drawers, self._rows, self._spans = _Column(np.int64), _Column(np.int64), _Column(np.int32)
        self._last_passage = 0

    @property
    def vector_ids(self) -> Ids:
        return self._vector_ids.values

    @property
    def drawers(self) -> Ids:
        """By passage, as are `rows` and `spans`."""
        return self._drawers.values

    @property
    def rows(self) -> Ids:
        return self._rows.values

    @property
    def spans(self) -> NDArray[np.int32]:
        return self._spans.values

    def catch_up(self) -> None:
        with self._store.reading() as db:
            last_vector = int(self.vector_ids[-1]) if len(self.vector_ids) else 0
            for ids, vectors in stored_vectors(self._store, self._space, last_vector):
                scales = np.abs(vectors).max(axis=1).clip(1e-9) / 127
                self._vector_ids.extend(ids)
                self._codes.extend(np.rint(vectors / scales[:, None]))
                self._scales.extend(scales)
            cursor = db.execute(
                "SELECT id, drawer_id, vector_id, start, end FROM passages WHERE id > ? AND +space_id = ? ORDER BY id",
                (self._last_passage, self._space),
            )
            while rows := cursor.fetchmany(PAGE_ROWS):
                page = np.array(rows)
                self._drawers.extend(page[:, 1])
                self._rows.extend(np.searchsorted(self.vector_ids, page[:, 2]))
                self._spans.extend(page[:, 3:])
                self._last_passage = rows[-1][0]

    def similarities(self, rows: Ids, query: Vectors) -> Vectors:
        result = np.empty(len(rows), np.float32)
        for first in range(0, len(rows), SCAN_ROWS):
            block = self._codes.values[rows[first : first + SCAN_ROWS]]
            result[first : first + SCAN_ROWS] = block.astype(np.float32) @ query
        result *= self._scales.values[rows]
        return result

    def vectors(self, rows: Ids) -> Vectors:
        return self._codes.values[rows] * self._scales.values[rows, None]  # type: ignore[no-any-return]
