"""From the names that a person or an assistant gives to rows that the audience may see."""

from palazzo.store.database import EXACT, Store, exact
from palazzo.store.records import drawer_number, not_found, room_number


def visible_wing(store: Store, wing: str) -> int:
    if number := store.value(f"SELECT id FROM visible_wings WHERE name = {EXACT}", exact(wing.strip())):
        return int(number)
    raise not_found("wing", wing)


def visible_room_in(store: Store, wing: str, room: str) -> int:
    """By id or by title. Of several rooms with one title, the newest."""
    number = store.value(
        f"SELECT id FROM visible_rooms WHERE wing_id = ? AND ('r' || id = {EXACT} OR title = {EXACT} COLLATE NOCASE)"
        f" ORDER BY 'r' || id = {EXACT} DESC, ended_at DESC, id DESC LIMIT 1",
        visible_wing(store, wing),
        *[exact(room.strip())] * 3,
    )
    if number:
        return int(number)
    raise not_found("room", room)


def visible_room(store: Store, room_id: str) -> int:
    if number := store.value("SELECT id FROM visible_rooms WHERE id = ?", room_number(room_id)):
        return int(number)
    raise not_found("room", room_id)


def visible_drawer(store: Store, drawer_id: str) -> int:
    if number := store.value("SELECT id FROM visible_drawers WHERE id = ?", drawer_number(drawer_id)):
        return int(number)
    raise not_found("drawer", drawer_id)
