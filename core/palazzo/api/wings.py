"""`palace.wings`: listing, making, renaming, merging and hiding wings."""

from palazzo.api.part import Part, reads
from palazzo.store import browsing
from palazzo.store.records import Wing

__all__ = ["Wing", "Wings"]


class Wings(Part):
    list = reads(browsing.wings)
