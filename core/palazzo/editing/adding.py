"""Adding text: a drawer that an assistant saves, or a note of the user's own."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from palazzo.base import authors
from palazzo.base.errors import InvalidRequest
from palazzo.base.messages import Message
from palazzo.editing.named_places import NOTES, room_named, wing_number
from palazzo.editing.signing import acting_assistant, signed
from palazzo.editing.steps import Change, StepKind, user_step
from palazzo.store import origins, writing
from palazzo.store.database import Store
from palazzo.store.parameters import EXACT, exact
from palazzo.store.records import USER_SPEAKER, Kind, Role
from palazzo.store.writing import NewDrawer

MAX_TEXT_CHARACTERS = 1_000_000
TITLE_CHARACTERS = 60


@dataclass(frozen=True, slots=True)
class Added:
    drawer_id: str
    room_id: str
    new: bool  # False if the room already held this very text.


class Reply(NamedTuple):
    """A model's words, kept after a note."""

    speaker: str
    text: str
    kind: Kind = "speech"
    label: str | None = None


def checked_text(text: str) -> str:
    if not text or text.isspace():
        raise InvalidRequest(Message("editing.empty_drawer"))
    if len(text) > MAX_TEXT_CHARACTERS:
        raise InvalidRequest(Message("editing.drawer_too_long", limit=MAX_TEXT_CHARACTERS))
    return text


def add_drawer(
    store: Store,
    wing: str,
    room: str | int,
    text: str,
    *,
    speaker: str,
    role: Role = "assistant",
    label: str | None = None,
    authored_at: float | None = None,
    repeat: bool = False,
    client: str | None = None,
    shows_speaker: bool = True,
) -> Added:
    """Save text, making its wing and room if needed. Identical text is kept once a room, unless `repeat` is set.

    What an assistant's `client` saves is signed by it, beside the `speaker` that it gave if `shows_speaker`.
    `room` is a title, or the number of a room that the caller has chosen.
    """
    checked_text(text)
    speaker = writing.checked_name(speaker, "speaker")
    if (client := acting_assistant(store, client)) is not None:
        role, speaker = "assistant", authors.signature(client, speaker if shows_speaker else None)
    with store.writing() as db:
        number = room if isinstance(room, int) else room_named(store, wing, room)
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


def write(store: Store, text: str, *, title: str = "", wing: str = NOTES, replies: Sequence[Reply] = ()) -> Change:
    """Save a note in a new room, named after its first line unless it has a `title`. Undo moves it to the trash."""
    first_line = checked_text(text).strip().splitlines()[0].replace("\0", " ")
    title = writing.checked_name(title.strip() or first_line[:TITLE_CHARACTERS], "note")
    with store.writing() as db:
        # Outside the step, because the note still needs its wing after an undo.
        number = wing_number(store, wing) or writing.ensure_wing(db, wing)
        with user_step(store, StepKind.WRITE_NOTE) as step:
            origin = origins.fresh_origin(origins.ROOM_LENGTH)
            room = writing.insert_room(db, origin=origin, source=NOTES, wing=number, title=title, state="trashed")
            writing.update_rooms(db, [room], placed_by="user")
            drawer = NewDrawer(origins.fresh_origin(), text, "user", USER_SPEAKER, time.time())
            if client := acting_assistant(store, None):
                drawer = signed(drawer, client, in_diary=False)
            writing.insert_drawers(db, room, [drawer, *(_drawer_of(*each) for each in enumerate(replies, 1))])
            step.set_rooms([room], state="active")
    return replace(step.change(), room_id=f"r{room}")


def _drawer_of(position: int, reply: Reply) -> NewDrawer:
    drawer = NewDrawer(origins.fresh_origin(), checked_text(reply.text), "assistant", reply.speaker, time.time())
    return replace(drawer, kind=reply.kind, label=reply.label, position=position)
