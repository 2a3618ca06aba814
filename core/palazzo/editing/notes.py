"""A note of the user's own: a new room with one drawer."""

import time
from dataclasses import replace

from palazzo.editing.adding import checked_text
from palazzo.editing.named_places import NOTES, wing_number
from palazzo.editing.steps import Change, StepKind, user_step
from palazzo.store import origins, writing
from palazzo.store.database import Store
from palazzo.store.records import USER_SPEAKER
from palazzo.store.writing import NewDrawer

TITLE_CHARACTERS = 60


def write(store: Store, text: str, *, title: str = "", wing: str = NOTES) -> Change:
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
            writing.insert_drawers(db, room, [drawer])
            step.set_rooms([room], state="active")
    return replace(step.change(), room_id=f"r{room}")
