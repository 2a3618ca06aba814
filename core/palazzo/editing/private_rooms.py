"""Making single conversations private, and sharing them again. A room is private because its wing is."""

import re
from collections.abc import Sequence
from itertools import count

from palazzo.editing.rooms import room_numbers
from palazzo.editing.steps import Change, Step, StepKind, WouldExpose, user_step
from palazzo.store import former_wings, writing
from palazzo.store.database import Store
from palazzo.store.parameters import LISTED, id_list

PRIVATE_WING = "Private"

_DAY = re.compile(r"\d{4}-\d\d-\d\d|undated")
_OPEN_WINGS = "(SELECT id FROM wings WHERE NOT private)"
_LAST_OPEN_WING = f"""
SELECT was FROM step_rooms JOIN steps s ON s.id = step_id
WHERE room_id = ? AND field = 'wing_id' AND undone_at IS NULL AND was IN {_OPEN_WINGS} ORDER BY step_id DESC LIMIT 1
"""

_Chat = tuple[str, str]  # Its source, and its id or else its name.


def hide(store: Store, step: Step, rooms: Sequence[int]) -> None:
    """Hide rooms from assistants, as a part of this step, by moving them to a private wing that is made if needed.

    One day of an endless chat goes alone. If every day is chosen and the chat has a wing to itself, that wing
    becomes private instead, which hides the contact's name and later days too.
    """
    with store.writing() as db:
        for wing in _chats_own_wings(store, rooms):
            writing.update_wing(db, wing, private=True, alias=None)
        readable = store.rows(f"SELECT id FROM rooms WHERE id IN {LISTED} AND wing_id IN {_OPEN_WINGS}", id_list(rooms))
        if readable:
            step.set_rooms([room for (room,) in readable], wing_id=private_wing(store), placed_by="user")


def private_wing(store: Store) -> int:
    """Find or make the wing for rooms that are made private. An open wing of that name is passed over."""
    with store.writing() as db:
        for attempt in count(1):
            name = PRIVATE_WING if attempt == 1 else f"{PRIVATE_WING} {attempt}"
            wing = former_wings.filing_wing(db, name) or writing.insert_wing(db, name, private=True)
            if store.value("SELECT private FROM wings WHERE id = ?", wing):
                break
    return wing


def share(store: Store, room_ids: Sequence[str], *, expose: bool = False) -> Change:
    """Let assistants read private rooms: each goes to the open wing that it was last in, or to one for its source.

    Set `expose` only once the user has agreed.
    """
    with store.writing() as db, user_step(store, StepKind.SHARE_ROOMS) as step:
        sql = f"SELECT id, source FROM rooms WHERE id IN {LISTED} AND wing_id NOT IN {_OPEN_WINGS}"
        hidden = dict(store.rows(sql, id_list(room_numbers(store, room_ids))))
        if hidden and not expose:
            raise WouldExpose
        for wing in _chats_own_wings(store, list(hidden)):
            writing.update_wing(db, wing, private=False)
        for room, source in store.rows(sql, id_list(hidden)):
            wing = store.value(_LAST_OPEN_WING, room) or _open_wing(store, source)
            step.set_rooms([room], wing_id=wing, placed_by="user")
    return step.change()


def other_days(store: Store, room_ids: Sequence[str]) -> list[str]:
    """The other days of the endless chats that these rooms are days of, if they are not private yet."""
    with store.reading():
        chosen = set(room_numbers(store, room_ids))
        chats = set(_days(store, f"id IN {LISTED}", id_list(chosen)).values())
        days = _days(store, f"wing_id IN {_OPEN_WINGS}") if chats else {}
    return [f"r{room}" for room, chat in days.items() if chat in chats and room not in chosen]


def _days(store: Store, which: str, *parameters: object) -> dict[int, _Chat]:
    """Those of the rooms that are days of an endless chat, each with its chat."""
    sql = f"SELECT id, source, conversation_id, source_title FROM reachable_rooms WHERE {which} ORDER BY id"
    return {
        room: (source, chat_id or name)
        for room, source, chat_id, title in store.rows(sql, *parameters)
        if (name := _chat_name(title))
    }


def _chat_name(title: str | None) -> str | None:
    name, _, day = (title or "").rpartition(" · ")
    return name if _DAY.fullmatch(day) else None


def _chats_own_wings(store: Store, rooms: Sequence[int]) -> set[int]:
    """The wings that are named after an endless chat, and hold no room but these."""
    rows = store.rows(
        f"SELECT w.id, w.name, source_title FROM rooms r JOIN wings w ON w.id = wing_id WHERE r.id IN {LISTED}"
        f" AND w.id NOT IN (SELECT wing_id FROM reachable_rooms WHERE id NOT IN {LISTED})",
        *[id_list(rooms)] * 2,
    )
    return {wing for wing, name, title in rows if _chat_name(title) == name}


def _open_wing(store: Store, source: str) -> int:
    with store.writing() as db:
        for attempt in count():
            name = source + ("" if attempt == 0 else " (shared)" if attempt == 1 else f" (shared {attempt})")
            if former_wings.was_private(db, name):
                continue
            wing = writing.ensure_wing(db, name)
            if not store.value("SELECT private FROM wings WHERE id = ?", wing):
                break
    return wing
