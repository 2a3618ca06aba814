"""What the palace holds, in counts."""

from collections import Counter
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


@tool("reads", essential=True, quotes=True)
def status(session: Session) -> Result:
    """How much the palace holds, with drawer counts for its largest wings and latest rooms, and how to use it."""
    wings, rooms = session.palace.wings.drawer_counts(), session.palace.rooms.drawer_counts()
    _, total_rooms, total_drawers = session.palace.counts()
    return {
        "total_drawers": total_drawers,
        "total_rooms": total_rooms,
        "total_wings": len(wings),
        "wings": _counts(session, "wings", wings, 0, GLANCE_TOKENS)["wings"],
        "rooms": _counts(session, "rooms", rooms, 0, GLANCE_TOKENS)["rooms"],
        "read_only": session.access().read_only,
        "protocol": INSTRUCTIONS.format(session.options.prefix),
        "aaak_dialect": aaak.SPEC,
        "version": __version__,
    }


@tool("reads", essential=True, quotes=True)
def list_wings(session: Session, offset: Offset = 0) -> Result:
    """Wings with their drawer counts, the largest first."""
    return _counts(session, "wings", session.palace.wings.drawer_counts(), offset)


@tool("reads", quotes=True, asks="wing")
def list_rooms(session: Session, wing: str | None = None, offset: Offset = 0) -> Result:
    """Room titles with their drawer counts, the latest first."""
    return {"wing": wing or "all"} | _counts(session, "rooms", session.palace.rooms.drawer_counts(wing), offset)


@tool("reads", quotes=True)
def get_taxonomy(session: Session, offset: Offset = 0) -> Result:
    """Each wing's rooms with their drawer counts."""
    rows = session.palace.rooms.drawer_counts_by_wing()
    titles = map(budget.clipped, session.palace.masking.names(title for _, title, _ in rows[offset:]))
    shown = ((wing, title, drawers) for (wing, _, drawers), title in zip(rows[offset:], titles, strict=True))
    page = budget.page("taxonomy", shown, len(rows), offset)
    taxonomy: dict[str, Counter[str]] = {}
    for wing, title, drawers in page["taxonomy"]:
        taxonomy.setdefault(wing, Counter())[title] += drawers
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


def _counts(
    session: Session, key: str, rows: Sequence[tuple[str, int]], offset: int, tokens: int = budget.PAGE_TOKENS
) -> Result:
    names = map(budget.clipped, session.palace.masking.names(name for name, _ in rows[offset:]))
    page = budget.page(key, zip(names, (count for _, count in rows[offset:]), strict=True), len(rows), offset, tokens)
    counts: Counter[str] = Counter()
    for name, count in page[key]:
        counts[name] += count  # Names that differ only in a secret read alike.
    return page | {key: counts}
