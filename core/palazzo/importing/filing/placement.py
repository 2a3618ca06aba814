"""Choosing the wing of a room that an import adds."""

from palazzo.importing.conversation import Conversation
from palazzo.knowledge.topics import holding
from palazzo.store import former_wings, origins, writing
from palazzo.store.connection import Connection
from palazzo.store.lineage import following


def wing_for(db: Connection, conversation: Conversation) -> int:
    """Find or make the wing for a new room. A private room never lands in a wing that assistants can read."""
    name = _wing_name(conversation.wing) or "Imported"
    if (project := _wing_name(conversation.project or "")) and _may_use(db, project, name):
        name = conversation.wing = project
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


def _wing_name(name: str) -> str:
    return name.replace("\0", " ").strip()[: writing.MAX_NAME_CHARACTERS]


def _may_use(db: Connection, project: str, source: str) -> bool:
    """Whether a project's wing keeps hidden all that its source's wing, or sorting by topic, would have hidden."""
    if _is_private(db, project):
        return True
    return not _is_private(db, source) and bool(
        former_wings.filing_wing(db, project) or not holding.has_private_topic(db)
    )


def _is_private(db: Connection, name: str) -> bool:
    sql = "SELECT 1 FROM wings WHERE id = ? AND private UNION ALL SELECT 1 FROM tombstones WHERE origin = ?"
    found = db.execute(sql, (former_wings.filing_wing(db, name), origins.private_wing_origin(name))).fetchone()
    return bool(found) or former_wings.was_private(db, name)
