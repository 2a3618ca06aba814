"""Taking in the tombstones of another palace's export, so that what was erased there is not imported here."""

from palazzo.base.messages import Message
from palazzo.base.text import to_json
from palazzo.store.audience import Audience
from palazzo.store.database import Store

_GIVEN = "(SELECT value FROM json_each(?1))"
_HELD = f"SELECT origin FROM rooms WHERE origin IN {_GIVEN} UNION SELECT origin FROM drawers WHERE origin IN {_GIVEN}"
_MARKS_PER_TRANSACTION = 20_000


def take_in(store: Store, marks: list[str]) -> list[str]:
    """Add the marks, and return notices for the receipt. Like an erasure, it outlasts Undo.

    A mark for a room or drawer that this palace holds is left out, or that chat could no longer grow.
    """
    if not marks:
        return []
    if store.audience is not Audience.OWNER:
        return [Message("carried.owner_only")]
    added = held = 0
    for start in range(0, len(marks), _MARKS_PER_TRANSACTION):
        batch = marks[start : start + _MARKS_PER_TRANSACTION]
        with store.writing() as db:
            here = {origin for (origin,) in db.execute(_HELD, (to_json(batch).decode(),))}
            new = [(mark,) for mark in batch if mark not in here]
            added += max(0, db.executemany("INSERT OR IGNORE INTO tombstones (origin) VALUES (?)", new).rowcount)
            held += len(here)
    return [Message(f"carried.{code}") for code, count in (("taken_in", added), ("still_here", held)) if count]
