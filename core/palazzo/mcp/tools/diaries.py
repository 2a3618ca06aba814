"""Agents' diaries."""

from dataclasses import asdict
from typing import Annotated

from msgspec import Meta

from palazzo.api.assistants import NewEntry, Saved
from palazzo.api.drawers import MAX_LIMIT
from palazzo.base.errors import InvalidRequest
from palazzo.mcp import budget
from palazzo.mcp.session import Session
from palazzo.mcp.tool import UNLISTED, Offset, Result, tool


@tool("adds")
def diary_write(
    session: Session,
    agent_name: str,
    entry: str | None = None,
    topic: str = "general",
    wing: str = "",
    content: Annotated[str, UNLISTED] | None = None,  # Another name for `entry`.
) -> Result:
    """Add to an agent's diary."""
    if entry and content and entry != content:
        raise InvalidRequest("`entry` and `content` differ.", "Give only `entry`.")
    saved = session.palace.assistants.save(
        session.client, entry=NewEntry(agent_name, entry or content or "", topic, wing)
    )
    return written(saved) | {"step_id": saved.step_id}


@tool("reads", quotes=True, asks="agent_name")
def diary_read(
    session: Session, agent_name: str, last_n: Annotated[int, Meta(ge=1)] = 10, wing: str = "", offset: Offset = 0
) -> Result:
    """Read an agent's diary."""
    found = session.palace.assistants.diaries.read(agent_name, wing, limit=min(last_n, MAX_LIMIT), offset=offset)
    entries = (
        asdict(entry)
        | {"drawer_id": entry.entry_id, "speaker": budget.clipped(entry.speaker)}
        | budget.excerpt("content", entry.content, budget.LISTED_TEXT_TOKENS)
        for entry in found.items
    )
    page = budget.page("entries", entries, found.total, offset)
    return {"agent": agent_name, **page, "showing": page["count"]}


def written(saved: Saved) -> Result:
    """The diary entry that was saved, or nothing."""
    if not (entry := saved.entry):
        return {}
    return {
        "success": True,
        "entry_id": entry.entry_id,
        "agent": entry.agent,
        "topic": entry.topic,
        "timestamp": entry.timestamp,
    }
