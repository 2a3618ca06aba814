"""Tunnels between wings, and hallways within one. A bare list is sent under `result`, as the SDK sends one."""

from dataclasses import asdict
from typing import Annotated

from msgspec import Meta

from palazzo.mcp import budget
from palazzo.mcp.session import Session
from palazzo.mcp.tool import Offset, Result, tool


@tool("reads", quotes=True, asks="start_room")
def traverse(session: Session, start_room: str, max_hops: int = 2, offset: Offset = 0) -> Result:
    """Rooms linked to a room."""
    found = session.palace.graph.walk().traverse(start_room, max_hops, offset=offset)
    return budget.page("result", found.items, found.total, offset) | _unfinished(session)


@tool("reads", quotes=True, asks="wing_a")
def find_tunnels(session: Session, wing_a: str | None = None, wing_b: str | None = None, offset: Offset = 0) -> Result:
    """What wings share."""
    found = session.palace.graph.walk().find(wing_a, wing_b, offset=offset)
    return budget.page("result", found.items, found.total, offset) | _unfinished(session)


@tool("reads", quotes=True, asks="room")
def follow_tunnels(session: Session, wing: str, room: str, offset: Offset = 0) -> Result:
    """A room's links."""
    found = session.palace.graph.walk().follow(wing, room, offset=offset)
    return budget.page("result", found.items, found.total, offset) | _unfinished(session)


@tool("reads", quotes=True)
def graph_stats(session: Session) -> Result:
    """Count links."""
    return asdict(session.palace.graph.walk().stats()) | _unfinished(session)


@tool("adds", idempotent=True)
def create_tunnel(
    session: Session,
    source_wing: str,
    source_room: str,
    target_wing: str,
    target_room: str,
    label: str = "",
    source_drawer_id: str | None = None,
    target_drawer_id: str | None = None,
) -> Result:
    """Link two rooms."""
    ends = (source_wing, source_room, target_wing, target_room)
    tunnels = session.palace.graph.tunnels
    return asdict(tunnels.create(*ends, label, source_drawer_id=source_drawer_id, target_drawer_id=target_drawer_id))


@tool("reads", quotes=True, asks="wing")
def list_tunnels(session: Session, wing: str | None = None, offset: Offset = 0) -> Result:
    """Links that were made."""
    found = session.palace.graph.tunnels.page(wing, offset=offset)
    return budget.page("result", found.items, found.total, offset)


@tool("changes", idempotent=True)
def delete_tunnel(session: Session, tunnel_id: str) -> Result:
    """Remove a link."""
    return {"deleted": session.palace.graph.tunnels.delete(tunnel_id).id}


@tool("reads", quotes=True, asks="wing")
def list_hallways(
    session: Session, wing: str | None = None, limit: Annotated[int, Meta(ge=1, le=500)] = 100, offset: Offset = 0
) -> Result:
    """Names that occur together."""
    found = session.palace.graph.hallways.page(wing, limit=limit, offset=offset)
    return budget.page("hallways", found.items, found.total, offset) | {"limit": limit} | _unfinished(session)


@tool("changes", idempotent=True)
def delete_hallway(session: Session, hallway_id: str) -> Result:
    """Hide a pair of names."""
    session.palace.graph.hallways.dismiss(hallway_id)
    return {"deleted": True}


def _unfinished(session: Session) -> Result:
    notice = "The names in {:,} rooms are still being read. Ask again in a few minutes for all links."
    return {"notices": [notice.format(unread)]} if (unread := session.palace.graph.unread_rooms()) else {}
