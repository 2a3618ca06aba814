"""Letting the newest wording of a message or a title stand, in whatever order exports are imported."""

from typing import NamedTuple

from palazzo.importing.conversation import Conversation
from palazzo.importing.filing import source_changes
from palazzo.store import origins, regrouping, writing
from palazzo.store.connection import Connection
from palazzo.store.writing import NewDrawer


class StoredDrawer(NamedTuple):
    id: int
    room: int
    authored_at: float | None
    current: bool
    state: str


def update_wordings(
    db: Connection,
    room: int,
    conversation: Conversation,
    drawers: list[NewDrawer],
    new: list[NewDrawer],
    stored: dict[str, StoredDrawer],
) -> bool:
    """Let the newest wording of each message and of the title stand. Returns whether anything stored changed."""
    if conversation.matched_room:
        return _update_branches(db, [drawer for drawer in drawers if drawer.current], stored, False)
    time = conversation.changed_at
    known = None if time is None else source_changes.latest(db, room)
    if conversation.replaces:
        is_older = False
    elif conversation.origin is not None:
        is_older = not new
    elif time is not None and known is not None and time != known:
        is_older = time < known
    else:
        is_older = _is_older(drawers, new, stored) or (known is None and _lacks_edits(conversation, drawers, stored))
    if is_older:
        _mark_older_wordings(drawers, stored)
        return False
    return _update_branches(db, drawers, stored, conversation.replaces) | _update_title(db, room, conversation.title)


def _lacks_edits(conversation: Conversation, drawers: list[NewDrawer], stored: dict[str, StoredDrawer]) -> bool:
    """Whether a message that its source calls unedited is shown in another wording, which must then be later."""
    unedited = {message.id for message in conversation.messages if message.edited is False}
    speech = {d.origin for d in drawers if d.message_id in unedited and d.kind == "speech"}
    reworded = {
        origin[: origins.MESSAGE_LENGTH] for origin in speech if not (origin in stored and stored[origin].current)
    }
    return any(known.current and origin[: origins.MESSAGE_LENGTH] in reworded for origin, known in stored.items())


def _is_older(drawers: list[NewDrawer], new: list[NewDrawer], stored: dict[str, StoredDrawer]) -> bool:
    """Whether the palace has seen a later state of this conversation, whose title and branch must stand."""
    incoming = {drawer.origin for drawer in drawers}
    unseen = [known for origin, known in stored.items() if origin not in incoming]
    if not unseen:
        return False
    latest = max((drawer.authored_at or 0 for drawer in drawers), default=0)
    return not new or max(known.authored_at or 0 for known in unseen) > latest


def _mark_older_wordings(drawers: list[NewDrawer], stored: dict[str, StoredDrawer]) -> None:
    incoming = {drawer.origin for drawer in drawers}
    reworded = {origin[: origins.MESSAGE_LENGTH] for origin in stored.keys() - incoming}
    for drawer in drawers:
        if drawer.origin[: origins.MESSAGE_LENGTH] in reworded:
            drawer.current = False


def _update_branches(db: Connection, drawers: list[NewDrawer], stored: dict[str, StoredDrawer], replaces: bool) -> bool:
    """Mark stored drawers as current or replaced, as in the source. Returns whether any changed."""
    incoming = {drawer.origin: drawer for drawer in drawers}
    messages = {origin[: origins.MESSAGE_LENGTH] for origin in incoming}
    changed = False
    for origin, known in stored.items():
        current, state = known.current, known.state
        if origin in incoming:
            if replaces and state == "replaced" and not current:
                state = "active"  # The document went back to an earlier text.
            elif state == "active" and incoming[origin].state == "replaced":
                state = "replaced"
            current = incoming[origin].current
        elif replaces:
            current, state = False, "replaced" if state == "active" else state
        elif origin[: origins.MESSAGE_LENGTH] in messages:
            current = False  # An earlier wording of a message that was edited at its source.
        if (current, state) != (known.current, known.state):
            writing.update_drawers(db, [known.id], current=current, state=state)
            changed = True
    return changed


def _update_title(db: Connection, room: int, title: str | None) -> bool:
    shown, given = db.execute("SELECT title, source_title FROM rooms WHERE id = ?", (room,)).fetchone()
    if not title or title.isspace() or title == given:
        return False
    writing.update_rooms(db, [room], source_title=title)
    if shown == given and regrouping.merged_into(db, room) == room:
        writing.update_rooms(db, [room], title=title)
    return True
