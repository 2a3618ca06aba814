"""Changing drawers. Each call is one step, which `undo` takes back."""

from typing import Annotated

from msgspec import Meta

from palazzo.base.errors import InvalidRequest
from palazzo.mcp import budget, formatting
from palazzo.mcp.session import Session
from palazzo.mcp.tool import DrawerIds, Result, tool


@tool("changes", idempotent=True)
def update_drawer(
    session: Session, drawer_id: str, content: str | None = None, wing: str | None = None, room: str | None = None
) -> Result:
    """Reword a drawer, or move it. New content is a new drawer: the old text is kept, and its id leads to the new.
    What you reword is signed by you.
    """
    if content is None and wing is None and room is None:
        raise InvalidRequest("Nothing was given to change.", "Give `content`, `wing` or `room`.")
    drawers = session.palace.drawers
    change = drawers.update(drawer_id, text=content, wing=wing, room=room, actor=session.client)
    return {"success": True, **formatting.heading(*drawers.resolve(*change.drawer_ids)[0]), "step_id": change.step_id}


@tool("changes", idempotent=True)
def delete_drawer(session: Session, drawer_id: str) -> Result:
    """Move a drawer to the trash. Only the user can restore it, or erase it for good, in Palazzo's window."""
    change = session.palace.drawers.trash([drawer_id], actor=session.client)
    return {"success": True, "drawer_id": drawer_id, "deleted_ids": change.drawer_ids, "step_id": change.step_id}


@tool("changes", idempotent=True)
def delete_drawers(session: Session, drawer_ids: DrawerIds) -> Result:
    """Move drawers to the trash. An id that is not found gives an entry with `error`, and the others still go."""
    change, outcomes = session.palace.drawers.trash_found(drawer_ids, session.client)
    failed = [
        {"drawer_id": budget.clipped(given), "error": budget.clipped(str(outcome))}
        for given, outcome in outcomes.items()
        if not isinstance(outcome, str)
    ]
    gone = [{"drawer_id": given, "deleted_ids": [found]} for given, found in outcomes.items() if isinstance(found, str)]
    results = [*failed, *gone]
    counts = {"count": len(results), "deleted": len(change.drawer_ids), "errors": len(failed)}
    return {"results": results, **counts, "step_id": change.step_id}


@tool("changes", idempotent=True)
def forget_conversation(session: Session, room_id: str) -> Result:
    """Move one conversation's messages to the trash, when the user asks you to forget it."""
    rooms = session.palace.rooms
    drawer_ids = sorted(rooms.drawer_ids(rooms.get(room_id).room_id))
    change = session.palace.drawers.trash(drawer_ids, actor=session.client)
    return {"success": True, "room_id": room_id, "deleted": len(change.drawer_ids), "step_id": change.step_id}


@tool("changes", idempotent=True)
def archive_drawers(
    session: Session,
    drawer_ids: DrawerIds,
    archived: Annotated[bool, Meta(description="False takes them out of the archive.")] = True,
) -> Result:
    """Take drawers out of searches and lists. They can still be opened by id."""
    change = session.palace.drawers.archive if archived else session.palace.drawers.unarchive
    return formatting.done(change(drawer_ids, actor=session.client))


@tool("changes")
def split_drawer(
    session: Session,
    drawer_id: str,
    at: Annotated[
        list[int | str],
        Meta(min_length=1, max_length=100, description="Where each later part starts: its first words, or an offset."),
    ],
) -> Result:
    """Split a drawer into parts that together are exactly its text."""
    return formatting.done(session.palace.drawers.split(drawer_id, at, actor=session.client))


@tool("changes")
def merge_drawers(
    session: Session,
    drawer_ids: DrawerIds,
    separator: Annotated[str, Meta(max_length=10, description="Spaces or line breaks to put between them.")] = "",
) -> Result:
    """Join drawers of one speaker into one, word for word and in the order given. The result is signed by you."""
    change = session.palace.drawers.merge(drawer_ids, separator, actor=session.client)
    return formatting.done(change) | {"drawer_id": change.drawer_ids[0]}


@tool("changes")
def undo(session: Session, step_id: str | None = None) -> Result:
    """Take back one of your own changes to drawers, by the `step_id` of its result. By default, your latest."""
    change = session.palace.history.undo(step_id, actor=session.client)
    return formatting.done(change) | {"undone": change.name}
