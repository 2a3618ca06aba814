"""All visible rooms at once, and what rooms of different wings have in common: a title, or a name in their closets."""

from collections import defaultdict
from collections.abc import Collection
from typing import Literal, NamedTuple

from palazzo.knowledge.closets.cache import gists_of
from palazzo.store.counts import sized_rooms
from palazzo.store.database import Store

_KINDS: tuple[Literal["room", "entity"], ...] = ("room", "entity")


class RoomRef(NamedTuple):
    number: int
    title: str
    wing_number: int
    wing: str
    ended_at: float | None
    drawers: int

    @property
    def room_id(self) -> str:
        return f"r{self.number}"


class ImpliedTunnel(NamedTuple):
    """A title or a name that rooms of several wings have in common."""

    kind: Literal["room", "entity"]
    name: str
    rooms: list[RoomRef]  # Newest first.
    wings: list[str]


def newest_rooms(store: Store, wing: int | None = None) -> list[RoomRef]:
    """The visible rooms of one wing or of all, newest first."""
    rows = store.rows(
        f"SELECT r.id, title, wing_id, w.name, ended_at, drawers FROM {sized_rooms(store)} r"
        " JOIN visible_wings w ON w.id = wing_id WHERE ifnull(wing_id = ?, 1) ORDER BY ended_at DESC, r.id DESC",
        wing,
    )
    return [RoomRef(*row) for row in rows]


def implied_between(store: Store, rooms: list[RoomRef], unread: Collection[int] = ()) -> list[ImpliedTunnel]:
    """`unread` rooms have no closet yet, and are linked only by their titles."""
    if len({room.wing_number for room in rooms}) < 2:
        return []
    gists = gists_of(store, [room.number for room in rooms if room.number not in unread])
    titles: defaultdict[str, list[RoomRef]] = defaultdict(list)
    names: defaultdict[str, list[RoomRef]] = defaultdict(list)
    for room in rooms:
        titles[room.title.casefold()].append(room)
        for name in gists[room.number].names if room.number in gists else ():
            names[name].append(room)
    return [
        ImpliedTunnel(kind, group[0].title if kind == "room" else name, group, wings)
        for kind, groups in zip(_KINDS, (titles, names), strict=True)
        for name, group in groups.items()
        if name and len(group) > 1 and len(wings := sorted({room.wing for room in group})) > 1
    ]
