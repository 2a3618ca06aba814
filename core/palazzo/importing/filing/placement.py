"""Choosing the wing of a room that an import adds."""

from itertools import count

from palazzo.importing.conversation import Conversation
from palazzo.store import former_wings, origins, regrouping, writing
from palazzo.store.connection import Connection


def wing_for(db: Connection, conversation: Conversation) -> int:
    """Find or make the wing for a new room. A private room never lands in a wing that assistants can read."""
    for origin in conversation.continues:
        if room := db.execute("SELECT id FROM rooms WHERE origin = ?", (origin,)).fetchone():
            sql = "SELECT w.id FROM rooms r JOIN wings w ON w.id = wing_id WHERE r.id = ? AND w.private"
            if found := db.execute(sql, (regrouping.merged_into(db, room[0]),)).fetchone():
                return int(found[0])
    name = conversation.wing.replace("\0", " ").strip()[: writing.MAX_NAME_CHARACTERS] or "Imported"
    erased = db.execute("DELETE FROM tombstones WHERE origin = ?", (origins.private_wing_origin(name),))
    was_private = erased.rowcount > 0
    private = conversation.private or was_private
    for attempt in count():
        suffix = "" if attempt == 0 else " (private)" if attempt == 1 else f" (private {attempt})"
        wing = writing.ensure_wing(db, name[: writing.MAX_NAME_CHARACTERS - len(suffix)] + suffix, private=private)
        if not private or db.execute("SELECT private FROM wings WHERE id = ?", (wing,)).fetchone()[0]:
            break
    if was_private:
        former_wings.lead_to(db, name, wing)
    return wing
