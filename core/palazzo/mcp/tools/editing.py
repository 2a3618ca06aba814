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
    """Reword or move a drawer."""
    if content is None and wing is None and room is None:
        raise InvalidRequest("Nothing was given to change.", "Give `content`, `wing` or `room`.")
    drawers = session.palace.drawers
    change = drawers.update(drawer_id, text=content, wing=wing, room=room, actor=session.client)
    return {"success": True, **formatting.heading(*drawers.resolve(*change.drawer_ids)[0]), "step_id": change.step_id}


@tool("changes", idempotent=True)
def delete_drawer(session: Session, drawer_id: str) -> Result:
    """Trash a drawer."""
    change = session.palace.drawers.trash([drawer_id], actor=session.client)
    return {"success": True, "drawer_id": drawer_id, "deleted_ids": change.drawer_ids, "step_id": change.step_id}


@tool("changes", idempotent=True)
def delete_drawers(session: Session, drawer_ids: DrawerIds) -> Result:
    """Trash drawers."""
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
    """Trash a conversation, when asked to forget it."""
    rooms = session.palace.rooms
    drawer_ids = sorted(rooms.drawer_ids(rooms.get(room_id).room_id))
    change = session.palace.drawers.trash(drawer_ids, actor=session.client)
    return {"success": True, "room_id": room_id, "deleted": len(change.drawer_ids), "step_id": change.step_id}


@tool("changes", idempotent=True)
def archive_drawers(
    session: Session,
    drawer_ids: DrawerIds,
    archived: bool = True,
) -> Result:
    """Hide drawers from searches. `archived` false undoes it."""
    change = session.palace.drawers.archive if archived else session.palace.drawers.unarchive
    return formatting.done(change(drawer_ids, actor=session.client))


@tool("changes")
def split_drawer(
    session: Session,
    drawer_id: str,
    at: Annotated[
        list[int | str],
        Meta(min_length=1, max_length=100),
    ],
) -> Result:
    """Split a drawer `at` words or offsets."""
    return formatting.done(session.palace.drawers.split(drawer_id, at, actor=session.client))


@tool("changes")
def merge_drawers(
    session: Session,
    drawer_ids: DrawerIds,
    separator: Annotated[str, Meta(max_length=10)] = "",
) -> Result:
    """Join drawers of one speaker."""
    change = session.palace.drawers.merge(drawer_ids, separator, actor=session.client)
    return formatting.done(change) | {"drawer_id": change.drawer_ids[0]}


@tool("changes")
def undo(session: Session, step_id: str | None = None) -> Result:
    """Undo your latest change, or `step_id`."""
    change = session.palace.history.undo(step_id, actor=session.client)
    return formatting.done(change) | {"undone": change.name}
