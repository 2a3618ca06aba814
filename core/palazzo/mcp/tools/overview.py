"""What the palace holds, in counts."""

from collections.abc import Sequence

from palazzo import __version__
from palazzo.api.closets import aaak
from palazzo.base.errors import ServiceUnavailable
from palazzo.mcp import budget
from palazzo.mcp.launch import INSTRUCTIONS
from palazzo.mcp.session import Session
from palazzo.mcp.tool import Offset, Result, tool

GLANCE_TOKENS = 1500
NO_MODEL = "The search model is not installed. The user can fetch it by opening Palazzo. Search by keyword works."


@tool("reads", essential=True)
def status(session: Session) -> Result:
    """How much the palace holds, with drawer counts for its largest wings and latest rooms, and how to use it."""
    wings, rooms = session.palace.wings.drawer_counts(), session.palace.rooms.drawer_counts()
    _, total_rooms, total_drawers = session.palace.counts()
    return {
        "total_drawers": total_drawers,
        "total_rooms": total_rooms,
        "total_wings": len(wings),
        "wings": _counts("wings", wings, 0, GLANCE_TOKENS)["wings"],
        "rooms": _counts("rooms", rooms, 0, GLANCE_TOKENS)["rooms"],
        "read_only": session.access().read_only,
        "protocol": INSTRUCTIONS.format(session.options.prefix),
        "aaak_dialect": aaak.SPEC,
        "version": __version__,
    }


@tool("reads", essential=True)
def list_wings(session: Session, offset: Offset = 0) -> Result:
    """Wings with their drawer counts, the largest first."""
    return _counts("wings", session.palace.wings.drawer_counts(), offset)


@tool("reads", quotes=True, asks="wing")
def list_rooms(session: Session, wing: str | None = None, offset: Offset = 0) -> Result:
    """Room titles with their drawer counts, the latest first."""
    return {"wing": wing or "all"} | _counts("rooms", session.palace.rooms.drawer_counts(wing), offset)


@tool("reads", quotes=True)
def get_taxonomy(session: Session, offset: Offset = 0) -> Result:
    """Each wing's rooms with their drawer counts."""
    rows = session.palace.rooms.drawer_counts_by_wing()
    page = budget.page("taxonomy", ((w, budget.clipped(title), n) for w, title, n in rows[offset:]), len(rows), offset)
    taxonomy: dict[str, dict[str, int]] = {}
    for wing, title, drawers in page["taxonomy"]:
        taxonomy.setdefault(wing, {})[title] = drawers
    return page | {"taxonomy": taxonomy}


@tool("reads")
def reconnect(session: Session) -> Result:
    """Check the palace, and start its search service if that has stopped. Others' writes are seen without this."""
    index = session.palace.index
    try:
        if index.has_model():
            index.start_service()
        live = index.status()
        reason = {"needs_model": NO_MODEL, "downloading": NO_MODEL, "failed": live.error}.get(live.state)
    except ServiceUnavailable as error:
        reason = str(error)
    return {
        "success": True,
        "message": "The palace is open.",
        "drawers": session.palace.counts()[2],
        "vector_disabled": reason is not None,
        "vector_disabled_reason": reason,
    }


def _counts(key: str, rows: Sequence[tuple[str, int]], offset: int, tokens: int = budget.PAGE_TOKENS) -> Result:
    page = budget.page(key, ((budget.clipped(name), count) for name, count in rows[offset:]), len(rows), offset, tokens)
    return page | {key: dict(page[key])}
