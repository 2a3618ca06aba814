"""Making the closets that are missing, ahead of need."""

from threading import Event

from palazzo.base.errors import PalaceError
from palazzo.base.messages import Message
from palazzo.base.processes import spawn_detached
from palazzo.knowledge.closets.cache import gists_of
from palazzo.knowledge.closets.gist import RULES
from palazzo.store.database import Store

ROOMS_AT_A_TIME = 50
POLL_SECONDS = 0.05


def rooms_without_closets(store: Store) -> list[int]:
    rows = store.rows(
        "SELECT id FROM visible_rooms r WHERE NOT EXISTS (SELECT 1 FROM closets WHERE room_id = r.id AND rules = ?)"
        " AND EXISTS (SELECT 1 FROM drawers WHERE room_id = r.id AND state = 'active' AND current"
        " AND kind IN ('speech', 'attachment'))",
        RULES,
    )
    return [room for (room,) in rows]


def fill_closets(store: Store) -> int:
    """Make the missing closets, and return how many. Each batch is saved, so it can be stopped at any time."""
    rooms = rooms_without_closets(store)
    for first in range(0, len(rooms), ROOMS_AT_A_TIME):
        gists_of(store, rooms[first : first + ROOMS_AT_A_TIME])
    return len(rooms)


def spawn_backfill(store: Store, stop: Event) -> bool:
    """Run `fill_closets` in another process, as the Chinese dictionary would freeze a window. False if stopped."""
    if stop.is_set() or not rooms_without_closets(store):
        return not stop.is_set()
    with spawn_detached(store.folder, "closets") as process:
        while process.poll() is None:
            if stop.wait(POLL_SECONDS):
                process.kill()
                return False
    if process.returncode:
        raise PalaceError(Message("knowledge.backfill_failed"))
    return True
