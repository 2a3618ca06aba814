"""Titles made from a room's first words."""

from palazzo.base.cleaning import readable
from palazzo.store import keywords
from palazzo.store.connection import Connection
from palazzo.store.keywords import LEFT_OUT

TITLE_CHARACTERS = 60


def title_from(text: str) -> str:
    words = " ".join(readable(text[:1000]).split()) or "Untitled"
    return words if len(words) <= TITLE_CHARACTERS else words[:TITLE_CHARACTERS].rsplit(" ", 1)[0] + "…"


def opening_title(db: Connection, room: int) -> str:
    """A title from the first words that a room shows, preferably the user's, and never Palazzo's own output."""
    first = db.execute(
        f"{keywords.INDEXED} AND room_id = ? AND state = 'active'"
        " ORDER BY kind != 'speech', role != 'user', NOT current, position LIMIT 1",
        (room,),
    ).fetchone()
    return title_from(first[2].replace(LEFT_OUT, " ") if first else "")
