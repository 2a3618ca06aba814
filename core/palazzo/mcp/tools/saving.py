"""Adding drawers."""

from typing import Annotated

import msgspec
from msgspec import Meta

from palazzo.api.assistants import NewEntry, NewNote, Saved
from palazzo.base.errors import InvalidRequest
from palazzo.mcp import formatting
from palazzo.mcp.session import Session
from palazzo.mcp.tool import UNLISTED, Result, tool
from palazzo.mcp.tools import diaries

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
    wing: str,
    room: str,
    content: str,
    source_file: Annotated[str, Meta(max_length=MAX_SOURCE_CHARACTERS)] | None = None,
    added_by: str = "mcp",
) -> Result:
    """Save text word for word, never summarised. `wing` is a person or project, and `room` a subject."""
    note = _note(session, Item(wing, room, content), added_by, source_file)
    saved = session.palace.assistants.save(session.client, [note])
    return _added(saved)[0] | {"step_id": saved.step_id}


@tool("adds")
def checkpoint(
    session: Session,
    items: Annotated[list[Item], Meta(max_length=500)],
    diary: Diary | None = None,
    dedup_threshold: Annotated[float, UNLISTED] = 0.9,
    added_by: str | None = None,
) -> Result:
    """Save several drawers and a diary entry."""
    writer = added_by or (diary.agent_name if diary else None)
    entry = NewEntry(diary.agent_name or session.client, diary.entry, diary.topic, diary.wing) if diary else None
    try:
        saved = session.palace.assistants.save(session.client, [_note(session, item, writer) for item in items], entry)
    except InvalidRequest as error:
        raise InvalidRequest("Nothing was saved.", error.message) from error
    notes = _added(saved)
    added = [note for note in notes if not note["already_kept"]]
    return {
        "added": added,
        "duplicates": [{"room": n["room"], "matches": [{"id": n["drawer_id"]}]} for n in notes if n["already_kept"]],
        "errors": [{"item": item, "error": str(error)} for item, error in saved.errors.items()],
        "diary": diaries.written(saved) or None,
        "count": len(added),
        "step_id": saved.step_id,
    }


def _note(session: Session, item: Item, writer: str | None, source_file: str | None = None) -> NewNote:
    speaker = session.client if not writer or writer == "mcp" else writer
    return NewNote(item.wing, item.room, item.content, speaker, source_file)


def _added(saved: Saved) -> list[Result]:
    return [
        {"success": True, "drawer_id": added.drawer_id, **formatting.place(room), "already_kept": not added.new}
        for added, room in saved.notes
    ]
