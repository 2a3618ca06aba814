"""Hallways: two names that occur together in several drawers of one wing. They are worked out, never stored."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from itertools import combinations

from palazzo.base.times import to_iso
from palazzo.knowledge.closets.cache import gists_of
from palazzo.knowledge.graph.implied_tunnels import RoomRef, newest_rooms
from palazzo.store import browsing
from palazzo.store.database import Store
from palazzo.store.origins import content_key
from palazzo.store.records import Page, not_found, page_of

MIN_DRAWERS = 2
ROOMS_SHOWN = 5


@dataclass(frozen=True, slots=True)
class Hallway:
    id: str
    wing: str
    entity_a: str
    entity_b: str
    co_occurrence_count: int  # Drawers that hold both.
    rooms: list[str]  # Titles of the newest few.
    room_ids: list[str]
    label: str
    created_at: str | None  # The date of the oldest room.
    last_activated: str | None  # And of the newest.


class Hallways:
    """Those of a snapshot of the palace. `unread` rooms have no closet yet, and are left out."""

    def __init__(self, store: Store, unread: Collection[int] = ()) -> None:
        self._store, self._unread = store, unread
        self._found: dict[int | None, list[Hallway]] = {}

    def page(self, wing: str | None = None, *, limit: int = 100, offset: int = 0) -> Page[Hallway]:
        """The hallways of one wing or of all, those in the most drawers first."""
        return page_of(self._all(browsing.visible_wing(self._store, wing) if wing else None), limit, offset)

    def dismiss(self, hallway_id: str) -> Hallway:
        """Hide a hallway for good, however often its two names occur together again."""
        for hallway in self._all(None):
            if hallway.id == hallway_id:
                with self._store.writing() as db:
                    db.execute("INSERT OR IGNORE INTO dismissed_hallways VALUES (?)", (hallway_id,))
                return hallway
        raise not_found("hallway", hallway_id)

    def _all(self, wing: int | None) -> list[Hallway]:
        if wing not in self._found:
            self._found[wing] = self._find(wing)
        dismissed = {hallway_id for (hallway_id,) in self._store.rows("SELECT id FROM dismissed_hallways")}
        return [hallway for hallway in self._found[wing] if hallway.id not in dismissed]

    def _find(self, wing: int | None) -> list[Hallway]:
        rooms = [room for room in newest_rooms(self._store, wing) if room.number not in self._unread]
        gists = gists_of(self._store, [room.number for room in rooms])
        meetings: defaultdict[tuple[int, str, str], list[RoomRef]] = defaultdict(list)
        for room in rooms:
            for names in gists[room.number].together:
                for a, b in combinations(sorted(names), 2):
                    meetings[room.wing_number, a, b].append(room)
        hallways = (_hallway(*key, met) for key, met in meetings.items() if len(met) >= MIN_DRAWERS)
        return sorted(hallways, key=lambda h: (-h.co_occurrence_count, h.wing, h.entity_a, h.entity_b))


def _hallway(wing: int, a: str, b: str, met: list[RoomRef]) -> Hallway:
    shown = list(dict.fromkeys(met))[:ROOMS_SHOWN]
    return Hallway(
        f"h{content_key(wing, a, b)[:12]}",
        met[0].wing,
        a,
        b,
        len(met),
        [room.title for room in shown],
        [room.room_id for room in shown],
        f"{a} and {b}",
        to_iso(met[-1].ended_at),
        to_iso(met[0].ended_at),
    )
