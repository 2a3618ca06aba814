"""A note of the user's own: a new room with one drawer."""

import time
from dataclasses import replace

from palazzo.editing.adding import checked_text
from palazzo.editing.named_places import NOTES, wing_number
from palazzo.editing.steps import Change, rearranging
from palazzo.store import origins, writing
from palazzo.store.database import Store
from palazzo.store.records import USER_SPEAKER
from palazzo.store.writing import NewDrawer

TITLE_CHARACTERS = 60


def write(store: Store, text: str, *, title: str = "", wing: str = NOTES) -> Change:
    """Without a title it is named after its first line. Undo moves it to the trash."""
    first_line = checked_text(text).strip().splitlines()[0].replace("\0", " ")
    title = writing.checked_name(title.strip() or first_line[:TITLE_CHARACTERS], "note")
    with store.writing() as db:
        # Outside the step, because the note still needs its wing after an undo.
        number = wing_number(store, wing) or writing.ensure_wing(db, wing)
        with rearranging(store, "Write a note") as step:
            origin = origins.fresh_origin(origins.ROOM_LENGTH)
            room = writing.insert_room(db, origin=origin, source=NOTES, wing=number, title=title, state="trashed")
            writing.update_rooms(db, [room], placed_by="user")
            writing.insert_drawers(
                db, room, [NewDrawer(origins.fresh_origin(), text, "user", USER_SPEAKER, time.time())]
            )
            step.set_rooms([room], state="active")
    return replace(step.change(), room_id=f"r{room}")
