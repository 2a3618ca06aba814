"""Drawers and their counts across rooms, as the store's audience may see them."""

from palazzo.base.times import parse_moment
from palazzo.store import browsing
from palazzo.store.browsing import DRAWER_COLUMNS, drawer_from
from palazzo.store.counts import sized_rooms
from palazzo.store.database import Store
from palazzo.store.parameters import EXACT, LISTED, exact, id_list
from palazzo.store.records import Drawer, Page, Room, drawer_number, room_number

_BY_ROOM = (
    "reachable_rooms r JOIN visible_wings w ON w.id = r.wing_id CROSS JOIN reachable_drawers d ON d.room_id = r.id"
)
_IN_THREAD = "state = 'active' AND current AND kind IN ('speech', 'attachment')"
_IN_WING = f"+wing_id IN (SELECT id FROM visible_wings WHERE name = ifnull({EXACT}, name))"
_PLACED = "visible_drawers d JOIN reachable_rooms r ON r.id = d.room_id JOIN visible_wings w ON w.id = r.wing_id"


def drawers_by_wing(store: Store) -> list[tuple[str, int]]:
    """Count each wing's drawers, the largest first. A wing whose drawers are all gone is left out."""
    sizes = f"SELECT wing_id, sum(drawers) AS size FROM {sized_rooms(store)} GROUP BY +wing_id"
    return store.rows(
        f"SELECT name, size FROM ({sizes}) JOIN visible_wings ON id = wing_id WHERE size ORDER BY 2 DESC, 1"
    )


def room_page(store: Store, wing: str | None, limit: int, offset: int) -> Page[tuple[Room, int]]:
    """Rooms, newest first, each with the length of its `thread`."""
    with store.reading():
        rooms = browsing.rooms(store, wing, limit=limit, offset=offset)
        sql = f"SELECT 'r' || room_id, count(*) FROM reachable_drawers WHERE room_id IN {LISTED} AND {_IN_THREAD}"
        counts = dict(store.rows(f"{sql} GROUP BY 1", id_list(room_number(room.room_id) for room in rooms)))
        total = store.value(f"SELECT count(*) FROM visible_rooms WHERE {_IN_WING}", exact(wing))
    return Page([(room, counts.get(room.room_id, 0)) for room in rooms], total)


def drawers_by_wing_and_title(store: Store) -> list[tuple[str, str, int]]:
    return store.rows(
        f"SELECT w.name, r.title, sum(drawers) FROM {sized_rooms(store)} r JOIN visible_wings w ON w.id = wing_id"
        " WHERE drawers GROUP BY w.id, 2 ORDER BY 1, max(r.ended_at) DESC, 2"
    )


def drawers(
    store: Store,
    *,
    wing: str | None = None,
    room: str | None = None,
    since: str | None = None,
    before: str | None = None,
    archived: bool = False,
    limit: int,
    offset: int,
) -> Page[Drawer]:
    """A page of drawers, the latest first, or one room's in reading order. `room` is an id or a title."""
    conditions: dict[str, object] = {"d.state = ?": "archived" if archived else "active", "r.state = ?": "active"}
    if wing is not None:
        conditions[f"w.name = {EXACT}"] = exact(wing)
    if room is not None:
        conditions[f"{EXACT} COLLATE NOCASE IN (r.title, 'r' || r.id)"] = exact(room)
    for comparison, moment, edge in ((">=", since, "ended_at"), ("<", before, "started_at")):
        if moment is not None:
            conditions[f"d.authored_at {comparison} ?"] = parse_moment(moment).timestamp()
            conditions[f"r.{edge} {comparison} ?"] = parse_moment(moment).timestamp()
    order = "d.authored_at DESC, d.id DESC" if room is None else "r.id, d.position, d.id"
    with store.reading():
        total = None
        if (room, since, before, archived) == (None, None, None, False):
            total = store.value(
                f"SELECT ifnull(sum(drawers), 0) FROM {sized_rooms(store)} WHERE {_IN_WING}", exact(wing)
            )
            if (earliest := _time_with_enough_after(store, wing, offset + limit)) is not None:
                conditions["r.ended_at >= ?"] = earliest
        chosen = f"FROM {_BY_ROOM} WHERE {' AND '.join(conditions)}"
        total = store.value(f"SELECT count(*) {chosen}", *conditions.values()) if total is None else total
        ids = store.rows(f"SELECT d.id {chosen} ORDER BY {order} LIMIT ? OFFSET ?", *conditions.values(), limit, offset)
        by_id = f"SELECT {DRAWER_COLUMNS} FROM reachable_drawers d WHERE id = ?"
        return Page([drawer_from(store.rows(by_id, number)[0]) for (number,) in ids], total)


def _time_with_enough_after(store: Store, wing: str | None, count: int) -> float | None:
    """A time from which on this many visible drawers were written, found in the newest rooms. None if there is none."""
    newest = f"SELECT id FROM visible_rooms WHERE {_IN_WING} ORDER BY ended_at DESC LIMIT ?"
    sql = f"SELECT authored_at FROM visible_drawers WHERE room_id IN ({newest}) ORDER BY 1 DESC LIMIT 1 OFFSET ?"
    return store.value(sql, exact(wing), count, count - 1)  # type: ignore[no-any-return]


def thread(store: Store, room_id: str, including: str | None = None) -> list[str]:
    """The ids of what was said and attached on a room's current branch, in reading order."""
    rows = store.rows(
        f"SELECT 'd' || id FROM reachable_drawers WHERE room_id = ? AND (id = ? OR {_IN_THREAD}) ORDER BY position, id",
        room_number(room_id),
        including and drawer_number(including),
    )
    return [drawer_id for (drawer_id,) in rows]


def from_file(store: Store, source_file: str, notes: str) -> list[tuple[str, str, str]]:
    """The id, wing and title of each drawer imported from this file, or labelled with it in a room of `notes`."""
    return store.rows(
        f"SELECT 'd' || d.id, w.name, r.title FROM {_PLACED} WHERE {EXACT} = iif(r.source = ?, d.label, r.source_file)"
        " ORDER BY d.id",
        exact(source_file),
        notes,
    )
