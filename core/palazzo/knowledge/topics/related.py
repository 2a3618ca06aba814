"""The rooms closest in meaning to one."""

import numpy as np

from palazzo.base import folders
from palazzo.indexing.spaces import model_settings
from palazzo.knowledge.topics.room_vectors import centred, room_vectors
from palazzo.models.catalogue import model_with
from palazzo.store import browsing
from palazzo.store.database import Store
from palazzo.store.records import Room, room_number

# Below this, chats share little more than a manner of speaking.
MIN_SIMILARITY = 0.5
# The average of a few rooms is those rooms themselves, and says nothing of what all chats share.
ROOMS_TO_CENTRE = 20


def related_rooms(store: Store, room_id: str, limit: int = 5) -> list[Room]:
    """The closest first. Empty for a room that has no vectors yet, no subject, or a language that the model lacks."""
    room = room_number(browsing.room(store, room_id).room_id)
    others = [other for (other,) in store.rows("SELECT id FROM visible_rooms WHERE id != ? ORDER BY id", room)]
    rooms = room_vectors(store, [room, *others], content_only=True)
    if rooms.is_foreign.any() and _reads_only_english(store):
        rooms = rooms.where(~rooms.is_foreign)
    if rooms.ids[:1].tolist() != [room]:
        return []
    vectors = centred(rooms.vectors) if len(rooms) >= ROOMS_TO_CENTRE else rooms.vectors
    similarity = vectors[1:] @ vectors[0]
    closest = np.argsort(-similarity, kind="stable")[:limit]
    best = [int(rooms.ids[1 + at]) for at in closest if similarity[at] >= MIN_SIMILARITY]
    found = browsing.rooms_numbered(store, best)
    return [found[key] for number in best if (key := f"r{number}") in found]


def _reads_only_english(store: Store) -> bool:
    return model_with(model_settings(store).serving, folders.models_folder()).languages == "english"
