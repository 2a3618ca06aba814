"""Making rooms or wings private together with the places that repeat them, in one step.

A conversation that holds a repeat becomes private whole, since what surrounds the repeat is about it too. A note or a
diary entry leaves its room alone. A fact is given a private room as its source, which hides it.
"""

from collections.abc import Sequence

from palazzo.editing import named_places, private_rooms
from palazzo.editing import wings as wing_edits
from palazzo.editing.rooms import room_numbers
from palazzo.editing.steps import Change, Step, StepKind, user_step
from palazzo.knowledge.graph import fact_edits
from palazzo.knowledge.repeats.finding import Repeat
from palazzo.store import browsing, origins, writing
from palazzo.store.database import Store
from palazzo.store.records import drawer_number, room_number


def make_private(store: Store, room_ids: Sequence[str], *, including: Sequence[Repeat] = ()) -> Change:
    """Hide rooms from assistants, with those of their repeats that the user chose. See `private_rooms.hide`."""
    with user_step(store, StepKind.HIDE_ROOMS) as step:
        private_rooms.hide(store, step, room_numbers(store, room_ids))
        _hide_repeats(store, step, including)
    return step.change()


def set_private(store: Store, wings: Sequence[str], private: bool, *, including: Sequence[Repeat] = ()) -> Change:
    """Hide wings from assistants and remote services, with those of their repeats that the user chose, or show them."""
    if not (private and including):
        return wing_edits.set_private(store, wings, private)
    with user_step(store, StepKind.HIDE_WINGS) as step:
        for wing in wings:
            named_places.set_private(store, wing, True)
        _hide_repeats(store, step, including)
    return step.change()


def _hide_repeats(store: Store, step: Step, repeats: Sequence[Repeat]) -> None:
    conversations: set[int] = set()
    entries: dict[int, list[int]] = {}
    for repeat in repeats:
        if repeat.kind == "fact":
            source = browsing.room_holding(store, repeat.source_room_id)
            fact_edits.cite_room(store, step, repeat.id, room_number(source.room_id))
            continue
        room = room_number(browsing.drawer(store, repeat.id).room_id)
        if repeat.kind == "message":
            conversations.add(room)
        else:
            entries.setdefault(room, []).append(drawer_number(repeat.id))
    for room, drawers in entries.items():
        conversations.add(_split_off(store, step, room, sorted(drawers)))
    private_rooms.hide(store, step, sorted(conversations))


def _split_off(store: Store, step: Step, room: int, drawers: list[int]) -> int:
    """Move drawers to a new room of the same wing, which Undo merges back."""
    with store.writing() as db:
        [(wing, source, title)] = store.rows("SELECT wing_id, source, title FROM rooms WHERE id = ?", room)
        title = f"{title[: writing.MAX_NAME_CHARACTERS // 2]} (private part)"
        origin = origins.fresh_origin(origins.ROOM_LENGTH)
        new = writing.insert_room(db, origin=origin, source=source, wing=wing, title=title)
        step.record_split(new, room)
        for drawer in drawers:
            step.set_drawer(drawer, room=new)
    return new
