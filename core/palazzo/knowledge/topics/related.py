"""The rooms that are most like a given one."""

import numpy as np

from palazzo.knowledge.topics.room_vectors import centred, room_vectors
from palazzo.store import browsing
from palazzo.store.database import Store
from palazzo.store.records import Room, room_number

MIN_SIMILARITY = 0.35
# The average of a few rooms is those rooms themselves, and says nothing of what all chats share.
ROOMS_TO_CENTRE = 20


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
