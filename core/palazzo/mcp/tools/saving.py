"""Adding drawers."""

from typing import Annotated

import msgspec
from msgspec import Meta

from palazzo.base.errors import InvalidRequest
from palazzo.editing import adding, steps
from palazzo.mcp import formatting
from palazzo.mcp.session import Session
from palazzo.mcp.tool import IGNORED, Result, tool
from palazzo.mcp.tools import diaries
from palazzo.store.records import drawer_number

MAX_SOURCE_CHARACTERS = 4096


class Item(msgspec.Struct, forbid_unknown_fields=True):
    wing: str
    room: str
    content: str


class Diary(msgspec.Struct, forbid_unknown_fields=True):
    agent_name: str = ""
    entry: str = ""
    topic: str = ""
    wing: str = ""


@tool("adds", essential=True, idempotent=True)
def add_drawer(
    session: Session,
    wing: Annotated[str, Meta(description="A person, project or topic.")],
    room: Annotated[str, Meta(description="A subject within it, such as decisions.")],
    content: str,
    source_file: Annotated[str, Meta(max_length=MAX_SOURCE_CHARACTERS)] | None = None,
    added_by: str = "mcp",
) -> Result:
    """Save text word for word: never summarise it. The wing and room are made if needed. Similar text is kept too;
    only the very same text in the same room is not stored twice.
    """
    with steps.taking(session.store, steps.ADD, session.client) as step:
        added = _add(session, step, Item(wing, room, content), added_by, source_file)
        return added | {"step_id": step.change([]).step_id}


@tool("adds")
def checkpoint(
    session: Session,
    items: Annotated[list[Item], Meta(max_length=500)],
    diary: Diary | None = None,
    dedup_threshold: Annotated[float, IGNORED] = 0.9,
    added_by: str | None = None,
) -> Result:
    """Save several drawers and a diary entry in one call. Items that fail are named in `errors`; the rest stay."""
    result: Result = {"added": [], "duplicates": [], "errors": [], "diary": None}
    writer = added_by or (diary.agent_name if diary else None)
    with steps.taking(session.store, steps.ADD, session.client) as step:
        for index, item in enumerate(items):
            try:
                added = _add(session, step, item, writer)
            except InvalidRequest as error:
                result["errors"].append({"item": index, "error": str(error)})
                continue
            if added["already_kept"]:
                result["duplicates"].append({"room": added["room"], "matches": [{"id": added["drawer_id"]}]})
            else:
                result["added"].append(added)
        try:
            if diary:
                agent = diary.agent_name or session.client
                result["diary"] = diaries.written(session, step, agent, diary.entry, diary.topic, diary.wing)
        except InvalidRequest as error:
            result["errors"].append({"item": "diary", "error": str(error)})
        if result["errors"] and not (result["added"] or result["duplicates"] or result["diary"]):
            raise InvalidRequest("Nothing was saved.", result["errors"][0]["error"])
        return result | {"count": len(result["added"]), "step_id": step.change([]).step_id}


def _add(session: Session, step: steps.Step, item: Item, writer: str | None, source_file: str | None = None) -> Result:
    speaker = session.client if not writer or writer == "mcp" else writer
    added = adding.add_drawer(session.store, item.wing, item.room, item.content, speaker=speaker, label=source_file)
    if added.new:
        step.made(drawer_number(added.drawer_id))
    place = formatting.place(session.palace.rooms.get(added.room_id))
    return {"success": True, "drawer_id": added.drawer_id, **place, "already_kept": not added.new}
