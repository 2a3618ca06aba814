"""The trash. Assistants can put drawers there; only the user sees it."""

from collections.abc import Sequence
from dataclasses import dataclass

from palazzo.store.database import Store
from palazzo.store.records import drawer_number, not_found
from palazzo.tidying.drawers import set_state
from palazzo.tidying.steps import Change, taking
from palazzo.times import to_iso

PREVIEW_CHARACTERS = 300


@dataclass(frozen=True, slots=True)
class Trashed:
    drawer_id: str
    room_id: str
    title: str
    wing: str
    speaker: str
    preview: str
    trashed_at: str | None  # None if it was already in the trash when it was imported.
    trashed_by: str | None  # An assistant, or None for the user.


def trash(store: Store, drawer_ids: Sequence[str], *, actor: str | None = None) -> Change:
    return set_state(store, drawer_ids, "trashed", "Move drawers to the trash", actor)


def restore(store: Store, drawer_ids: Sequence[str]) -> Change:
    """Back to where they were in their rooms."""
    with taking(store, "Restore drawers", None) as step:
        numbers = [drawer_number(drawer_id) for drawer_id in dict.fromkeys(drawer_ids)]
        for number in numbers:
            if not store.value("SELECT 1 FROM reachable_drawers WHERE id = ? AND state = 'trashed'", number):
                raise not_found("drawer in the trash called", f"d{number}")
            step.put(number, state="active")
        return step.change(numbers)


def count(store: Store) -> int:
    return int(store.value("SELECT count(*) FROM reachable_drawers WHERE state = 'trashed'"))


def contents(store: Store, *, limit: int = 50, offset: int = 0) -> list[Trashed]:
    """The latest first."""
    rows = store.rows(
        "SELECT 'd' || d.id, 'r' || r.id, r.title, w.name, d.speaker, d.text, ifnull(s.undone_at, s.taken_at) AS at,"
        " s.actor FROM reachable_drawers d JOIN reachable_rooms r ON r.id = d.room_id"
        " JOIN visible_wings w ON w.id = r.wing_id"
        " LEFT JOIN steps s ON s.id = (SELECT max(step_id) FROM step_drawers WHERE drawer_id = d.id)"
        " WHERE d.state = 'trashed' ORDER BY at DESC, d.id LIMIT ? OFFSET ?",
        limit,
        offset,
    )
    return [
        Trashed(drawer, room, title, wing, speaker, text[:PREVIEW_CHARACTERS], to_iso(at), actor)
        for drawer, room, title, wing, speaker, text, at, actor in rows
    ]
