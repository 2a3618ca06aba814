"""`palace.rooms`: reading and arranging conversations."""

from palazzo.api.part import Part, reads
from palazzo.store import browsing
from palazzo.store.records import Room

__all__ = ["Room", "Rooms"]


class Rooms(Part):
    list = reads(browsing.rooms)
    get = reads(browsing.room)
    drawers = reads(browsing.drawers)
    drawer_ids = reads(browsing.drawer_ids)
    pinned = reads(browsing.pinned_rooms)
    pinned_count = reads(browsing.pinned_count)
    titled = reads(browsing.rooms_titled)
    holding = reads(browsing.room_holding)
    sources = reads(browsing.sources)
