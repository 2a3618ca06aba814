"""`palace.wings`: listing, making, renaming, merging and hiding wings."""

from palazzo.api.part import Part, reads, writes
from palazzo.editing import named_places, wings
from palazzo.editing.named_places import DIARY, NOTES
from palazzo.editing.private_names import sounds_private
from palazzo.knowledge.repeats import finding, hiding
from palazzo.store import browsing, former_wings, listing
from palazzo.store.records import Wing
from palazzo.store.writing import MAX_NAME_CHARACTERS

__all__ = ["DIARY", "MAX_NAME_CHARACTERS", "NOTES", "Wing", "Wings", "sounds_private"]


class Wings(Part):
    list = reads(browsing.wings)
    drawer_counts = reads(listing.drawers_by_wing)
    current_name = reads(former_wings.current_name)
    repeats = reads(finding.of_wings)
    private_names = reads(wings.private_names)

    create = writes(wings.create)
    rename = writes(wings.rename)
    merge = writes(wings.merge)
    set_private = writes(hiding.set_private)
    remove = writes(wings.remove)

    def exists(self, name: str) -> bool:
        return named_places.wing_number(self._store, name) is not None
