"""The palace at a glance."""

from typing import Annotated

from msgspec import Meta

from palazzo.api.closets import aaak
from palazzo.mcp import budget
from palazzo.mcp.session import Session
from palazzo.mcp.tool import RECEIVED, Day, Offset, Result, tool


@tool("reads", essential=True, quotes=True, asks="wing")
def wake_up(session: Session, wing: str | None = None) -> Result:
    """For the start of a chat: who the user is, current facts and recent conversations, in under 1,000 tokens."""
    text = session.palace.closets.wake_up(wing)
    return {"wing": wing, "text": text, RECEIVED: aaak.drawers_in(text)}


@tool("reads", essential=True, quotes=True, asks="wing")
def scan_closets(
    session: Session,
    wing: str | None = None,
    since: Day | None = None,
    before: Day | None = None,
    limit: Annotated[int, Meta(ge=1, le=500)] = 100,
    offset: Offset = 0,
) -> Result:
    """One short line for each conversation, the latest first: `room_id date title | names | key words > drawer_id`.
    Skim them when you do not know what to search for, then open the drawer or read the room.
    """
    found = session.palace.closets.scan(wing, since=since, before=before, limit=limit, offset=offset)
    # Its wing is written only where that changes, so this counts high.
    count = len(budget.fitting(aaak.written([closet]) for closet in found.items))
    lines = aaak.written(found.items[:count])
    return {"closets": lines, **budget.position(count, found.total, offset), RECEIVED: aaak.drawers_in(lines)}


@tool("reads")
def get_aaak_spec(session: Session) -> Result:
    """How to read the lines that scanning closets and waking up give."""
    return {"aaak_spec": aaak.SPEC}
