"""Moving from one wing to related rooms of others, through tunnels that were made and tunnels that are implied."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from palazzo.base.errors import InvalidRequest
from palazzo.base.messages import Message
from palazzo.base.times import to_iso
from palazzo.knowledge.graph.implied_tunnels import ImpliedTunnel, RoomRef, implied_between, newest_rooms
from palazzo.knowledge.graph.tunnels import Tunnels
from palazzo.store import browsing
from palazzo.store.database import Store
from palazzo.store.parameters import LISTED, id_list
from palazzo.store.records import Page, not_found, page_of

MAX_HOPS = 10
ROOMS_SHOWN = 5
TOP_TUNNELS = 10
ROOMS_READ_FOR_KINDS = 20

LinkKind = Literal["explicit", "room", "entity"]


@dataclass(frozen=True, slots=True)
class Exit:
    direction: Literal["outgoing", "incoming", "both"]
    connected_wing: str
    connected_room: str
    room_id: str
    label: str  # Of an implied tunnel, the shared title or name.
    drawer_id: str | None
    tunnel_id: str | None
    kind: LinkKind


@dataclass(frozen=True, slots=True)
class ReachedRoom:
    room: str
    room_id: str
    wings: list[str]
    halls: list[str]  # The kinds of its drawers.
    count: int  # Of drawers.
    hop: int
    connected_via: list[str]


@dataclass(frozen=True, slots=True)
class Bridge:
    """A title or a name that several wings share."""

    room: str
    kind: LinkKind
    wings: list[str]
    halls: list[str]
    count: int  # Of drawers.
    recent: str | None
    room_ids: list[str]  # The newest of each wing first.


@dataclass(frozen=True, slots=True)
class GraphStats:
    total_rooms: int  # Distinct titles.
    total_room_instances: int
    tunnel_rooms: int  # Rooms from which any tunnel leads.
    passive_tunnel_rooms: int  # Rooms from which an implied one leads.
    explicit_tunnels: int
    total_edges: int  # Pairs of wings, for each shared title or name.
    total_connections: int  # Those, and the explicit tunnels.
    rooms_per_wing: dict[str, int]  # The largest first.
    top_tunnels: list[Bridge]


class Walk:
    """Walks over a snapshot of the palace's rooms and tunnels. `unread` rooms have no closet yet."""

    def __init__(self, store: Store, unread: Collection[int] = ()) -> None:
        self._store, self.unread = store, unread
        self._rooms = {room.room_id: room for room in newest_rooms(store)}

    def follow(self, wing: str, room: str, *, limit: int = 100, offset: int = 0) -> Page[Exit]:
        """The rooms one tunnel away from this one: by explicit tunnels first, then by implied ones, rarest first."""
        if not (start := self._rooms.get(f"r{browsing.visible_room_in(self._store, wing, room)}")):
            raise not_found("room", room)
        exits = list(self._explicit_exits[start.room_id])
        reached = {way.room_id for way in exits}
        for shared in self._implied[start.room_id]:
            for other in shared.rooms:
                if other.wing != start.wing and other.room_id not in reached:
                    reached.add(other.room_id)
                    found = Exit("both", other.wing, other.title, other.room_id, shared.name, None, None, shared.kind)
                    exits.append(found)
        return page_of(exits, limit, offset)

    def traverse(self, start_room: str, max_hops: int = 2, *, limit: int = 50, offset: int = 0) -> Page[ReachedRoom]:
        """The rooms within `max_hops` of the room with this id, or of every room with this title, nearest first."""
        if not 0 <= max_hops <= MAX_HOPS:
            raise InvalidRequest(Message("knowledge.bad_hops", limit=MAX_HOPS))
        title = start_room.strip().casefold()
        named = (room for room in self._rooms.values() if room.title.casefold() == title)
        if not (frontier := [self._rooms[title]] if title in self._rooms else list(named)):
            raise not_found("room", start_room)
        reached: dict[RoomRef, tuple[int, list[str]]] = {room: (0, []) for room in frontier}
        walked: dict[tuple[str, str], set[str]] = defaultdict(set)
        for hop in range(1, max_hops + 1):
            known = len(reached)
            for room in frontier:
                for other, via in self._neighbours(room, walked):
                    reached.setdefault(other, (hop, [via]))
            frontier = list(reached)[known:]
        page = page_of(list(reached), limit, offset)
        steps = [ReachedRoom(r.title, r.room_id, [r.wing], *self._contents([r]), *reached[r]) for r in page.items]
        return Page(steps, page.total)

    def find(
        self, wing_a: str | None = None, wing_b: str | None = None, *, limit: int = 50, offset: int = 0
    ) -> Page[Bridge]:
        """The implied tunnels that touch the given wings: shared titles, then names, those of most wings first."""
        numbers = id_list(browsing.visible_wing(self._store, wing) for wing in (wing_a, wing_b) if wing)
        wanted = {name for (name,) in self._store.rows(f"SELECT name FROM visible_wings WHERE id IN {LISTED}", numbers)}
        found = [shared for shared in self._shared if wanted.issubset(shared.wings)]
        found.sort(key=lambda shared: (shared.kind != "room", -len(shared.wings), -len(shared.rooms), shared.name))
        page = page_of(found, limit, offset)
        return Page([self._bridge(shared) for shared in page.items], page.total)

    def stats(self) -> GraphStats:
        """Count the rooms and the tunnels of both kinds."""
        return self._stats

    @cached_property
    def _stats(self) -> GraphStats:
        implied = {room.room_id for shared in self._shared for room in shared.rooms}
        made = {room_id: len(exits) for room_id, exits in self._explicit_exits.items() if exits}
        explicit = sum(made.values()) // 2
        edges = sum(wings * (wings - 1) // 2 for wings in (len(shared.wings) for shared in self._shared))
        return GraphStats(
            total_rooms=len({room.title.casefold() for room in self._rooms.values()}),
            total_room_instances=len(self._rooms),
            tunnel_rooms=len(implied | made.keys()),
            passive_tunnel_rooms=len(implied),
            explicit_tunnels=explicit,
            total_edges=edges,
            total_connections=edges + explicit,
            rooms_per_wing=dict(Counter(room.wing for room in self._rooms.values()).most_common()),
            top_tunnels=self.find(limit=TOP_TUNNELS).items,
        )

    @cached_property
    def _shared(self) -> list[ImpliedTunnel]:
        return implied_between(self._store, list(self._rooms.values()), self.unread)

    @cached_property
    def _implied(self) -> defaultdict[str, list[ImpliedTunnel]]:
        by_room = defaultdict(list)
        for shared in sorted(self._shared, key=lambda shared: len(shared.rooms)):
            for room in shared.rooms:
                by_room[room.room_id].append(shared)
        return by_room

    @cached_property
    def _explicit_exits(self) -> defaultdict[str, list[Exit]]:
        by_room = defaultdict(list)
        for tunnel in Tunnels(self._store).all():
            for here, there in ((tunnel.source, tunnel.target), (tunnel.target, tunnel.source)):
                way: Literal["outgoing", "incoming"] = "outgoing" if here is tunnel.source else "incoming"
                details = (there.room_id, tunnel.label, there.drawer_id, tunnel.id)
                by_room[here.room_id].append(Exit(way, there.wing, there.room, *details, "explicit"))
        return by_room

    def _neighbours(self, room: RoomRef, walked: dict[tuple[str, str], set[str]]) -> Iterator[tuple[RoomRef, str]]:
        for way in self._explicit_exits[room.room_id]:
            if other := self._rooms.get(way.room_id):
                yield other, way.label or "tunnel"
        for shared in self._implied[room.room_id]:
            # Entered from two wings, an implied tunnel has led to all of its rooms.
            entered_from = walked[shared.kind, shared.name]
            if len(entered_from) < 2 and room.wing not in entered_from:
                entered_from.add(room.wing)
                yield from ((other, shared.name) for other in shared.rooms if other.wing != room.wing)

    def _bridge(self, shared: ImpliedTunnel) -> Bridge:
        newest_of_wing = {room.wing: room for room in reversed(shared.rooms)}
        shown = list(dict.fromkeys([*newest_of_wing.values(), *shared.rooms]))[:ROOMS_SHOWN]
        recent, ids = to_iso(shared.rooms[0].ended_at), [room.room_id for room in shown]
        return Bridge(shared.name, shared.kind, shared.wings, *self._contents(shared.rooms), recent, ids)

    def _contents(self, rooms: list[RoomRef]) -> tuple[list[str], int]:
        """The kinds of drawer in the newest few of the rooms, and the number of drawers in all."""
        sql = f"SELECT DISTINCT kind FROM visible_drawers WHERE room_id IN {LISTED} ORDER BY 1"
        kinds = self._store.rows(sql, id_list(room.number for room in rooms[:ROOMS_READ_FOR_KINDS]))
        return [kind for (kind,) in kinds], sum(room.drawers for room in rooms)
