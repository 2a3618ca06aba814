"""`palace.rooms`: reading and arranging conversations."""

from palazzo.api.part import Part, reads, writes
from palazzo.editing import adding, private_rooms, rooms, trash
from palazzo.editing.rooms import RoomState
from palazzo.knowledge.repeats import finding, hiding
from palazzo.knowledge.repeats.finding import Repeat, Repeats
from palazzo.store import browsing, listing, threads
from palazzo.store.records import Room
from palazzo.store.threads import Day

__all__ = ["Day", "Repeat", "Repeats", "Room", "RoomState", "Rooms"]


class Rooms(Part):
    page = reads(browsing.rooms)
    get = reads(browsing.room)
    days = reads(threads.days_of)
    drawers = reads(browsing.drawers)
    drawer_ids = reads(browsing.drawer_ids)
    pinned = reads(browsing.pinned_rooms)
    pinned_count = reads(browsing.pinned_count)
    titled = reads(browsing.rooms_titled)
    holding = reads(browsing.room_holding)
    sources = reads(browsing.sources)
    counted = reads(listing.room_page)
    drawer_counts_by_wing = reads(listing.drawers_by_wing_and_title)
    exposed_by = reads(rooms.exposed_by)
    repeats = reads(finding.of_rooms)
    other_days = reads(private_rooms.other_days)

    add_note = writes(adding.write)
    move = writes(rooms.move)
    make_private = writes(hiding.make_private)
    share = writes(private_rooms.share)
    rename = writes(rooms.rename)
    pin = writes(rooms.pin)
    split = writes(rooms.split)
    merge = writes(rooms.merge)
    set_state = writes(rooms.set_state)
    untrash = writes(trash.restore)
    trash = writes(trash.discard)

    def list(self, wing: str | None = None) -> list[Room]:
        """All the rooms of one wing or of all, newest first."""
        with self._store.reading():
            if wing is not None:
                browsing.visible_wing(self._store, wing)  # A mistyped name must not look like an empty wing.
            return browsing.rooms(self._store, wing, limit=-1)
