"""Choosing the wing of a room that an import adds."""

from palazzo.importing.conversation import Conversation
from palazzo.store import former_wings, origins, writing
from palazzo.store.connection import Connection
from palazzo.store.lineage import following


def wing_for(db: Connection, conversation: Conversation) -> int:
    """Find or make the wing for a new room. A private room never lands in a wing that assistants can read."""
    name = conversation.wing.replace("\0", " ").strip()[: writing.MAX_NAME_CHARACTERS] or "Imported"
    erased = db.execute("DELETE FROM tombstones WHERE origin = ?", (origins.private_wing_origin(name),))
    if erased.rowcount > 0:
        wing = following.private_wing_named(db, name)
        former_wings.lead_to(db, name, wing)
        return wing
    if conversation.private:
        return following.private_wing_named(db, name)
    for origin in conversation.continues:
        if reason := following.reason_by_origin(db, origin):
            return following.wing_for_reason(db, reason, name)
    return writing.ensure_wing(db, name)
