"""A space's passages and vectors in memory, quantised to 8 bits, for scoring without a vector store."""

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


def _extended(values: NDArray[Any], more: NDArray[Any]) -> NDArray[Any]:
    """`values` with `more` after it. The result is a view of a larger buffer, so that most calls copy only `more`."""
    used, buffer = len(values), values if values.base is None else values.base
    if used + len(more) > len(buffer):
        buffer = np.empty(((used + len(more)) * 2, *more.shape[1:]), values.dtype)
        if used:
            buffer[:used] = values
    buffer[used : used + len(more)] = more
    return buffer[: used + len(more)]


class VectorTable:
    """`catch_up` loads what is new. Passages of deleted drawers stay, but no search asks for them. Not thread-safe."""

    def __init__(self, store: Store, space: int) -> None:
        self._store, self._space = store, space
        # By vector.
        self.vector_ids: Ids = np.zeros(0, np.int64)
        self._codes, self._scales = np.zeros(0, np.int8), np.zeros(0, np.float32)
        # By passage: its drawer, the row of its vector, and its range in the drawer's text.
        self.drawers: Ids = np.zeros(0, np.int64)
        self.rows: Ids = np.zeros(0, np.int64)
        self.spans = np.zeros(0, np.int32)
        self._last_passage = 0

    def catch_up(self) -> None:
        with self._store.reading() as db:
            last_vector = int(self.vector_ids[-1]) if len(self.vector_ids) else 0
            for ids, vectors in stored_vectors(self._store, self._space, last_vector):
                scales = np.abs(vectors).max(axis=1).clip(1e-9) / 127
                self.vector_ids = _extended(self.vector_ids, ids)
                self._codes = _extended(self._codes, np.rint(vectors / scales[:, None]))
                self._scales = _extended(self._scales, scales)
            cursor = db.execute(
                "SELECT id, drawer_id, vector_id, start, end FROM passages WHERE id > ? AND +space_id = ? ORDER BY id",
                (self._last_passage, self._space),
            )
            while rows := cursor.fetchmany(PAGE_ROWS):
                page = np.array(rows)
                self.drawers = _extended(self.drawers, page[:, 1])
                self.rows = _extended(self.rows, np.searchsorted(self.vector_ids, page[:, 2]))
                self.spans = _extended(self.spans, page[:, 3:])
                self._last_passage = rows[-1][0]

    def similarities(self, rows: Ids, query: Vectors) -> Vectors:
        result = np.empty(len(rows), np.float32)
        for first in range(0, len(rows), SCAN_ROWS):
            block = self._codes[rows[first : first + SCAN_ROWS]]
            result[first : first + SCAN_ROWS] = block.astype(np.float32) @ query
        result *= self._scales[rows]
        return result
