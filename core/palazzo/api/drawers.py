"""`palace.drawers`: reading and editing single messages."""

from collections.abc import Sequence

from palazzo.api.part import Part, reads, waking, writes
from palazzo.base.errors import InvalidRequest, NotFound, PalaceError
from palazzo.editing import drawers, lookup, steps, trash
from palazzo.editing.lookup import Placed
from palazzo.editing.named_places import NOTES
from palazzo.editing.steps import Change
from palazzo.store import browsing, listing
from palazzo.store.records import MAX_LIMIT, Drawer, Kind, Page

__all__ = ["MAX_LIMIT", "Drawer", "Drawers", "Kind", "Page", "Placed"]


class Drawers(Part):
    get = reads(browsing.drawer)
    page = reads(listing.drawers)
    speakers = reads(browsing.speakers)
    placed = reads(lookup.placed)
    resolve = reads(lookup.resolve)
    around = reads(lookup.around)
    in_room = reads(lookup.in_room)
    room_end = reads(lookup.room_end)

    update = writes(drawers.update_drawer)
    archive = writes(drawers.archive)
    unarchive = writes(drawers.unarchive)
    split = writes(drawers.split)
    merge = writes(drawers.merge)

    @waking
    def trash_found(self, drawer_ids: Sequence[str], actor: str) -> tuple[Change, dict[str, str | PalaceError]]:
        """Trash those that can be. For each id it also returns the drawer that went, or why none did."""
        outcomes: dict[str, str | PalaceError] = {}
        with self._store.writing():
            for drawer_id in drawer_ids:
                try:
                    outcomes[drawer_id] = f"d{steps.current_drawers(self._store, drawer_id, same_extent=True)[0]}"
                except (NotFound, InvalidRequest) as error:
                    outcomes[drawer_id] = error
            found = [given for given, outcome in outcomes.items() if isinstance(outcome, str)]
            return trash.trash(self._store, found, actor=actor), outcomes

    def from_file(self, source_file: str) -> list[tuple[str, str, str]]:
        """The id, wing and title of each drawer that came from this file."""
        return listing.from_file(self._store, source_file, NOTES)

    trash = writes(trash.trash)
