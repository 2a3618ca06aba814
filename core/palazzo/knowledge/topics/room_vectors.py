"""A vector for each room, averaged from its passages and held only in memory, and the rooms closest to one."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

import numpy as np

from palazzo.indexing.room_embedding import mean_vectors
from palazzo.indexing.spaces import serving_space
from palazzo.models.embedder import Vectors
from palazzo.store import browsing
from palazzo.store.database import Store
from palazzo.store.records import Room, room_number

ROOMS_A_READ = 100
# Below this, chats share little more than a manner of speaking.
MIN_SIMILARITY = 0.5
# The average of a few rooms is those rooms themselves, and says nothing of what all chats share.
ROOMS_TO_CENTRE = 20


@dataclass(slots=True)
class _Cache:
    space: int | None = None
    revision: int = 0
    last_passage: int = 0
    vectors: dict[int, Vectors | None] = field(default_factory=dict)


_caches: WeakKeyDictionary[Store, _Cache] = WeakKeyDictionary()
_lock = threading.Lock()


def room_vectors(store: Store, rooms: Sequence[int]) -> tuple[list[int], Vectors]:
    """Those of the rooms that have a vector, and a row for each. Ask only for rooms that the audience may see."""
    with _lock, store.reading():
        cache = _refreshed_cache(store)
        missing = [room for room in rooms if room not in cache.vectors]
        for first in range(0, len(missing), ROOMS_A_READ):
            cache.vectors |= mean_vectors(store, cache.space, missing[first : first + ROOMS_A_READ])
        found = {room: vector for room in rooms if (vector := cache.vectors[room]) is not None}
    return list(found), np.array(list(found.values()), np.float32)


def unit(vectors: Vectors) -> Vectors:
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True).clip(1e-6)  # type: ignore[no-any-return]


def centred(vectors: Vectors) -> Vectors:
    """Subtract the mean, so that unrelated rooms have a similarity of about 0 whatever the model."""
    return unit(vectors - vectors.mean(axis=0))


def _refreshed_cache(store: Store) -> _Cache:
    space = serving_space(store)
    [(revision, last)] = store.rows("SELECT drawers, (SELECT ifnull(max(id), 0) FROM passages) FROM revisions")
    cache = _caches.get(store)
    if cache is None or (cache.space, cache.revision) != (space, revision):
        cache = _caches[store] = _Cache(space, revision, last)
    grown = "SELECT DISTINCT room_id FROM passages p JOIN drawers d ON d.id = p.drawer_id WHERE p.id > ?"
    for (room,) in store.rows(grown, cache.last_passage):
        cache.vectors.pop(room, None)
    cache.last_passage = last
    return cache


def related_rooms(store: Store, room_id: str, limit: int = 5) -> list[Room]:
    """The rooms closest in meaning to this one, the closest first. Empty while the room has no vectors."""
    room = room_number(browsing.room(store, room_id).room_id)
    others = [other for (other,) in store.rows("SELECT id FROM visible_rooms WHERE id != ? ORDER BY id", room)]
    rooms, vectors = room_vectors(store, [room, *others])
    if rooms[:1] != [room]:
        return []
    if len(rooms) >= ROOMS_TO_CENTRE:
        vectors = centred(vectors)
    similarity = vectors[1:] @ vectors[0]
    best = [rooms[1 + at] for at in np.argsort(-similarity, kind="stable")[:limit] if similarity[at] >= MIN_SIMILARITY]
    found = browsing.rooms_numbered(store, best)
    return [found[key] for number in best if (key := f"r{number}") in found]
