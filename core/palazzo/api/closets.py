"""`palace.closets`: a line for each room, and the wake-up that is made of them."""

from palazzo.api.part import Part, reads
from palazzo.knowledge import wake_up
from palazzo.knowledge.closets import aaak, cache, scanning, tokens

__all__ = ["Closets", "aaak", "tokens"]


class Closets(Part):
    scan = reads(scanning.scan)
    fill = reads(cache.fill_closets)
    wake_up = reads(wake_up.wake_up)
