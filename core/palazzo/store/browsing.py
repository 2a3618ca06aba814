"""Reading wings, rooms and drawers, as the store's audience may see them."""

from collections.abc import Iterable
from typing import Any

from palazzo.base.times import to_iso
from palazzo.store import regrouping
from palazzo.store.addresses import address_of
from palazzo.store.counts import sized_rooms
from palazzo.store.database import Store
from palazzo.store.parameters import EXACT, LISTED, exact, id_list
from palazzo.store.records import Drawer, Room, Thing, Wing, drawer_number, not_found, room_number

ROOM_COLUMNS = (
    "'r' || r.id, r.title, (SELECT name FROM visible_wings WHERE id = r.wing_id), r.source,"
    " r.conversation_id, r.source_file, r.started_at, r.ended_at, r.state, r.pinned"
)
DRAWER_COLUMNS = (
    "'d' || d.id, 'r' || d.room_id, d.message_id, d.parent_id, d.role, d.speaker, d.authored_at, d.kind, d.label,"
    " d.current, d.state, d.text"
)
_PINNED = "visible_rooms r WHERE pinned"


def room_from(row: Any) -> Room:
    """Make a room from the `ROOM_COLUMNS` of a table called `r`."""
    room_id, title, wing, source, conversation_id, file, started, ended, state, pinned = row
    return Room(
        room_id, title, wing, source, conversation_id, file, to_iso(started), to_iso(ended), state, bool(pinned)
    )


def drawer_from(row: Any) -> Drawer:
    """Make a drawer from the `DRAWER_COLUMNS` of a table called `d`."""
    drawer_id, room_id, message, parent, role, speaker, time, kind, label, current, state, text = row
    return Drawer(
        drawer_id, room_id, message, parent, role, speaker, to_iso(time), kind, label, bool(current), state, text
    )


def counts(store: Store) -> tuple[int, int, int]:
    """How many wings, rooms and drawers there are."""
    sql = f"SELECT (SELECT count(*) FROM visible_wings), count(*), ifnull(sum(drawers), 0) FROM {sized_rooms(store)}"
    [(wing_count, room_count, drawer_count)] = store.rows(sql)
    return wing_count, room_count, drawer_count


def wings(store: Store) -> list[Wing]:
    """Every wing, by name."""
    rows = store.rows(
        "SELECT name, private, (SELECT count(*) FROM visible_rooms WHERE wing_id = w.id)"
        " FROM visible_wings w ORDER BY name"
    )
    return [Wing(name, bool(private), count) for name, private, count in rows]


def sources(store: Store) -> list[str]:
    return [source for (source,) in store.rows("SELECT DISTINCT source FROM visible_rooms ORDER BY 1")]


def speakers(store: Store, limit: int = 200) -> list[str]:
    """The speakers' names, those who said most first."""
    rows = store.rows(
        "SELECT speaker FROM visible_drawers WHERE kind = 'speech' GROUP BY 1 ORDER BY count(*) DESC LIMIT ?", limit
    )
    return [speaker for (speaker,) in rows]


def rooms(store: Store, wing: str | None = None, *, limit: int = 100, offset: int = 0) -> list[Room]:
    """The rooms of one wing or of all, newest first."""
    if wing is None:
        return _newest(store, "visible_rooms r", limit, offset)
    in_wing = f"visible_rooms r WHERE wing_id = (SELECT id FROM visible_wings WHERE name = {EXACT})"
    return _newest(store, in_wing, exact(wing), limit, offset)


def pinned_rooms(store: Store, *, limit: int = 100, offset: int = 0) -> list[Room]:
    return _newest(store, _PINNED, limit, offset)


def pinned_count(store: Store) -> int:
    return int(store.value(f"SELECT count(*) FROM {_PINNED}"))


def rooms_titled(store: Store, text: str, limit: int) -> list[Room]:
    """The newest rooms whose titles hold this text, in any letter case."""
    wanted = text.casefold()
    titles = store.rows("SELECT id, title FROM visible_rooms")
    numbers = id_list(number for number, title in titles if wanted in title.casefold())
    return _newest(store, f"visible_rooms r WHERE id IN {LISTED}", numbers, limit, 0)


def room_holding(store: Store, room_id: str) -> Room:
    """This room, or the one that it was merged into."""
    with store.reading() as db:
        number = regrouping.merged_into(db, room_number(room_id))
        if found := rooms_numbered(store, [number]):
            return found[f"r{number}"]
    raise not_found("room", room_id)


def drawer_ids(store: Store, room_id: str) -> set[str]:
    """The ids of the drawers that `drawers` gives."""
    sql = "SELECT 'd' || id FROM reachable_drawers WHERE room_id = ? AND state = 'active'"
    return {drawer_id for (drawer_id,) in store.rows(sql, room_number(room_id))}


def room(store: Store, room_id: str) -> Room:
    if found := rooms_numbered(store, [room_number(room_id)]):
        return found[room_id]
    raise not_found("room", room_id)


def address(store: Store, room_id: str) -> str | None:
    """The room's page at the service that it came from."""
    sql = "SELECT source, conversation_id, origin FROM reachable_rooms WHERE id = ?"
    return next((address_of(*row) for row in store.rows(sql, room_number(room_id))), None)


def drawers(store: Store, room_id: str, *, limit: int = -1, offset: int = 0) -> list[Drawer]:
    """A room's drawers in reading order, with its other branches."""
    rows = store.rows(
        f"SELECT {DRAWER_COLUMNS} FROM reachable_drawers d WHERE room_id = ? AND state = 'active'"
        " ORDER BY position, id LIMIT ? OFFSET ?",
        room_number(room_id),
        limit,
        offset,
    )
    return [drawer_from(row) for row in rows]


def drawer(store: Store, drawer_id: str) -> Drawer:
    if found := drawers_numbered(store, [drawer_number(drawer_id)]):
        return found[drawer_id]
    raise not_found("drawer", drawer_id)


def rooms_numbered(store: Store, numbers: Iterable[int]) -> dict[str, Room]:
    sql = f"SELECT {ROOM_COLUMNS} FROM reachable_rooms r WHERE id IN {LISTED}"
    return {row[0]: room_from(row) for row in store.rows(sql, id_list(numbers))}


def drawers_numbered(store: Store, numbers: Iterable[int], *, longest: int | None = None) -> dict[str, Drawer]:
    """A drawer with more characters than `longest` comes without its text."""
    columns = DRAWER_COLUMNS
    if longest is not None:
        columns = columns.replace("d.text", f"iif(d.length > {longest:d}, '', d.text)")
    sql = f"SELECT {columns} FROM reachable_drawers d WHERE id IN {LISTED}"
    return {row[0]: drawer_from(row) for row in store.rows(sql, id_list(numbers))}


def _newest(store: Store, chosen: str, *parameters: object) -> list[Room]:
    sql = f"SELECT {ROOM_COLUMNS} FROM {chosen} ORDER BY ended_at DESC, id DESC LIMIT ? OFFSET ?"
    return [room_from(row) for row in store.rows(sql, *parameters)]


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
