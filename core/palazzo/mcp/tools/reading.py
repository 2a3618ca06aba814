"""Opening drawers and conversations."""

from typing import Annotated

from msgspec import Meta

from palazzo.base.errors import InvalidRequest, NotFound
from palazzo.mcp import budget, formatting
from palazzo.mcp.session import Session
from palazzo.mcp.tool import Day, DrawerIds, Limit, Offset, Result, tool

PREVIEW_TOKENS = 120

Neighbours = Annotated[int, Meta(ge=0, le=50)]


@tool("reads", essential=True, quotes=True)
def read_conversation(
    session: Session,
    drawer_id: str | None = None,
    before: Neighbours = 3,
    after: Neighbours = 3,
    room_id: str | None = None,
    offset: Offset = 0,
    limit: Limit = 20,
    from_end: bool = False,
) -> Result:
    """Read around `drawer_id`, or a room by pages. `from_end` reads its last messages, to continue it."""
    if drawer_id is not None:
        room, drawers, centre, total = session.palace.drawers.around(drawer_id, before, after)
    elif room_id is not None and from_end:
        room, drawers, centre, total = session.palace.drawers.room_end(room_id, limit)
    elif room_id is not None:
        room, drawers, centre, total = session.palace.drawers.in_room(room_id, offset, limit)
    else:
        raise InvalidRequest("Nothing was named.", "Give a `drawer_id` from a search, or a `room_id`.")
    nearest = sorted(drawers, key=lambda place: abs(place - centre))
    shown = budget.fitting(
        {"drawer_id": drawer.drawer_id, **formatting.voice(drawer), **formatting.extras(session, drawer.drawer_id)}
        | budget.excerpt("text", drawer.text, budget.LISTED_TEXT_TOKENS)
        for drawer in (drawers[place] for place in nearest)
    )
    in_order = dict(sorted(zip(nearest, shown, strict=False)))
    where = budget.position(len(shown), total, min(in_order, default=offset))
    return {**formatting.place(room), "drawers": list(in_order.values()), **where}


@tool("reads", essential=True, quotes=True)
def get_drawer(session: Session, drawer_id: str, offset: Offset = 0) -> Result:
    """A drawer's exact text. As everywhere, pass a result's `next_offset` as `offset` for more."""
    return _opened(session, drawer_id, budget.TEXT_TOKENS, offset)


@tool("reads", quotes=True)
def get_drawers(session: Session, drawer_ids: DrawerIds, offset: Offset = 0) -> Result:
    """Several drawers."""

    def attempt(drawer_id: str) -> Result:
        try:
            return _opened(session, drawer_id, budget.LISTED_TEXT_TOKENS)
        except NotFound as error:
            return {"drawer_id": budget.clipped(drawer_id), "error": budget.clipped(str(error))}

    page = budget.page("results", map(attempt, drawer_ids[offset:]), len(drawer_ids), offset)
    return page | {"errors": sum("error" in result for result in page["results"])}


@tool("reads", quotes=True, asks="room")
def list_drawers(
    session: Session,
    wing: str | None = None,
    room: str | None = None,
    since: Day | None = None,
    before: Day | None = None,
    limit: Limit = 20,
    offset: Offset = 0,
    archived: bool = False,
) -> Result:
    """Previews of drawers, latest first."""
    found = session.palace.drawers.page(
        wing=wing, room=room, since=since, before=before, archived=archived, limit=limit, offset=offset
    )
    placed = session.palace.drawers.placed(drawer.drawer_id for drawer in found.items)
    previews = (
        formatting.heading(drawer, held_in)
        | {
            "content_preview": budget.clipped(drawer.text, PREVIEW_TOKENS),
            "metadata": formatting.metadata(drawer, held_in),
        }
        for drawer, held_in in placed.values()
    )
    return budget.page("drawers", previews, found.total, offset) | {"limit": limit}


def _opened(session: Session, drawer_id: str, tokens: int, offset: int = 0) -> Result:
    successors = session.palace.drawers.resolve(drawer_id)
    (drawer, room), now = successors[0], [each.drawer.drawer_id for each in successors]
    if offset > len(drawer.text):
        raise InvalidRequest(f"This drawer has only {len(drawer.text):,} characters.", "Give a smaller `offset`.")
    return {
        **formatting.heading(drawer, room),
        **({} if now == [drawer_id] else {"replaces": drawer_id, "now_in": now}),
        **budget.excerpt("content", drawer.text, tokens, offset),
        **formatting.extras(session, drawer.drawer_id),
        "metadata": formatting.metadata(drawer, room),
    }
