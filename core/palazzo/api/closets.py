"""`palace.closets`: a line for each room, and the wake-up that is made of them."""

from palazzo.api.part import Part, reads
from palazzo.integrations.activity import Activity
from palazzo.knowledge import wake_up
from palazzo.knowledge.closets import aaak, cache, scanning

__all__ = ["Closets", "aaak"]


class Closets(Part):
    scan = reads(scanning.scan)
    fill = reads(cache.fill_closets)
    wake_up = reads(wake_up.wake_up)

    def wake_up_for(self, client: str, wing: str | None = None) -> str:
        """The wake-up, listed in Activity as received by this client."""
        text = self.wake_up(wing)
        Activity(self._store).record(client, "wake_up", wing, aaak.drawers_in(text))
        return text
