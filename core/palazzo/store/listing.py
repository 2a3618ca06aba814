"""Drawers and their counts across rooms, as the store's audience may see them."""

from palazzo.base.times import parse_moment
from palazzo.store import browsing
from palazzo.store.browsing import DRAWER_COLUMNS, drawer_from
from palazzo.store.database import Store
from palazzo.store.parameters import EXACT, LISTED, exact, id_list
from palazzo.store.records import Drawer, Page, Room, drawer_number, room_number

_IN_THREAD = "state = 'active' AND current AND kind IN ('speech', 'attachment')"
_PLACED = "visible_drawers d JOIN reachable_rooms r ON r.id = d.room_id JOIN visible_wings w ON w.id = r.wing_id"


def drawers_by_wing(store: Store) -> list[tuple[str, int]]:
    """Count each wing's drawers, the largest first. A wing whose drawers are all gone is left out."""
    return store.rows(f"SELECT w.name, count(*) FROM {_PLACED} GROUP BY w.id ORDER BY 2 DESC, 1")


def room_page(store: Store, wing: str | None, limit: int, offset: int) -> Page[tuple[Room, int]]:
    """Rooms, newest first, each with the length of its `thread`."""
    with store.reading():
        rooms = browsing.rooms(store, wing, limit=limit, offset=offset)
        sql = f"SELECT 'r' || room_id, count(*) FROM reachable_drawers WHERE room_id IN {LISTED} AND {_IN_THREAD}"
        counts = dict(store.rows(f"{sql} GROUP BY 1", id_list(room_number(room.room_id) for room in rooms)))
        sql = "SELECT count(*) FROM visible_rooms r JOIN visible_wings w ON w.id = wing_id"
        total = store.value(f"{sql} WHERE w.name = ifnull({EXACT}, w.name)", exact(wing))
    return Page([(room, counts.get(room.room_id, 0)) for room in rooms], total)


def drawers_by_wing_and_title(store: Store) -> list[tuple[str, str, int]]:
    return store.rows(
        f"SELECT w.name, r.title, count(*) FROM {_PLACED} GROUP BY w.id, 2 ORDER BY 1, max(r.ended_at) DESC, 2"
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
    for comparison, moment in ((">=", since), ("<", before)):
        if moment is not None:
            conditions[f"d.authored_at {comparison} ?"] = parse_moment(moment).timestamp()
    chosen = f"FROM {_PLACED.replace('visible_drawers', 'reachable_drawers')} WHERE {' AND '.join(conditions)}"
    order = "d.authored_at DESC, d.id DESC" if room is None else "r.id, d.position, d.id"
    with store.reading():
        total = store.value(f"SELECT count(*) {chosen}", *conditions.values())
        ids = store.rows(f"SELECT d.id {chosen} ORDER BY {order} LIMIT ? OFFSET ?", *conditions.values(), limit, offset)
        by_id = f"SELECT {DRAWER_COLUMNS} FROM reachable_drawers d WHERE id = ?"
        return Page([drawer_from(store.rows(by_id, number)[0]) for (number,) in ids], total)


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
