"""Adding a drawer to a named wing and room."""

import time
from dataclasses import dataclass

from palazzo.base.errors import InvalidRequest
from palazzo.base.messages import Message
from palazzo.editing.named_places import room_named
from palazzo.store import origins, writing
from palazzo.store.database import EXACT, Store, exact
from palazzo.store.records import Role
from palazzo.store.writing import NewDrawer

MAX_TEXT_CHARACTERS = 1_000_000


@dataclass(frozen=True, slots=True)
class Added:
    drawer_id: str
    room_id: str
    new: bool  # False if the room already held this very text.


def checked_text(text: str) -> str:
    if not text or text.isspace():
        raise InvalidRequest(Message("editing.empty_drawer"))
    if len(text) > MAX_TEXT_CHARACTERS:
        raise InvalidRequest(Message("editing.drawer_too_long", limit=MAX_TEXT_CHARACTERS))
    return text


def add_drawer(
    store: Store,
    wing: str,
    room: str,
    text: str,
    *,
    speaker: str,
    role: Role = "assistant",
    label: str | None = None,
    authored_at: float | None = None,
    repeat: bool = False,
) -> Added:
    """Save text, making its wing and room if needed. Identical text is kept once a room, unless `repeat` is set."""
    checked_text(text)
    speaker = writing.checked_name(speaker, "speaker")
    with store.writing() as db:
        number = room_named(store, wing, room)
        same = f"SELECT id FROM visible_drawers WHERE room_id = ? AND length = ? AND text = {EXACT}"
        if not repeat and (known := store.value(same, number, len(text), exact(text))):
            return Added(f"d{known}", f"r{number}", new=False)
        drawer = NewDrawer(
            origins.fresh_origin(),
            text,
            role,
            speaker,
            time.time() if authored_at is None else authored_at,
            label=label,
            position=writing.next_position(db, number),
        )
        return Added(f"d{writing.insert_drawers(db, number, [drawer])[0]}", f"r{number}", new=True)
