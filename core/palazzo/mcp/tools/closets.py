"""The palace at a glance."""

from typing import Annotated

from msgspec import Meta

from palazzo.api.closets import aaak
from palazzo.mcp import budget
from palazzo.mcp.session import Session
from palazzo.mcp.tool import RECEIVED, Day, Offset, Result, tool


@tool("reads", essential=True, quotes=True, asks="wing")
def wake_up(session: Session, wing: str | None = None) -> Result:
    """Start a chat with this: the user, current facts and recent conversations."""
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
    """One line for each conversation, to skim."""
    found = session.palace.closets.scan(wing, since=since, before=before, limit=limit, offset=offset)
    # Its wing is written only where that changes, so this counts high.
    count = len(budget.fitting(aaak.written([closet]) for closet in found.items))
    lines = aaak.written(found.items[:count])
    return {"closets": lines, **budget.position(count, found.total, offset), RECEIVED: aaak.drawers_in(lines)}


@tool("reads")
def get_aaak_spec(session: Session) -> Result:
    """How to read closet lines."""
    return {"aaak_spec": aaak.SPEC}
