"""Opening drawers and conversations."""

from typing import Annotated

from msgspec import Meta

from palazzo.base.errors import InvalidRequest, NotFound
from palazzo.editing.steps import standing_for
from palazzo.mcp import budget, formatting
from palazzo.mcp.session import Session
from palazzo.mcp.tool import Day, DrawerIds, Limit, Offset, Result, tool
from palazzo.store import listing

PREVIEW_TOKENS = 120

Neighbours = Annotated[int, Meta(ge=0, le=50)]


@tool("reads", essential=True, quotes=True)
def read_conversation(
    session: Session,
    drawer_id: Annotated[str, Meta(description="Read around this drawer.")] | None = None,
    before: Neighbours = 3,
    after: Neighbours = 3,
    room_id: Annotated[str, Meta(description="Or read this room from `offset` on.")] | None = None,
    offset: Offset = 0,
    limit: Limit = 20,
) -> Result:
    """Read the messages around a search hit, or a whole room page by page, in the order in which they were said."""
    palace = session.palace
    with session.store.reading():
        if drawer_id is not None:
            drawer, room = formatting.located(session, f"d{standing_for(session.store, drawer_id)[0]}")
            ids = listing.thread(session.store, room.room_id, drawer.drawer_id)
            centre = ids.index(drawer.drawer_id)
            places = range(max(centre - before, 0), min(centre + after + 1, len(ids)))
        elif room_id is not None:
            room, ids, centre = palace.rooms.get(room_id), listing.thread(session.store, room_id), offset
            places = range(offset, min(offset + limit, len(ids)))
        else:
            raise InvalidRequest("Nothing was named.", "Give a `drawer_id` from a search, or a `room_id`.")
        nearest = sorted(places, key=lambda place: abs(place - centre))
        shown = budget.fitting(
            {"drawer_id": drawer.drawer_id, **formatting.voice(drawer)}
            | budget.excerpt("text", drawer.text, budget.LISTED_TEXT_TOKENS)
            for drawer in (palace.drawers.get(ids[place]) for place in nearest)
        )
    in_order = dict(sorted(zip(nearest, shown, strict=False)))
    where = budget.position(len(shown), len(ids), min(in_order, default=offset))
    return {**formatting.place(room), "drawers": list(in_order.values()), **where}


@tool("reads", essential=True, quotes=True)
def get_drawer(session: Session, drawer_id: str, offset: Offset = 0) -> Result:
    """One drawer's exact text. A long one comes in parts: call again with `next_offset` until that is null."""
    return _opened(session, drawer_id, budget.TEXT_TOKENS, offset)


@tool("reads", quotes=True)
def get_drawers(session: Session, drawer_ids: DrawerIds, offset: Offset = 0) -> Result:
    """Several drawers at once. An id that is not found gives an entry with `error`."""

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
    room: Annotated[str, Meta(description="A title or an id.")] | None = None,
    since: Day | None = None,
    before: Day | None = None,
    limit: Limit = 20,
    offset: Offset = 0,
    archived: Annotated[bool, Meta(description="List the archive instead.")] = False,
) -> Result:
    """Previews of drawers, the latest first, or of one room in reading order."""
    with session.store.reading():
        found = listing.drawers(
            session.store,
            wing=wing,
            room=room,
            since=since,
            before=before,
            archived=archived,
            limit=limit,
            offset=offset,
        )
        placed = [(drawer, session.palace.rooms.get(drawer.room_id)) for drawer in found.items]
    previews = (
        formatting.heading(drawer, held_in)
        | {
            "content_preview": budget.clipped(drawer.text, PREVIEW_TOKENS),
            "metadata": formatting.metadata(drawer, held_in),
        }
        for drawer, held_in in placed
    )
    return budget.page("drawers", previews, found.total, offset) | {"limit": limit}


def _opened(session: Session, drawer_id: str, tokens: int, offset: int = 0) -> Result:
    with session.store.reading():
        now = [f"d{number}" for number in standing_for(session.store, drawer_id)]
        drawer, room = formatting.located(session, now[0])
    if offset > len(drawer.text):
        raise InvalidRequest(f"This drawer has only {len(drawer.text):,} characters.", "Give a smaller `offset`.")
    return {
        **formatting.heading(drawer, room),
        **({} if now == [drawer_id] else {"replaces": drawer_id, "now_in": now}),
        **budget.excerpt("content", drawer.text, tokens, offset),
        "metadata": formatting.metadata(drawer, room),
    }
