"""Wings and rooms by name, made on demand."""

from itertools import count

from palazzo.store import former_wings, origins, writing
from palazzo.store.database import Store
from palazzo.store.parameters import EXACT, exact
from palazzo.store.records import not_found

# The source of rooms that were named in the palace rather than imported.
NOTES = "Notes"
DIARY = "diary"  # The title of the rooms that hold agents' diaries.


def wing_number(store: Store, name: str) -> int | None:
    number: int | None = store.value(f"SELECT id FROM visible_wings WHERE name = {EXACT}", exact(name.strip()))
    return number


def wing_named(store: Store, name: str) -> int:
    """Find or make the wing that the audience knows by this name, or did before it was renamed or merged.

    Refusing a private wing's name would reveal it, and so would a drawer that vanished into it. An assistant gets a
    wing of its own instead, which it knows by that name and the user by a longer one.
    """
    name = writing.checked_name(name, "wing")
    with store.writing() as db:
        if known := wing_number(store, name):
            return known
        for attempt in count():
            suffix = "" if attempt == 0 else " (assistants)" if attempt == 1 else f" (assistants {attempt})"
            candidate = name[: writing.MAX_NAME_CHARACTERS - len(suffix)] + suffix
            if known := former_wings.successor(store, candidate):
                return known
            if former_wings.filing_wing(db, candidate) is None and not former_wings.was_private(db, candidate):
                break
        wing = writing.insert_wing(db, candidate)
        if suffix:
            writing.update_wing(db, wing, alias=name)
        return wing


def room_named(store: Store, wing: str, title: str) -> int:
    """Find or make a room of notes, by its title or the one it had before the user renamed it.

    An imported chat of the same title is not chosen, because a note is no part of what was said there.
    """
    title = writing.checked_name(title, "room")
    with store.writing() as db:
        wing_id = wing_named(store, wing)
        for column in ("title", "source_title"):
            if known := store.value(
                f"SELECT min(id) FROM reachable_rooms WHERE wing_id = ? AND {column} = {EXACT} COLLATE NOCASE"
                " AND state = 'active' AND source IN (?, 'MemPalace')",
                *(wing_id, exact(title), NOTES),
            ):
                return int(known)
        origin = origins.fresh_origin(origins.ROOM_LENGTH)
        return writing.insert_room(db, origin=origin, source=NOTES, wing=wing_id, title=title)


def set_private(store: Store, wing: str, private: bool) -> None:
    """Hide a wing from assistants and remote services, or show it again. It applies to their next call."""
    with store.writing() as db:
        if (number := wing_number(store, wing)) is None:
            raise not_found("wing", wing)
        writing.update_wing(db, number, private=private, **({"alias": None} if private else {}))
