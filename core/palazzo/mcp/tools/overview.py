"""What the palace holds, in counts."""

from collections import Counter
from collections.abc import Sequence

from palazzo import __version__
from palazzo.base.errors import ServiceUnavailable
from palazzo.mcp import budget, formatting
from palazzo.mcp.launch import INSTRUCTIONS
from palazzo.mcp.session import Session
from palazzo.mcp.tool import Offset, Result, tool

GLANCE_WINGS, GLANCE_ROOMS, GLANCE_TOKENS = 20, 10, 400
PAGE_ROOMS = 100
NO_MODEL = "The search model is not installed. The user can fetch it by opening Palazzo. Search by keyword works."


@tool("reads", essential=True, quotes=True)
def status(session: Session) -> Result:
    """The palace's size, largest wings and latest rooms."""
    wings, rooms = session.palace.wings.drawer_counts(), session.palace.rooms.counted(None, GLANCE_ROOMS, 0).items
    _, total_rooms, total_drawers = session.palace.counts()
    titles = [(room.title, messages) for room, messages in rooms]
    return {
        "total_drawers": total_drawers,
        "total_rooms": total_rooms,
        "total_wings": len(wings),
        "wings": _counts(session, "wings", wings[:GLANCE_WINGS], 0, GLANCE_TOKENS)["wings"],
        "rooms": _counts(session, "rooms", titles, 0, GLANCE_TOKENS)["rooms"],
        "read_only": session.access().read_only,
        "protocol": INSTRUCTIONS.format(session.options.prefix),
        "aaak_dialect": f"{session.options.prefix}get_aaak_spec explains the lines of closets and the wake-up.",
        "version": __version__,
    }


@tool("reads", essential=True, quotes=True)
def list_wings(session: Session, offset: Offset = 0) -> Result:
    """Wings with drawer counts."""
    return _counts(session, "wings", session.palace.wings.drawer_counts(), offset)


@tool("reads", quotes=True, asks="wing")
def list_rooms(session: Session, wing: str | None = None, offset: Offset = 0) -> Result:
    """Conversations with ids, latest first."""
    found = session.palace.rooms.counted(wing, PAGE_ROOMS, offset)
    titles = map(budget.clipped, session.palace.masking.names(room.title for room, _ in found.items))
    entries = (
        formatting.place(room) | {"room": title, "drawers": messages, "ended_at": room.ended_at}
        for (room, messages), title in zip(found.items, titles, strict=True)
    )
    # Each title is sent twice: `rooms` is MemPalace's form, in which rooms of one title count as one.
    page = budget.page("conversations", entries, found.total, offset, budget.PAGE_TOKENS // 2)
    by_title: Counter[str] = Counter()
    for entry in page["conversations"]:
        by_title[entry["room"]] += entry["drawers"]
    return {"wing": wing or "all", "rooms": by_title, **page}


@tool("reads", quotes=True)
def get_taxonomy(session: Session, offset: Offset = 0) -> Result:
    """Each wing's rooms."""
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
    """Restart the search service."""
    index = session.palace.index
    try:
        if index.has_model():
            index.start_service()
        state, error = index.problem()
        reason = {"needs_model": NO_MODEL, "downloading": NO_MODEL, "failed": error}.get(state)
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
