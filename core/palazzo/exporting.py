"""Everything, verbatim, as JSON Lines: a line a room. Keys beyond the documented ones let an import restore it."""

from collections.abc import Iterator

from palazzo.store.browsing import DRAWER_COLUMNS, ROOM_COLUMNS, drawer_from, room_from
from palazzo.store.database import Store
from palazzo.text import to_json


def jsonl_lines(store: Store) -> Iterator[bytes]:
    """Each room is read in a snapshot of its own, so that a slow reader does not hold the WAL open."""
    for (number,) in store.rows("SELECT id FROM reachable_rooms ORDER BY id"):
        with store.reading():
            rooms = store.rows(
                f"SELECT origin, source_title, (SELECT private FROM wings WHERE id = wing_id), {ROOM_COLUMNS}"
                " FROM reachable_rooms r WHERE id = ?",
                number,
            )
            drawers = store.rows(
                f"SELECT origin, {DRAWER_COLUMNS} FROM reachable_drawers d WHERE room_id = ? ORDER BY position, id",
                number,
            )
        for origin, source_title, private, *columns in rooms:
            room = room_from(columns)
            line = {
                "room_id": room.room_id,
                "room": room.title,
                "wing": room.wing,
                "conversation_id": room.conversation_id,
                "source": room.source,
                "source_file": room.source_file,
                "source_title": source_title,
                "state": room.state,
                "private": bool(private),
                "origin": origin,
                "drawers": [_drawer(*row) for row in drawers],
            }
            yield to_json(line) + b"\n"


def _drawer(origin: str, *columns: object) -> dict[str, object]:
    drawer = drawer_from(columns)
    keys = (
        "drawer_id",
        "message_id",
        "parent_id",
        "role",
        "speaker",
        "authored_at",
        "kind",
        "label",
        "current",
        "state",
    )
    return {key: getattr(drawer, key) for key in keys} | {"origin": origin, "text": drawer.text}
