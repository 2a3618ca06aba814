"""Which rooms may be sorted: those that an import filed under its source's name, for want of a project or person."""

from palazzo.base.settings import Section
from palazzo.editing.named_places import NOTES
from palazzo.indexing import queue
from palazzo.indexing.spaces import serving_space
from palazzo.store.database import Store
from palazzo.store.parameters import LISTED, id_list
from palazzo.store.settings import PalaceSettings

WORTH_SORTING = 30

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
    offered_up_to: int = 0  # The user has answered a preview of all the rooms up to this one.


def topic_settings(store: Store) -> TopicSettings:
    return PalaceSettings(store).read(TopicSettings)


def unsorted_rooms(store: Store, after: int = 0) -> list[int]:
    return sorted(room for (room,) in store.rows(_UNSORTED, after))


def waiting_rooms(store: Store, after: int = 0) -> set[int]:
    """Rooms whose vectors are not all stored yet."""
    first = store.value("SELECT min(id) FROM drawers WHERE room_id > ?", after) or 0
    drawers = [drawer for _, _, drawer, _ in queue.pending(store, serving_space(store) or 0, first - 1)]
    sql = f"SELECT DISTINCT room_id FROM drawers WHERE id IN {LISTED}"
    return {room for (room,) in store.rows(sql, id_list(drawers))}


def worth_offering(store: Store) -> bool:
    """Whether many rooms with vectors are unsorted, not counting those that the user chose to leave. It is quick."""
    sql = f"""SELECT count(*) FROM ({_UNSORTED} AND EXISTS (
        SELECT 1 FROM drawers d JOIN embedded e ON e.drawer_id = d.id WHERE d.room_id = r.id AND e.space_id = ?
    ) LIMIT {WORTH_SORTING})"""
    with store.reading():
        return bool(store.value(sql, topic_settings(store).offered_up_to, serving_space(store)) == WORTH_SORTING)
