"""The trash and the archive. Assistants can put drawers there; only the user sees the trash."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from palazzo.base.times import to_iso
from palazzo.editing import rooms
from palazzo.editing.drawers import set_state
from palazzo.editing.steps import Change, StepKind, user_step
from palazzo.store import browsing
from palazzo.store.database import Store
from palazzo.store.records import drawer_number, room_number
from palazzo.store.titles import opening_title, title_from

PREVIEW_CHARACTERS = 300

RemovedState = Literal["trashed", "archived"]

_JOIN_WING = "JOIN visible_wings w ON w.id = r.wing_id"
_ROOMS = f"""
SELECT 'r' || r.id, 'r' || r.id, r.title, w.name, d.speaker, substr(d.text, 1, ?2), ifnull(s.undone_at, s.taken_at),
s.actor FROM reachable_rooms r {_JOIN_WING} LEFT JOIN drawers d ON d.id = (
    SELECT id FROM drawers WHERE room_id = r.id AND state = 'active' AND kind IN ('speech', 'attachment')
    ORDER BY position LIMIT 1
) LEFT JOIN steps s ON s.id = (SELECT max(step_id) FROM step_rooms WHERE room_id = r.id AND field = 'state')
WHERE r.state = ?1
"""
_DRAWERS = f"""
SELECT 'd' || d.id, 'r' || r.id, r.title, w.name, d.speaker, substr(d.text, 1, ?2), ifnull(s.undone_at, s.taken_at),
s.actor FROM reachable_rooms r {_JOIN_WING} JOIN drawers d ON d.room_id = r.id
LEFT JOIN steps s ON s.id = (SELECT max(step_id) FROM step_drawers WHERE drawer_id = d.id)
WHERE d.state = ?1 AND r.state NOT IN ('trashed', ?1) ORDER BY d.id
"""


@dataclass(frozen=True, slots=True)
class RemovedItem:
    """A whole room, or one drawer."""

    id: str
    room_id: str
    title: str
    wing: str
    speaker: str
    preview: str
    at: str | None  # None if it was already put away when it was imported.
    by: str | None  # An assistant, or None for the user.

    @property
    def is_room(self) -> bool:
        return self.id == self.room_id


def trash(store: Store, drawer_ids: Sequence[str], *, actor: str | None = None) -> Change:
    """Move drawers to the trash. `actor` is an assistant's name, or None for the user."""
    return set_state(store, drawer_ids, "trashed", StepKind.TRASH_DRAWERS, actor)


def discard(store: Store, ids: Sequence[str]) -> Change:
    """Move rooms and drawers to the trash, in one step of the user's. A title that quotes one is replaced."""
    room_ids, drawer_ids = _rooms_and_drawers(ids)
    with store.writing() as db, user_step(store, StepKind.TRASH) as step:
        step.set_rooms(rooms.room_numbers(store, room_ids), state="trashed")
        drawers = [browsing.drawer(store, one) for one in drawer_ids]
        for drawer in drawers:
            if drawer.state != "replaced":
                step.set_drawer(drawer_number(drawer.drawer_id), state="trashed")
        for drawer in drawers:
            room = room_number(drawer.room_id)
            is_quoted = browsing.room(store, drawer.room_id).title == title_from(drawer.text)
            if is_quoted and store.value("SELECT 1 FROM visible_drawers WHERE room_id = ?", room):
                step.set_rooms([room], title=opening_title(db, room))
    return step.change()


def restore(store: Store, ids: Sequence[str]) -> Change:
    """Bring rooms and drawers back from the trash or the archive, to where they were."""
    return rooms.restore(store, *_rooms_and_drawers(ids))


def contents(store: Store, state: RemovedState = "trashed") -> list[RemovedItem]:
    """What is in the trash or the archive, the latest first. A listed room stands for its drawers too."""
    with store.reading():
        rows = [row for sql in (_ROOMS, _DRAWERS) for row in store.rows(sql, state, PREVIEW_CHARACTERS)]
    rows.sort(key=lambda row: -(row[6] or 0))
    return [
        RemovedItem(item, room, title, wing, speaker or "", preview or "", to_iso(at), by)
        for item, room, title, wing, speaker, preview, at, by in rows
    ]


def _rooms_and_drawers(ids: Sequence[str]) -> tuple[list[str], list[str]]:
    return [one for one in ids if not one.startswith("d")], [one for one in ids if one.startswith("d")]
