"""An endless chat, which is stored as a room a day, read as one thread."""

from dataclasses import dataclass
from datetime import date

from palazzo.store.database import Store
from palazzo.store.records import room_number

_DAYS = """
    SELECT 'r' || r.id, min(other.day), (SELECT count(*) FROM drawers WHERE room_id = r.id)
    FROM room_ties own JOIN room_ties other ON other.key = own.key AND other.tie = 'chat'
    JOIN reachable_rooms r ON r.id = other.room_id
    WHERE own.room_id = ?1 AND own.tie = 'chat'
    AND (r.id = ?1 OR r.id IN (SELECT id FROM visible_rooms WHERE id = r.id))
    GROUP BY r.id ORDER BY 2, r.started_at, r.id
"""


@dataclass(frozen=True, slots=True)
class Day:
    room_id: str
    day: date | None
    drawers: int


def days_of(store: Store, room_id: str) -> list[Day]:
    """The days of the chat that this room is one of, in order. Any other room has none."""
    rows = store.rows(_DAYS, room_number(room_id))
    return [Day(room, date.fromordinal(day) if day > 1 else None, drawers) for room, day, drawers in rows]
