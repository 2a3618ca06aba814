"""Messages that a fork has from its parent: the same id and text, under another room's origin."""

import json
from collections.abc import Collection, Iterable

from palazzo.store import origins
from palazzo.store.connection import Connection
from palazzo.store.lineage.ties import UNIQUE_ID_CHARACTERS
from palazzo.store.parameters import LISTED, id_list
from palazzo.store.writing import NewDrawer

# As the index `tombstones_by_wording` has them.
_ERASED_ANYWHERE = """
    SELECT value, substr(origin, 1, 24) FROM json_each(?) CROSS JOIN tombstones
    WHERE substr(origin, 41) = substr(value, 41) AND substr(origin, 25, 16) = substr(value, 25, 16)
"""
_RELATIVES = f"""
    SELECT DISTINCT other.room_id FROM room_ties own JOIN room_ties other USING (key)
    WHERE own.tie != 'chat' AND own.room_id IN (SELECT room_id FROM drawers WHERE id IN {LISTED})
"""


def erased_in_any_room(db: Connection, drawers: Iterable[NewDrawer]) -> dict[str, str]:
    """The origins of those drawers whose very message was erased, each with the origin of the room that it was in."""
    unique = [drawer.origin for drawer in drawers if len(drawer.message_id or "") >= UNIQUE_ID_CHARACTERS]
    if not (unique and db.execute("SELECT 1 FROM tombstones").fetchone()):
        return {}
    return dict(db.execute(_ERASED_ANYWHERE, (json.dumps(unique),)))


def copies(db: Connection, drawers: Collection[int]) -> dict[int, int]:
    """The other drawers that are the same messages in related rooms, each with the room that it was copied from."""
    listed = id_list(drawers)
    rest = f"substr(origin, {origins.ROOM_LENGTH + 1})"
    rooms = dict(
        db.execute(f"SELECT {rest}, room_id FROM drawers WHERE id IN {LISTED} AND message_id NOTNULL", (listed,))
    )
    related = db.execute(f"SELECT id, {rest} FROM drawers WHERE room_id IN ({_RELATIVES}) ORDER BY id", (listed,))
    return {drawer: rooms[message] for drawer, message in related if message in rooms and drawer not in drawers}
