"""Drawers and steps as results show them."""

from palazzo.api.drawers import Drawer
from palazzo.api.history import Change
from palazzo.api.rooms import Room
from palazzo.api.searches import Hit
from palazzo.api.wings import DIARY, NOTES
from palazzo.base.authors import given_name
from palazzo.mcp.budget import clipped
from palazzo.mcp.session import Session
from palazzo.mcp.tool import Result

MOST_EXTRAS = 10
NAME_TOKENS = 40


def heading(drawer: Drawer, room: Room) -> Result:
    """Where it is, who said it and when."""
    return {"drawer_id": drawer.drawer_id, **place(room), **voice(drawer)}


def place(room: Room) -> Result:
    return {"wing": clipped(room.wing), "room": clipped(room.title), "room_id": room.room_id}


def voice(drawer: Drawer | Hit) -> Result:
    unusual = {} if drawer.kind == "speech" else {"kind": drawer.kind}
    branch = {} if drawer.current else {"current": False}
    return {"speaker": clipped(drawer.speaker), "authored_at": drawer.authored_at, **unusual, **branch}


def source_file(drawer: Drawer, room: Room) -> str | None:
    """A note keeps the file that it was drawn from as its label."""
    named = drawer.label if room.source == NOTES else room.source_file
    return named and clipped(named)


def metadata(drawer: Drawer, room: Room) -> Result:
    return {
        "source": clipped(room.source),
        "source_file": source_file(drawer, room),
        "added_by": clipped(_added_by(drawer, room)) if room.source == NOTES else None,
        "role": drawer.role,
        "label": drawer.label and clipped(drawer.label),
        "state": drawer.state,
    }


def _added_by(drawer: Drawer, room: Room) -> str:
    """The name that was given with a note. A diary's may be another's, so there the whole signature is shown."""
    return drawer.speaker if room.title.lower() == DIARY else given_name(drawer.speaker)


def extras(session: Session, drawer_id: str) -> Result:
    """The first of a drawer's files and sources, if it has any."""
    kept = session.palace.attachments
    files, sources = kept.of_drawers([drawer_id]).get(drawer_id, []), kept.sources_of([drawer_id]).get(drawer_id, [])
    listed = {
        "attachments": [
            {
                "name": clipped(file.name, NAME_TOKENS),
                "media_type": clipped(file.media_type, NAME_TOKENS),
                "bytes": file.bytes,
            }
            for file in files[:MOST_EXTRAS]
        ],
        "sources": [
            {"title": clipped(source.title, NAME_TOKENS), "url": clipped(source.url)}
            for source in sources[:MOST_EXTRAS]
        ],
    }
    return {key: values for key, values in listed.items() if values}


def done(change: Change) -> Result:
    return {"success": True, "drawer_ids": change.drawer_ids, "step_id": change.step_id}
