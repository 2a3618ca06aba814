"""From the names that a person or an assistant gives to the ids of rows that the audience may see."""

from palazzo.store.database import EXACT, Store, exact
from palazzo.store.records import Thing, drawer_number, not_found, room_number


def visible_wing(store: Store, wing: str) -> int:
    return _find(store, "wing", wing, f"name = {EXACT}", exact(wing.strip()))


def visible_room_in(store: Store, wing: str, room: str) -> int:
    """Find a room by id or by title. Of several rooms with one title, the newest."""
    condition = (
        f"wing_id = ? AND ('r' || id = {EXACT} OR title = {EXACT} COLLATE NOCASE)"
        f" ORDER BY 'r' || id = {EXACT} DESC, ended_at DESC, id DESC LIMIT 1"
    )
    return _find(store, "room", room, condition, visible_wing(store, wing), *[exact(room.strip())] * 3)


def visible_room(store: Store, room_id: str) -> int:
    return _find(store, "room", room_id, "id = ?", room_number(room_id))


def visible_drawer(store: Store, drawer_id: str) -> int:
    return _find(store, "drawer", drawer_id, "id = ?", drawer_number(drawer_id))


def _find(store: Store, thing: Thing, name: str, condition: str, *parameters: object) -> int:
    if number := store.value(f"SELECT id FROM visible_{thing}s WHERE {condition}", *parameters):
        return int(number)
    raise not_found(thing, name)
