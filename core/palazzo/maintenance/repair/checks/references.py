"""Rows that refer to a row which is gone. Text is never dropped for that: it gets a new home."""

from palazzo.base.messages import Message
from palazzo.store import origins, writing
from palazzo.store.connection import Connection
from palazzo.store.database import Store

# Private, because what it takes in may have come from a private wing.
RECOVERED_WING = "Recovered"


def faults(store: Store) -> str:
    broken = len(store.rows("PRAGMA main.foreign_key_check"))
    return Message("repair.broken_links", links=Message("count.links", count=broken)) if broken else ""


def repair(store: Store) -> None:
    with store.writing() as db:
        _adopt_orphans(db)
        while broken := {(table, key) for table, _, _, key in db.execute("PRAGMA main.foreign_key_check")}:
            for table, key in sorted(broken):
                writing.drop_dangling(db, table, key)


def recovered_room(db: Connection, title: str) -> int:
    origin = origins.fresh_origin(origins.ROOM_LENGTH)
    return writing.insert_room(db, origin=origin, source="recovered", wing=_recovered_wing(db), title=title)


def _adopt_orphans(db: Connection) -> None:
    for (room,) in db.execute("SELECT DISTINCT room_id FROM drawers EXCEPT SELECT id FROM rooms").fetchall():
        home = recovered_room(db, f"Recovered conversation {room}")
        writing.move_drawers(db, room, home)
        writing.refresh_dates(db, home)
    for (wing,) in db.execute("SELECT DISTINCT wing_id FROM rooms EXCEPT SELECT id FROM wings").fetchall():
        rooms = [room for (room,) in db.execute("SELECT id FROM rooms WHERE wing_id = ?", (wing,))]
        writing.update_rooms(db, rooms, wing_id=_recovered_wing(db))


def _recovered_wing(db: Connection) -> int:
    name = RECOVERED_WING
    while db.execute("SELECT 1 FROM wings WHERE name = ? AND NOT private", (name,)).fetchone():
        name += " again"
    return writing.ensure_wing(db, name, private=True)
