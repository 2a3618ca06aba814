"""All visible rooms at once, and what rooms of different wings have in common: a title, or a name in their closets."""

from collections import defaultdict
from typing import Literal, NamedTuple

from palazzo.knowledge.closets.cache import gists_of
from palazzo.store.database import Store


class RoomRef(NamedTuple):
    number: int
    title: str
    wing_number: int
    wing: str
    ended_at: float | None

    @property
    def room_id(self) -> str:
        return f"r{self.number}"


class ImpliedTunnel(NamedTuple):
    """A title or a name that rooms of several wings have in common."""

    kind: Literal["room", "entity"]
    name: str
    rooms: list[RoomRef]  # Newest first.

    @property
    def wings(self) -> list[str]:
        return sorted({room.wing for room in self.rooms})


def newest_rooms(store: Store, wing: int | None = None) -> list[RoomRef]:
    """The visible rooms of one wing or of all, newest first."""
    rows = store.rows(
        "SELECT r.id, title, wing_id, w.name, ended_at FROM visible_rooms r JOIN visible_wings w ON w.id = wing_id"
        " WHERE ifnull(wing_id = ?, 1) ORDER BY ended_at DESC, r.id DESC",
        wing,
    )
    return [RoomRef(*row) for row in rows]


def implied_between(store: Store, rooms: list[RoomRef]) -> list[ImpliedTunnel]:
    if len({room.wing_number for room in rooms}) < 2:
        return []
    gists = gists_of(store, [room.number for room in rooms])
    titles: defaultdict[str, list[RoomRef]] = defaultdict(list)
    names: defaultdict[str, list[RoomRef]] = defaultdict(list)
    for room in rooms:
        titles[room.title.casefold()].append(room)
        for name in gists[room.number].names:
            names[name].append(room)
    shared = [
        *(ImpliedTunnel("room", group[0].title, group) for title, group in titles.items() if title),
        *(ImpliedTunnel("entity", name, group) for name, group in names.items()),
    ]
    return [link for link in shared if len(link.wings) > 1]
