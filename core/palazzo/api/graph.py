"""`palace.graph`: the map of the palace, and the tunnels and hallways between rooms."""

from functools import cached_property
from subprocess import Popen
from threading import Event

from palazzo.api.part import Part, reads
from palazzo.base.processes import spawn_detached
from palazzo.knowledge.closets.cache import rooms_without_closets, spawn_backfill
from palazzo.knowledge.graph import palace_map
from palazzo.knowledge.graph.hallways import Hallways
from palazzo.knowledge.graph.implied_tunnels import RoomRef
from palazzo.knowledge.graph.palace_map import Crossing, Crossings, MappedRoom, MappedWing, PalaceMap, Period, activity
from palazzo.knowledge.graph.traversal import Walk
from palazzo.knowledge.graph.tunnels import Tunnels
from palazzo.store.database import Store

__all__ = ["Crossing", "Crossings", "Graph", "MappedRoom", "MappedWing", "PalaceMap", "Period", "RoomRef", "activity"]


# Making this many closets takes a few seconds. More are made by another process, and join the graph as they come.
MOST_CLOSETS_AT_ONCE = 1000


class _Snapshot:
    def __init__(self, store: Store, unread: set[int]) -> None:
        self._store, self.unread, self.hallways = store, unread, Hallways(store, unread)

    @cached_property
    def walk(self) -> Walk:
        return Walk(self._store, self.unread)


class Graph(Part):
    map = reads(palace_map.map_of)
    _kept: tuple[object, _Snapshot] | None = None
    _filling: Popen[bytes] | None = None

    @cached_property
    def tunnels(self) -> Tunnels:
        return Tunnels(self._store)

    @property
    def hallways(self) -> Hallways:
        return self._snapshot().hallways

    def walk(self) -> Walk:
        return self._snapshot().walk

    def unread_rooms(self) -> int:
        """How many rooms the last walk or list of hallways lacked the names of."""
        return len(self._kept[1].unread) if self._kept else 0

    def release_memory(self) -> None:
        self._kept = None

    def _snapshot(self) -> _Snapshot:
        """The same one for as long as the palace is unchanged."""
        store, kept = self._store, self._kept
        state = store.revision(), self.tunnels.all()
        if not kept or kept[0] != state or kept[1].unread:
            unread = set(rooms_without_closets(store))
            if len(unread) <= MOST_CLOSETS_AT_ONCE:
                unread = set()
            elif not self._filling or self._filling.poll() is not None:
                self._filling = spawn_detached(store.folder, "closets")
            kept = self._kept = state, _Snapshot(store, unread)
        return kept[1]

    def crossings(self, stop: Event) -> Crossings | None:
        """What links each pair of wings, once another process has made the closets. None if stopped before that."""
        return palace_map.crossings_of(self._store) if spawn_backfill(self._store, stop) else None
