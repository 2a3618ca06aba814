"""What goes with the rooms and drawers that the user chose."""

from collections.abc import Collection
from dataclasses import dataclass

from palazzo.store import origins, regrouping
from palazzo.store.connection import Connection
from palazzo.store.parameters import LISTED, id_list

# The walk never turns back through the step that it came by, so the other parts of a split are left alone.
_WITH_REPLACED = """
WITH RECURSIVE walk (id, step) AS (
    SELECT value, 0 FROM json_each(?)
    UNION
    SELECT d.id, own.step_id FROM walk JOIN step_drawers own ON own.drawer_id = walk.id AND own.step_id != walk.step
    JOIN step_drawers other ON other.step_id = own.step_id AND (other.was_state IS NULL) != (own.was_state IS NULL)
    JOIN drawers d ON d.id = other.drawer_id AND d.state = 'replaced'
) SELECT id FROM walk JOIN drawers USING (id)
"""
_MESSAGE = f"substr(d.origin, 1, {origins.MESSAGE_LENGTH})"
_OLDER_AT_SOURCE = f"""
SELECT old.id FROM drawers d JOIN drawers old ON old.origin BETWEEN {_MESSAGE} AND {_MESSAGE} || 'g'
WHERE d.id IN {LISTED} AND old.kind = d.kind AND d.current AND NOT old.current
"""
_DOCUMENTS_AND_THEIR_TEXT = f"""
SELECT text_drawer_id FROM attachments WHERE drawer_id IN {LISTED} AND text_drawer_id NOTNULL
UNION SELECT drawer_id FROM attachments WHERE text_drawer_id IN {LISTED}
"""
_ROOMS_THAT_HELD = f"""
SELECT room_id FROM drawers WHERE id IN {LISTED}
UNION SELECT was_room FROM step_drawers WHERE drawer_id IN {LISTED} AND was_room IS NOT NULL
UNION SELECT r.id FROM drawers d JOIN rooms r ON r.origin = substr(d.origin, 1, {origins.ROOM_LENGTH})
WHERE d.id IN {LISTED}
"""
# A room that was merged into another lives on in its conversation's drawers, and in those of the rooms merged into it.
_IN_USE = """
WITH RECURSIVE merged (id, origin) AS (
    SELECT id, origin FROM rooms WHERE id = ?1 AND merged_into IS NOT NULL
    UNION SELECT r.id, r.origin FROM rooms r JOIN merged ON r.merged_into = merged.id
)
SELECT id FROM drawers WHERE room_id = ?1 AND state != 'replaced'
UNION ALL SELECT d.id FROM merged m JOIN drawers d ON d.origin BETWEEN m.origin AND m.origin || 'g'
"""


@dataclass(frozen=True, slots=True)
class Selection:
    rooms: set[int]
    drawers: set[int]
    thinned_rooms: set[int]  # They stay, and hold or once held some of the drawers.


def select(db: Connection, rooms: Collection[int], drawers: Collection[int]) -> Selection:
    """Widen the choice to the drawers' other wordings and documents, and to rooms left with nothing but a title."""
    gone_rooms, gone = _ids(db, f"SELECT id FROM rooms WHERE id IN {LISTED}", rooms), set(drawers)
    while True:
        gone_rooms = set(regrouping.with_absorbed(db, sorted(gone_rooms)))
        gone |= _ids(db, f"SELECT id FROM drawers WHERE room_id IN {LISTED}", gone_rooms)
        gone = _ids(db, _WITH_REPLACED, gone | _ids(db, _OLDER_AT_SOURCE, gone))
        if documents := _ids(db, _DOCUMENTS_AND_THEIR_TEXT, gone) - gone:
            gone |= documents
            continue
        touched = _ids(db, _ROOMS_THAT_HELD, gone) - gone_rooms
        emptied = {room for room in touched if all(drawer in gone for (drawer,) in db.execute(_IN_USE, (room,)))}
        if not emptied:
            return Selection(gone_rooms, gone, touched)
        gone_rooms |= emptied


def origins_of(db: Connection, chosen: Selection) -> list[str]:
    sql = f"SELECT origin FROM rooms WHERE id IN {LISTED} UNION ALL SELECT origin FROM drawers WHERE id IN {LISTED}"
    return [origin for (origin,) in db.execute(sql, (id_list(chosen.rooms), id_list(chosen.drawers)))]


def _ids(db: Connection, sql: str, ids: Collection[int]) -> set[int]:
    return {number for (number,) in db.execute(sql, [id_list(ids)] * sql.count("?"))}
