"""The whole palace at a glance: every room with its size and days, and the tunnels between wings."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from palazzo.knowledge.closets.cache import rooms_without_closets
from palazzo.knowledge.graph.implied_tunnels import RoomRef, implied_between, newest_rooms
from palazzo.knowledge.graph.tunnels import Tunnels
from palazzo.store import browsing
from palazzo.store.database import Store
from palazzo.store.records import Room

# A name that more wings than this share says nothing about any two of them.
MOST_SHARING_WINGS = 4


class Period(NamedTuple):
    first: date
    last: date  # Included.

    def holds(self, day: date) -> bool:
        return self.first <= day <= self.last


class MappedRoom(NamedTuple):
    room: Room
    drawers: int
    days: tuple[date, ...]  # The local days on which something was said in it.

    def is_active_in(self, period: Period | None) -> bool:
        return period is None or not _days_of(period).isdisjoint(self.days)


@dataclass(frozen=True, slots=True)
class MappedWing:
    number: int
    name: str
    private: bool
    drawers: int
    rooms: list[MappedRoom]  # Newest first.


@dataclass(frozen=True, slots=True)
class PalaceMap:
    wings: list[MappedWing]  # The largest first.
    rooms: list[MappedRoom]  # Newest first.


class Crossing(NamedTuple):
    """A tunnel between rooms of two wings."""

    label: str  # Of an implied tunnel, the shared title or name.
    is_explicit: bool
    ends: tuple[RoomRef, RoomRef]  # In the order of their wings' names.


Crossings = dict[tuple[str, str], list[Crossing]]


def map_of(store: Store) -> PalaceMap:
    """Every visible wing and room, with its size and the days on which it was in use."""
    with store.reading():
        sizes = store.rows(
            "SELECT 'r' || room_id, count(*), group_concat(DISTINCT date(authored_at, 'unixepoch', 'localtime'))"
            " FROM visible_drawers GROUP BY room_id"
        )
        placed = browsing.rooms(store, limit=-1)
        wings = store.rows("SELECT id, name, private FROM visible_wings")
    contents = {room: (drawers, _days(days)) for room, drawers, days in sizes}
    rooms = [MappedRoom(room, *contents.get(room.room_id, (0, ()))) for room in placed]
    by_wing = defaultdict(list)
    for each in rooms:
        by_wing[each.room.wing].append(each)
    mapped = [
        MappedWing(number, name, bool(private), sum(room.drawers for room in by_wing[name]), by_wing[name])
        for number, name, private in wings
    ]
    return PalaceMap(sorted(mapped, key=lambda wing: (-wing.drawers, wing.name)), rooms)


def activity(rooms: list[MappedRoom]) -> Counter[date]:
    """How many of the rooms were in use on each day."""
    return Counter(day for room in rooms for day in room.days)


def crossings_of(store: Store) -> Crossings:
    """The tunnels by pair of wings: explicit pairs first, then by number. Implied ones need `fill_closets` first."""
    found: defaultdict[tuple[str, str], list[Crossing]] = defaultdict(list)

    def add(label: str, is_explicit: bool, one: RoomRef, other: RoomRef) -> None:
        if one.wing != other.wing:
            ends = (one, other) if one.wing < other.wing else (other, one)
            found[ends[0].wing, ends[1].wing].append(Crossing(label, is_explicit, ends))

    rooms = newest_rooms(store)
    by_id = {room.room_id: room for room in rooms}
    for tunnel in Tunnels(store).all():
        if tunnel.source.room_id in by_id and tunnel.target.room_id in by_id:
            add(tunnel.label, True, by_id[tunnel.source.room_id], by_id[tunnel.target.room_id])
    lacking = set(rooms_without_closets(store))
    implied = implied_between(store, [room for room in rooms if room.number not in lacking])
    for shared in sorted(implied, key=lambda each: -len(each.rooms)):
        newest = {room.wing: room for room in reversed(shared.rooms)}
        if len(newest) <= MOST_SHARING_WINGS:
            for one, other in combinations(newest.values(), 2):
                add(shared.name, False, one, other)
    return dict(sorted(found.items(), key=lambda pair: (not pair[1][0].is_explicit, -len(pair[1]), pair[0])))


@lru_cache(1)
def _days_of(period: Period) -> frozenset[date]:
    return frozenset(map(date.fromordinal, range(period.first.toordinal(), period.last.toordinal() + 1)))


def _days(listed: str | None) -> tuple[date, ...]:
    # SQLite also writes years before 1, which Python has not.
    return tuple(date.fromisoformat(day) for day in (listed or "").split(",") if day >= "0001")
