"""Conversations that the user has split over rooms or merged with others, and where their new messages go."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from palazzo.store import origins, writing
from palazzo.store.connection import Connection
from palazzo.store.parameters import id_list
from palazzo.store.writing import NewDrawer


class _Anchor(NamedTuple):
    drawer: int
    room: int
    private: bool


def merged_into(db: Connection, room: int) -> int:
    """The room that this one has been merged into, or itself."""
    while target := db.execute("SELECT merged_into FROM rooms WHERE id = ? AND merged_into", (room,)).fetchone():
        room = target[0]
    return room


def with_absorbed(db: Connection, rooms: Sequence[int]) -> list[int]:
    """These rooms, and the empty ones that were merged into them. Those are deleted along with them."""
    rows = db.execute(
        "WITH RECURSIVE merged (id) AS (SELECT value FROM json_each(?)"
        " UNION SELECT r.id FROM rooms r JOIN merged ON r.merged_into = merged.id) SELECT id FROM merged",
        (id_list(rooms),),
    )
    return [room for (room,) in rows]


def is_regrouped(db: Connection, room: int) -> bool:
    return bool(db.execute("SELECT regrouped FROM rooms WHERE id = ?", (room,)).fetchone()[0])


def file_drawers(
    db: Connection, room: int, drawers: list[NewDrawer], new: list[NewDrawer], import_id: int | None
) -> None:
    """Put each of `new` beside its neighbour in `drawers`, which are a whole conversation in its source's order."""
    room = merged_into(db, room)
    anchors = _anchors(db, room, {drawer.origin[: origins.ROOM_LENGTH] for drawer in drawers})
    by_message = {origin[: origins.MESSAGE_LENGTH]: anchor for origin, anchor in anchors.items()}
    unfiled = {drawer.origin for drawer in new}
    placeable = [drawer for drawer in drawers if drawer.origin in unfiled or drawer.origin in anchors]
    runs = [list(run) for _, run in groupby(placeable, lambda drawer: drawer.origin in unfiled)]
    for index, run in enumerate(runs):
        if run[0].origin not in unfiled:
            continue
        before = anchors[runs[index - 1][-1].origin] if index else None
        after = anchors[runs[index + 1][0].origin] if index + 1 < len(runs) else None
        reworded = (by_message.get(drawer.origin[: origins.MESSAGE_LENGTH]) for drawer in run)
        neighbours = [anchor for anchor in (*reworded, before, after) if anchor] or [*reversed(anchors.values())]
        if neighbours:
            # Text on the border of a private part may belong to it.
            anchor = max(neighbours, key=lambda neighbour: neighbour.private)
            place = db.execute("SELECT position FROM drawers WHERE id = ?", (anchor.drawer,)).fetchone()[0]
            _insert(db, anchor.room, place + (anchor != after), run, import_id)
        else:
            _insert(db, room, writing.next_position(db, room), run, import_id)


def _anchors(db: Connection, room: int, prefixes: set[str]) -> dict[str, _Anchor]:
    """The conversation's stored drawers by origin, oldest first, except any that was moved alone to a room of notes."""
    sql = (
        "SELECT d.origin, d.id, r.id, w.private FROM drawers d JOIN rooms r ON r.id = d.room_id"
        " JOIN wings w ON w.id = r.wing_id WHERE d.origin BETWEEN ? AND ? AND (r.regrouped OR r.id = ?)"
        " ORDER BY d.authored_at, d.id"
    )
    return {row[0]: _Anchor(*row[1:]) for prefix in prefixes for row in db.execute(sql, (*origins.span(prefix), room))}


def _insert(db: Connection, room: int, position: int, run: list[NewDrawer], import_id: int | None) -> None:
    writing.shift_positions(db, room, position, len(run))
    for number, drawer in enumerate(run, position):
        drawer.position = number
    writing.insert_drawers(db, room, run, import_id)
