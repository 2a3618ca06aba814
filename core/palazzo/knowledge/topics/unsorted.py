"""Which rooms may be sorted: those that an import filed under its source's name, for want of a project or person."""

from palazzo.base.settings import Section
from palazzo.editing.named_places import NOTES
from palazzo.indexing import queue
from palazzo.indexing.spaces import serving_space
from palazzo.store.database import Store
from palazzo.store.parameters import LISTED, id_list
from palazzo.store.settings import PalaceSettings

# How many unsorted rooms bring the first offer to sort, and how many new ones bring another.
WORTH_SORTING = 20
WORTH_ASKING_AGAIN = 50

# A source's wing is still that after a new name. After a merger, which marks its rooms as the user's, it is not.
_UNSORTED = f"""
    WITH source_wings (source, wing_id) AS MATERIALIZED (
        SELECT name, id FROM wings UNION
        SELECT name, wing_id FROM former_wings f WHERE NOT EXISTS (
            SELECT 1 FROM rooms WHERE wing_id = f.wing_id AND source = f.name AND placed_by = 'user'
        )
    )
    SELECT r.id FROM visible_rooms r JOIN wings w ON w.id = r.wing_id
    WHERE r.id > ? AND placed_by = 'import' AND NOT w.private AND source != '{NOTES}'
    AND (source, r.wing_id) IN source_wings
"""


class TopicSettings(Section, frozen=True):
    """A palace's settings for sorting by topic."""

    section = "topics"
    sort_new_rooms: bool = True
    judged_up_to: int = 0  # Only rooms after this one are sorted unasked.
    offered_up_to: int = 0  # The user has answered an offer or a preview for all the rooms up to this one.
    theme_wings: tuple[int, ...] = ()  # Made of built-in themes. Only ids, since a name must go with an erasure.
    named_wings: tuple[int, ...] = ()  # Made of themes that the user named.


def topic_settings(store: Store) -> TopicSettings:
    return PalaceSettings(store).read(TopicSettings)


def unsorted_rooms(store: Store, after: int = 0) -> list[int]:
    return sorted(room for (room,) in store.rows(_UNSORTED, after))


def waiting_rooms(store: Store, after: int = 0) -> set[int]:
    """Rooms with a drawer that has no vectors yet."""
    space = serving_space(store) or 0
    unfinished = id_list(room for _, room in queue.pending_rooms(store, space, "content", after))
    sql = f"SELECT id FROM rooms r WHERE id IN {LISTED} AND NOT {queue.ROOM_IS_EMBEDDED}"
    return {room for (room,) in store.rows(sql, unfinished, space)}


def worth_offering(store: Store) -> bool:
    """Whether many rooms are unsorted and all of those are indexed, not counting any that the user chose to leave."""
    with store.reading():
        settings = topic_settings(store)
        # The service is about to sort the rooms that it has not judged.
        if settings.sort_new_rooms and settings.judged_up_to and unsorted_rooms(store, settings.judged_up_to):
            return False
        rooms = unsorted_rooms(store, settings.offered_up_to)
        if len(rooms) < (WORTH_ASKING_AGAIN if settings.offered_up_to else WORTH_SORTING):
            return False
        return waiting_rooms(store, rooms[0] - 1).isdisjoint(rooms)


def decline_offer(store: Store) -> TopicSettings:
    """Make no offer to sort until many more unsorted rooms have come."""
    with store.writing():
        return PalaceSettings(store).update(TopicSettings, offered_up_to=store.revision().newest_room)
