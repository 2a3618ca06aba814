"""`palace.drawers`: reading and editing single messages."""

from palazzo.api.part import Part, reads
from palazzo.store import browsing
from palazzo.store.records import Drawer

__all__ = ["Drawer", "Drawers"]


class Drawers(Part):
    get = reads(browsing.drawer)
    numbered = reads(browsing.drawers_numbered)
    speakers = reads(browsing.speakers)
