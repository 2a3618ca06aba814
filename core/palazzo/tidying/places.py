"""Wings and rooms by name, made on demand."""

from itertools import count

from palazzo.store import origins, writing
from palazzo.store.database import EXACT, Store, exact
from palazzo.store.records import not_found

# The source of rooms that were named in the palace rather than imported.
NOTES = "Notes"


def wing_named(store: Store, name: str) -> int:
    """The wing that the audience knows by this name.

    Refusing a private wing's name would reveal it, and so would a drawer that vanished into it. An assistant gets a
    wing of its own instead, which it knows by that name and the user by a longer one.
    """
    name = writing.checked_name(name, "wing")
    with store.writing() as db:
        if known := store.value(f"SELECT id FROM visible_wings WHERE name = {EXACT}", exact(name)):
            return int(known)
        for attempt in count():
            suffix = "" if attempt == 0 else " (assistants)" if attempt == 1 else f" (assistants {attempt})"
            free = name[: writing.MAX_NAME_CHARACTERS - len(suffix)] + suffix
            if not store.value(f"SELECT 1 FROM wings WHERE name = {EXACT}", exact(free)):
                break
        wing = writing.ensure_wing(db, free)
        if suffix:
            db.execute(f"UPDATE wings SET alias = {EXACT} WHERE id = ?", (exact(name), wing))
        return wing


def room_named(store: Store, wing: str, title: str) -> int:
    """An imported chat of the same title is not chosen, because a note is no part of what was said there."""
    title = writing.checked_name(title, "room")
    with store.writing() as db:
        wing_id = wing_named(store, wing)
        known = store.value(
            f"SELECT min(id) FROM reachable_rooms WHERE wing_id = ? AND title = {EXACT} COLLATE NOCASE"
            " AND state = 'active' AND source IN (?, 'MemPalace')",
            wing_id,
            exact(title),
            NOTES,
        )
        if known:
            return int(known)
        origin = origins.fresh_origin(origins.ROOM_LENGTH)
        return writing.insert_room(db, origin=origin, source=NOTES, wing=wing_id, title=title)


def set_private(store: Store, wing: str, private: bool) -> None:
    """Hide a wing from assistants and remote services, or show it again. It applies to their next call."""
    with store.writing() as db:
        number = store.value(f"SELECT id FROM visible_wings WHERE name = {EXACT}", exact(wing))
        if number is None:
            raise not_found("wing", wing)
        db.execute("UPDATE wings SET private = ?, alias = iif(?, NULL, alias) WHERE id = ?", (private, private, number))
