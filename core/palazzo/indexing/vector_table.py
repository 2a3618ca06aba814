"""A space's vectors in memory, quantised to 8 bits, for scoring without a vector store."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from palazzo.indexing.embedding import STORED_AS
from palazzo.models.embedder import Vectors
from palazzo.store.database import Store

Ids = NDArray[np.int64]

ROOM_PARTS = ("title", "opening", "content")
PAGE_ROWS = 4096
SCAN_ROWS = 512  # Widened to floats, this many rows stay in the processor's cache.


def stored_vectors(store: Store, space: int, after: int) -> Iterator[tuple[Ids, Vectors]]:
    """Pages of ids and vectors, in order of id."""
    # `+space_id` keeps SQLite on the primary key, which is in this order already.
    sql = "SELECT id, vector FROM vectors WHERE id > ? AND +space_id = ? ORDER BY id LIMIT ?"
    while rows := store.rows(sql, after, space, PAGE_ROWS):
        ids, blobs = zip(*rows, strict=True)
        yield np.array(ids), _decoded(blobs)
        after = ids[-1]


def _decoded(blobs: Sequence[bytes]) -> Vectors:
    return np.frombuffer(b"".join(blobs), STORED_AS).reshape(len(blobs), -1).astype(np.float32)


def _extended(values: NDArray[Any], more: NDArray[Any]) -> NDArray[Any]:
    """`values` with `more` after it. The result is a view of a larger buffer, so that most calls copy only `more`."""
    used, buffer = len(values), values if values.base is None else values.base
    if used + len(more) > len(buffer):
        buffer = np.empty(((used + len(more)) * 2, *more.shape[1:]), values.dtype)
        if used:
            buffer[:used] = values
    buffer[used : used + len(more)] = more
    return buffer[: used + len(more)]


class _Quantised:
    """Rows of vectors."""

    def __init__(self) -> None:
        self._codes, self._scales = np.zeros(0, np.int8), np.zeros(0, np.float32)

    def _append(self, vectors: Vectors) -> None:
        scales = np.abs(vectors).max(axis=1).clip(1e-9) / 127
        self._codes = _extended(self._codes, np.rint(vectors / scales[:, None]))
        self._scales = _extended(self._scales, scales)

    def similarities(self, rows: Ids, query: Vectors) -> Vectors:
        result = np.empty(len(rows), np.float32)
        for first in range(0, len(rows), SCAN_ROWS):
            block = self._codes[rows[first : first + SCAN_ROWS]]
            result[first : first + SCAN_ROWS] = block.astype(np.float32) @ query
        result *= self._scales[rows]
        return result


class VectorTable(_Quantised):
    """`catch_up` loads what is new. Passages of deleted drawers stay, but no search asks for them. Not thread-safe."""

    def __init__(self, store: Store, space: int) -> None:
        super().__init__()
        self._store, self._space = store, space
        self.rooms = RoomTable(store, space)
        # By vector.
        self.vector_ids: Ids = np.zeros(0, np.int64)
        # By passage: its drawer, the row of its vector, and its range in the drawer's text.
        self.drawers: Ids = np.zeros(0, np.int64)
        self.rows: Ids = np.zeros(0, np.int64)
        self.spans = np.zeros(0, np.int32)
        self._last_passage = 0

    def catch_up(self) -> None:
        with self._store.reading() as db:
            self.rooms.catch_up()
            last_vector = int(self.vector_ids[-1]) if len(self.vector_ids) else 0
            for ids, vectors in stored_vectors(self._store, self._space, last_vector):
                self.vector_ids = _extended(self.vector_ids, ids)
                self._append(vectors)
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


class RoomTable(_Quantised):
    """The vectors of rooms as a whole. Those that the store has dropped are passed over."""

    def __init__(self, store: Store, space: int) -> None:
        super().__init__()
        self._store, self._space = store, space
        self._keys = np.zeros((0, 3), np.int64)  # By row: its id, its room, and the index of its part.
        self._current: Ids = np.zeros(0, np.int64)
        self._loaded_at = (0, 0)

    def catch_up(self) -> None:
        with self._store.reading() as db:
            state = db.execute(
                "SELECT (SELECT ifnull(max(id), 0) FROM room_vectors), count(*) FROM room_vectors"
            ).fetchone()
            if state == self._loaded_at:
                return
            sql = (
                "SELECT id, room_id, part, vector FROM room_vectors WHERE id > ? AND +space_id = ? AND vector NOT NULL"
            )
            cursor = db.execute(sql, (int(self._keys[:, 0].max(initial=0)), self._space))
            while rows := cursor.fetchmany(PAGE_ROWS):
                keys = [(number, room, ROOM_PARTS.index(part)) for number, room, part, _ in rows]
                self._keys = _extended(self._keys, np.array(keys))
                self._append(_decoded([blob for *_, blob in rows]))
            stored = [number for (number,) in db.execute("SELECT id FROM room_vectors")]
            self._current, self._loaded_at = np.flatnonzero(np.isin(self._keys[:, 0], stored)), state

    def cosines(self, query: Vectors, rooms: NDArray[np.bool_]) -> Vectors:
        """By part, then by room id. NaN for a room that is not asked for, or lacks that vector."""
        rows = self._current[np.append(rooms, False).take(self._keys[self._current, 1], mode="clip")]
        result = np.full((len(ROOM_PARTS), len(rooms)), np.nan, np.float32)
        result[self._keys[rows, 2], self._keys[rows, 1]] = self.similarities(rows, query)
        return result
