"""The vectors that rooms are compared by, made of their stored ones and held only in memory."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from palazzo.base.stop_words import ENGLISH
from palazzo.base.text import exact_bytes
from palazzo.indexing.embedding import STORED_AS
from palazzo.indexing.room_embedding import mean_vectors
from palazzo.indexing.spaces import serving_space
from palazzo.knowledge.topics.themes import themes_of_words
from palazzo.models.embedder import Vectors
from palazzo.models.language import is_english, is_in_other_script
from palazzo.store.database import Store
from palazzo.store.parameters import LISTED, id_list

ROOMS_A_READ = 200
# An opening's size in UTF-8, in which a Chinese character weighs about as much as it says.
BRIEF_BYTES = 60
# A room with no more than this opening, and this many characters in all, is a greeting or a slip.
TRIVIAL_BYTES = 16
TRIVIAL_CHARACTERS = 200
COMMON_SHARE = 0.3  # An opening with this share of common English words is English.

_SPEECH = "FROM drawers WHERE room_id = r.id AND state = 'active' AND kind = 'speech' AND current ORDER BY position"
_OPENINGS = f"""
    SELECT id, title, (SELECT substr(text, 1, 300) {_SPEECH} LIMIT 1),
        (SELECT substr(text, 1, 300) {_SPEECH} LIMIT 1 OFFSET 1),
        (SELECT sum(length) FROM (SELECT length FROM drawers WHERE room_id = r.id AND state = 'active' LIMIT 20))
    FROM rooms r WHERE id IN {LISTED}
"""
_STORED = (
    f"SELECT room_id, part, vector FROM room_vectors WHERE room_id IN {LISTED} AND space_id = ? AND vector NOT NULL"
)


class _Room(NamedTuple):
    vector: bytes
    content: bytes
    title: str
    cues: tuple[int, ...]
    is_brief: bool
    is_foreign: bool


@dataclass(frozen=True, slots=True)
class RoomVectors:
    """Rooms that have a subject, with a row or an item for each."""

    ids: NDArray[np.intp]
    vectors: Vectors
    titles: list[str]
    cues: list[tuple[int, ...]]  # The themes of the telling words in its first two messages.
    is_brief: NDArray[np.bool_]  # It opens with a few words.
    is_foreign: NDArray[np.bool_]  # It is not in English.

    def __len__(self) -> int:
        return len(self.ids)

    def where(self, kept: NDArray[np.bool_]) -> "RoomVectors":
        rows = np.flatnonzero(kept).tolist()
        titles, cues = [self.titles[at] for at in rows], [self.cues[at] for at in rows]
        return RoomVectors(self.ids[kept], self.vectors[kept], titles, cues, self.is_brief[kept], self.is_foreign[kept])


@dataclass(slots=True)
class _Cache:
    space: int | None = None
    revision: int = 0
    last_stored: int = 0
    last_passage: int = 0
    rooms: dict[int, _Room | None] = field(default_factory=dict)


_caches: WeakKeyDictionary[Store, _Cache] = WeakKeyDictionary()
_lock = threading.Lock()


def room_vectors(store: Store, rooms: Sequence[int], *, content_only: bool = False) -> RoomVectors:
    """Those of the rooms that have vectors and are not trivial. Ask only for rooms that the audience may see.

    A room's title, its opening and the mean of its passages weigh the same, unless the last alone is asked for.
    """
    with _lock, store.reading():
        cache = _refreshed_cache(store)
        missing = [room for room in rooms if room not in cache.rooms]
        for first in range(0, len(missing), ROOMS_A_READ):
            cache.rooms |= _read(store, cache.space, missing[first : first + ROOMS_A_READ])
        found = {room: known for room in rooms if (known := cache.rooms[room])}
    return RoomVectors(
        np.array(list(found), np.intp),
        _rows([room.content if content_only else room.vector for room in found.values()]),
        [room.title for room in found.values()],
        [room.cues for room in found.values()],
        np.array([room.is_brief for room in found.values()], bool),
        np.array([room.is_foreign for room in found.values()], bool),
    )


def unit(vectors: Vectors) -> Vectors:
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True).clip(1e-6)  # type: ignore[no-any-return]


def centred(vectors: Vectors) -> Vectors:
    """Subtract the mean, so that unrelated rooms have a similarity of about 0 whatever the model."""
    return unit(vectors - vectors.mean(axis=0))


def _read(store: Store, space: int | None, rooms: list[int]) -> dict[int, _Room | None]:
    stored: dict[int, dict[str, bytes]] = {}
    for room, part, vector in store.rows(f"{_STORED} ORDER BY room_id, part", id_list(rooms), space):
        stored.setdefault(room, {})[part] = vector
    # The indexer stores the mean last, and version 0.1 stored none.
    for room, mean in mean_vectors(store, space, [r for r in rooms if "content" not in stored.get(r, ())]).items():
        if mean is not None:
            stored.setdefault(room, {})["content"] = mean.astype(STORED_AS).tobytes()
    found: dict[int, _Room | None] = dict.fromkeys(rooms)
    for room, title, opening, answer, characters in store.rows(_OPENINGS, id_list(stored)):
        size = len(exact_bytes(opening or ""))
        content = stored[room].get("content")
        if content and (size > TRIVIAL_BYTES or (characters or 0) > TRIVIAL_CHARACTERS):
            vector = unit(_rows(list(stored[room].values())).sum(axis=0)).astype(STORED_AS).tobytes()
            start = f"{opening or ''}\n{answer or ''}"
            is_foreign = _is_foreign(title, opening or "", start)
            cues = () if is_foreign else themes_of_words(start)
            found[room] = _Room(vector, content, title, cues, size <= BRIEF_BYTES, is_foreign)
    return found


def _is_foreign(title: str, opening: str, start: str) -> bool:
    if is_in_other_script(title) or is_in_other_script(start):
        return True
    # An answer that is a list has none of the few words that `is_english` looks for.
    words = opening.lower().split()
    return is_english(start) is False and sum(word in ENGLISH for word in words) < COMMON_SHARE * len(words)


def _rows(stored: list[bytes]) -> Vectors:
    return np.frombuffer(b"".join(stored), STORED_AS).reshape(len(stored), -1 if stored else 0).astype(np.float32)


def _refreshed_cache(store: Store) -> _Cache:
    space = serving_space(store)
    [(revision, stored, passage)] = store.rows(
        "SELECT drawers, (SELECT ifnull(max(id), 0) FROM room_vectors), (SELECT ifnull(max(id), 0) FROM passages)"
        " FROM revisions"
    )
    cache = _caches.get(store)
    if cache is None or (cache.space, cache.revision) != (space, revision):
        cache = _caches[store] = _Cache(space, revision, stored, passage)
    grown = (
        "SELECT room_id FROM room_vectors WHERE id > ?"
        " UNION SELECT room_id FROM passages p JOIN drawers d ON d.id = p.drawer_id WHERE p.id > ?"
    )
    for (room,) in store.rows(grown, cache.last_stored, cache.last_passage):
        cache.rooms.pop(room, None)
    cache.last_stored, cache.last_passage = stored, passage
    return cache
