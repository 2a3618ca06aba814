"""A space's passages and rooms in memory. Passages' vectors stay in SQLite, behind a cache and a bit a number."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from palazzo.indexing.embedding import STORED_AS
from palazzo.models.embedder import Vectors
from palazzo.store.database import Store
from palazzo.store.parameters import LISTED, id_list

Ids = NDArray[np.int64]

ROOM_PARTS = ("title", "opening", "content")
PAGE_ROWS = 4096
CACHED_VECTORS = 2**16
SKETCHED_ROWS = 2**16
SCAN_ROWS = 512  # Widened to floats, this many rows stay in the processor's cache.


def stored_vectors(store: Store, space: int, after: int, last: int = 2**62) -> Iterator[tuple[Ids, Vectors]]:
    """Pages of ids and vectors, in order of id."""
    # `+space_id` keeps SQLite on the primary key, which is in this order already.
    sql = "SELECT id, vector FROM vectors WHERE id > ? AND id <= ? AND +space_id = ? ORDER BY id LIMIT ?"
    while rows := store.rows(sql, after, last, space, PAGE_ROWS):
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


def _quantised(vectors: Vectors) -> tuple[NDArray[np.int8], Vectors]:
    """A byte a number, and each row's scale."""
    scales = np.abs(vectors).max(axis=1).clip(1e-9) / 127
    return np.rint(vectors / scales[:, None]).astype(np.int8), scales


def _similarities(codes: NDArray[np.int8], scales: Vectors, rows: Ids, query: Vectors) -> Vectors:
    result = np.empty(len(rows), np.float32)
    for first in range(0, len(rows), SCAN_ROWS):
        result[first : first + SCAN_ROWS] = codes[rows[first : first + SCAN_ROWS]].astype(np.float32) @ query
    return result * scales[rows]


class VectorCache:
    """Scores vectors by id. Each id has one slot, which it shares with the ids a multiple of the size away."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._held: Ids = np.zeros(CACHED_VECTORS, np.int64)
        self._codes, self._scales = np.zeros((0, 0), np.int8), np.zeros(CACHED_VECTORS, np.float32)

    def similarities(self, ids: Ids, query: Vectors) -> Vectors:
        """A vector that has been deleted scores 0."""
        if not len(self._codes):
            self._codes = np.zeros((CACHED_VECTORS, len(query)), np.int8)
        is_held = self._held[ids % CACHED_VECTORS] == ids
        result = np.zeros(len(ids), np.float32)
        result[is_held] = _similarities(self._codes, self._scales, ids[is_held] % CACHED_VECTORS, query)
        missing, places = np.unique(ids[~is_held], return_inverse=True)
        scores = np.zeros(len(missing), np.float32)
        for first in range(0, len(missing), PAGE_ROWS):
            sql = f"SELECT id, vector FROM vectors WHERE id IN {LISTED}"
            if rows := self._store.rows(sql, id_list(missing[first : first + PAGE_ROWS].tolist())):
                found = np.array([number for number, _ in rows])
                codes, scales = _quantised(_decoded([blob for _, blob in rows]))
                scores[np.searchsorted(missing, found)] = _similarities(codes, scales, np.arange(len(rows)), query)
                slots, kept = np.unique(found % CACHED_VECTORS, return_index=True)
                self._held[slots], self._codes[slots], self._scales[slots] = found[kept], codes[kept], scales[kept]
        result[~is_held] = scores[places]
        return result


class Sketches:
    """The signs of every vector's numbers. Vectors that share more signs are usually nearer. They load on first use."""

    def __init__(self, store: Store, space: int) -> None:
        self._store, self._space = store, space
        self._first = self._last = 0
        self._bits = np.zeros(0, np.uint64)  # By id, from the first.

    def distances(self, ids: Ids, query: Vectors) -> NDArray[np.uint16]:
        self._catch_up()
        rows, wanted = ids - self._first, _signs(query[None])
        result = np.empty(len(ids), np.uint16)
        for first in range(0, len(ids), SKETCHED_ROWS):
            differing = np.bitwise_count(self._bits.take(rows[first : first + SKETCHED_ROWS], 0, mode="clip") ^ wanted)
            result[first : first + SKETCHED_ROWS] = np.einsum("ij->i", differing.astype(np.uint16))
        return result

    def _catch_up(self) -> None:
        for ids, vectors in stored_vectors(self._store, self._space, self._last):
            self._first = self._first or int(ids[0])
            signs, start = _signs(vectors), self._first + len(self._bits)
            page = np.zeros((ids[-1] + 1 - start, signs.shape[1]), np.uint64)
            page[ids - start] = signs
            self._bits, self._last = _extended(self._bits, page), int(ids[-1])


def _signs(vectors: Vectors) -> NDArray[np.uint64]:
    return np.packbits(np.pad(vectors > 0, ((0, 0), (0, -vectors.shape[1] % 64))), axis=1).view(np.uint64)


class VectorTable:
    """`catch_up` loads what is new. Passages of deleted drawers stay, but no search asks for them. Not thread-safe."""

    def __init__(self, store: Store, space: int) -> None:
        self._store, self._space = store, space
        self.rooms, self.cache, self.sketches = RoomTable(store, space), VectorCache(store), Sketches(store, space)
        # By passage: its drawer, the id of its vector, and its range in the drawer's text.
        self.drawers: Ids = np.zeros(0, np.int64)
        self.vectors: Ids = np.zeros(0, np.int64)
        self.spans = np.zeros(0, np.int32)
        self._last_passage = 0

    def catch_up(self) -> None:
        with self._store.reading() as db:
            self.rooms.catch_up()
            cursor = db.execute(
                "SELECT id, drawer_id, vector_id, start, end FROM passages WHERE id > ? AND +space_id = ? ORDER BY id",
                (self._last_passage, self._space),
            )
            while rows := cursor.fetchmany(PAGE_ROWS):
                page = np.array(rows)
                self.drawers = _extended(self.drawers, page[:, 1])
                self.vectors = _extended(self.vectors, page[:, 2])
                self.spans = _extended(self.spans, page[:, 3:])
                self._last_passage = rows[-1][0]


class RoomTable:
    """The vectors of rooms as a whole, at a byte a number. Those that the store has dropped are passed over."""

    def __init__(self, store: Store, space: int) -> None:
        self._store, self._space = store, space
        self._codes, self._scales = np.zeros(0, np.int8), np.zeros(0, np.float32)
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
                codes, scales = _quantised(_decoded([blob for *_, blob in rows]))
                self._codes, self._scales = _extended(self._codes, codes), _extended(self._scales, scales)
            stored = [number for (number,) in db.execute("SELECT id FROM room_vectors")]
            self._current, self._loaded_at = np.flatnonzero(np.isin(self._keys[:, 0], stored)), state

    def cosines(self, query: Vectors, rooms: NDArray[np.bool_]) -> Vectors:
        """By part, then by room id. NaN for a room that is not asked for, or lacks that vector."""
        rows = self._current[np.append(rooms, False).take(self._keys[self._current, 1], mode="clip")]
        result = np.full((len(ROOM_PARTS), len(rooms)), np.nan, np.float32)
        result[self._keys[rows, 2], self._keys[rows, 1]] = _similarities(self._codes, self._scales, rows, query)
        return result
