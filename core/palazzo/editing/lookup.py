"""Opening drawers by ids that may be out of date. Each function reads one snapshot, and masks it for assistants."""

from collections.abc import Iterable
from typing import NamedTuple

from palazzo.editing.steps import current_drawers
from palazzo.masking.drawers import applies, masked_drawer
from palazzo.masking.names import masked_room
from palazzo.store import browsing, listing
from palazzo.store.database import Store
from palazzo.store.records import Drawer, Room, drawer_number, room_number


class Placed(NamedTuple):
    drawer: Drawer
    room: Room


class Stretch(NamedTuple):
    """Some drawers of a room's current branch, by their places in it."""

    room: Room
    drawers: dict[int, Drawer]
    centre: int  # The place that was asked for.
    total: int


def placed(store: Store, drawer_ids: Iterable[str], *, with_text: bool = True) -> dict[str, Placed]:
    """Those of the drawers that still exist, each with its room, in the order given."""
    drawer_ids = list(drawer_ids)
    with store.reading():
        drawers = browsing.drawers_numbered(store, map(drawer_number, drawer_ids), longest=None if with_text else 0)
        rooms = browsing.rooms_numbered(store, {room_number(drawer.room_id) for drawer in drawers.values()})
        if applies(store):
            drawers = {one: masked_drawer(store, drawer) for one, drawer in drawers.items()}
            rooms = {one: masked_room(store, room) for one, room in rooms.items()}
    return {one: Placed(drawers[one], rooms[drawers[one].room_id]) for one in drawer_ids if one in drawers}


def resolve(store: Store, drawer_id: str) -> list[Placed]:
    """The drawers that hold what this id once named: itself, or those that replaced it."""
    with store.reading():
        return list(placed(store, [f"d{number}" for number in current_drawers(store, drawer_id)]).values())


def around(store: Store, drawer_id: str, before: int, after: int) -> Stretch:
    """A drawer and its neighbours."""
    with store.reading():
        drawer, room = resolve(store, drawer_id)[0]
        ids = listing.thread(store, room.room_id, drawer.drawer_id)
        centre = ids.index(drawer.drawer_id)
        return _stretch(store, room, ids, centre, range(max(0, centre - before), centre + after + 1))


def in_room(store: Store, room_id: str, offset: int, limit: int) -> Stretch:
    """A page of a room."""
    with store.reading():
        ids = listing.thread(store, room_id)
        return _stretch(store, browsing.room(store, room_id), ids, offset, range(offset, offset + limit))


def room_end(store: Store, room_id: str, limit: int) -> Stretch:
    """The last drawers of a room."""
    with store.reading():
        ids = listing.thread(store, room_id)
        places = range(max(0, len(ids) - limit), len(ids))
        return _stretch(store, browsing.room(store, room_id), ids, len(ids) - 1, places)


def _stretch(store: Store, room: Room, ids: list[str], centre: int, places: range) -> Stretch:
    drawers = {place: browsing.drawer(store, ids[place]) for place in places if place < len(ids)}
    if applies(store):
        room, drawers = masked_room(store, room), {place: masked_drawer(store, one) for place, one in drawers.items()}
    return Stretch(room, drawers, centre, len(ids))
