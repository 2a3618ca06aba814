"""`palace.graph`: the map of the palace, and the tunnels and hallways between rooms."""

from functools import cached_property
from threading import Event

from palazzo.api.part import Part, reads
from palazzo.knowledge.closets.cache import spawn_backfill
from palazzo.knowledge.graph import palace_map
from palazzo.knowledge.graph.hallways import Hallways
from palazzo.knowledge.graph.implied_tunnels import RoomRef
from palazzo.knowledge.graph.palace_map import Crossing, Crossings, MappedRoom, MappedWing, PalaceMap, Period, activity
from palazzo.knowledge.graph.traversal import Walk
from palazzo.knowledge.graph.tunnels import Tunnels

__all__ = ["Crossing", "Crossings", "Graph", "MappedRoom", "MappedWing", "PalaceMap", "Period", "RoomRef", "activity"]


class Graph(Part):
    map = reads(palace_map.map_of)
    walk = reads(Walk)

    @cached_property
    def tunnels(self) -> Tunnels:
        return Tunnels(self._store)

    @cached_property
    def hallways(self) -> Hallways:
        return Hallways(self._store)

    def crossings(self, stop: Event) -> Crossings | None:
        """What links each pair of wings, once another process has made the closets. None if stopped before that."""
        return palace_map.crossings_of(self._store) if spawn_backfill(self._store, stop) else None
