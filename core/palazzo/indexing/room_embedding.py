"""Giving a conversation as a whole its vectors: of its title, of its opening, and the mean of its passages."""

from collections.abc import Callable, Sequence

import numpy as np

from palazzo.base.cleaning import readable
from palazzo.indexing.embedding import STORED_AS
from palazzo.indexing.queue import ROOM_IS_EMBEDDED
from palazzo.models.embedder import Embedder, Vectors, unit_length
from palazzo.store.audience import WITHOUT_ECHOES
from palazzo.store.database import Store
from palazzo.store.parameters import LISTED, id_list

# The start of a message says what it is about, and a pasted document must not drown the rest of its chat.
OPENING_CHARACTERS = 400
AVERAGED_CHARACTERS = 800

_HEADINGS = f"""
    SELECT r.id, title, (
        SELECT substr(text, 1, {OPENING_CHARACTERS}) FROM {WITHOUT_ECHOES}
        WHERE room_id = r.id AND state = 'active' AND kind = 'speech' AND current ORDER BY position LIMIT 1
    ) FROM rooms r WHERE r.id IN {LISTED}
"""
_PASSAGES = f"""
    SELECT d.room_id, d.role = 'assistant', v.vector FROM drawers d
    JOIN passages p ON p.drawer_id = d.id AND p.space_id = ? AND p.start < {AVERAGED_CHARACTERS}
    JOIN vectors v ON v.id = p.vector_id
    WHERE d.room_id IN {LISTED} AND d.state = 'active' AND d.current
"""
_INSERT = "INSERT OR IGNORE INTO room_vectors (room_id, space_id, part, vector) VALUES (?, ?, ?, ?)"


def embed_headings(
    store: Store, space: int, embedder: Embedder, rooms: Sequence[int], between_batches: Callable[[], None]
) -> None:
    """Store the vectors of the rooms' titles and openings. A room that changes meanwhile stays in the queue."""
    headings = _headings(store, rooms)
    texts = sorted({text for parts in headings.values() for text in parts.values() if any(map(str.isalpha, text))})
    vectors = dict(zip(texts, embedder.embed_passages(texts, between_batches), strict=True)) if texts else {}
    with store.writing(durable=False) as db:
        for room, parts in _headings(store, rooms).items():
            if parts == headings.get(room):
                db.executemany(_INSERT, [(room, space, part, _blob(vectors.get(text))) for part, text in parts.items()])


def average_contents(store: Store, space: int, rooms: Sequence[int]) -> None:
    """Store the mean vector of each of these rooms whose drawers are all embedded."""
    with store.writing(durable=False) as db:
        sql = f"SELECT id FROM rooms r WHERE id IN {LISTED} AND {ROOM_IS_EMBEDDED}"
        means = mean_vectors(store, space, [room for (room,) in store.rows(sql, id_list(rooms), space)])
        db.executemany(_INSERT, [(room, space, "content", _blob(mean)) for room, mean in means.items()])


def mean_vectors(store: Store, space: int | None, rooms: Sequence[int]) -> dict[int, Vectors | None]:
    """Each room's mean vector, in which what people said counts as much as the answers, however long those are."""
    sides: dict[int, tuple[list[bytes], list[bytes]]] = {}
    for room, is_answer, vector in store.rows(_PASSAGES, space, id_list(rooms)):
        sides.setdefault(room, ([], []))[is_answer].append(vector)
    sums = {room: np.sum([_direction(side) for side in both if side], axis=0) for room, both in sides.items()}
    return {room: unit_length(sums[room]) if room in sums else None for room in rooms}


def _headings(store: Store, rooms: Sequence[int]) -> dict[int, dict[str, str]]:
    return {
        room: {"title": title, "opening": f"{title}\n{readable(opening or '')}"}
        for room, title, opening in store.rows(_HEADINGS, id_list(rooms))
    }


def _direction(stored: list[bytes]) -> Vectors:
    # Sorted, so that rounding does not depend on the order in which passages were embedded.
    vectors = np.frombuffer(b"".join(sorted(stored)), STORED_AS).reshape(len(stored), -1)
    return unit_length(vectors.sum(axis=0, dtype=np.float32))


def _blob(vector: Vectors | None) -> bytes | None:
    return None if vector is None else vector.astype(STORED_AS).tobytes()
