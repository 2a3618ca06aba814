"""Recording what ties a room to others.

- `own`: its origin.
- `parent`: the origin of a session that it was forked from, or that started it as a subagent.
- `opening`: a hash of how it begins, which a fork shares with its parent.
- `chat`: a hash of the endless chat of which it is one day.

Nearly all is read from the stored rows, so it serves older palaces and Palazzo's own export too.
"""

import re
from collections.abc import Iterable, Iterator
from datetime import date
from pathlib import PureWindowsPath
from typing import Literal, NamedTuple

from palazzo.store import origins
from palazzo.store.connection import Connection
from palazzo.store.parameters import LISTED, id_list

MESSENGERS = ("WhatsApp", "Telegram", "Slack", "Discord", "Messenger", "Instagram")
UNDATED = 1
# Shorter ids may be a count that every chat starts anew, and shorter openings a greeting and its stock answer.
UNIQUE_ID_CHARACTERS = 20
UNIQUE_OPENING_CHARACTERS = 60

_DAY = re.compile(r"\d{4}-\d\d-\d\d|undated")
_OPENING = "SELECT role, message_id, authored_at, length, CAST(substr(text, 1, 2000) AS BLOB) FROM drawers"


class Tie(NamedTuple):
    tie: Literal["own", "parent", "opening", "chat"]
    key: str
    day: int = 0


def record(db: Connection, room: int, ties: Iterable[Tie]) -> None:
    db.executemany("INSERT OR IGNORE INTO room_ties VALUES (?, ?, ?, ?)", [(room, *tie) for tie in ties])


def of_room(db: Connection, room: int) -> list[Tie]:
    return [Tie(*row) for row in db.execute("SELECT tie, key, day FROM room_ties WHERE room_id = ?", (room,))]


def conversations_in(db: Connection, room: int) -> list[int]:
    """The room, and any that it was split from."""
    rows = db.execute(
        "SELECT ?1 UNION SELECT id FROM rooms WHERE regrouped AND origin IN ("
        " SELECT substr(d.origin, 1, ?2) FROM rooms r JOIN drawers d ON room_id = r.id WHERE r.id = ?1 AND regrouped)",
        (room, origins.ROOM_LENGTH),
    )
    return [one for (one,) in rows]


def catch_up(db: Connection, grown: Iterable[int] = ()) -> None:
    """Record the ties of the rooms that have none yet, and of those that have `grown`."""
    rows = db.execute(
        "SELECT r.id, origin, source, conversation_id, source_title, source_file, regrouped, w.name"
        " FROM rooms r JOIN wings w ON w.id = wing_id WHERE r.id IN ("
        " SELECT id FROM rooms WHERE id > (SELECT ifnull(max(room_id), 0) FROM room_ties)"
        f" UNION SELECT * FROM {LISTED})",
        (id_list(grown),),
    ).fetchall()
    for room, origin, source, own_id, title, file, regrouped, wing in rows:
        ties = [Tie("own", origin)]
        if source in MESSENGERS:
            ties += _chat_by_title(origin, source, own_id, title or "", wing)
        else:
            ties += _parent_by_folder(source, file or "")
            ties += _openings(db, room, origin if regrouped else None, source, has_id=own_id is not None)
        record(db, room, ties)


def chat_by_key(source: str, key: str) -> Tie | None:
    """The tie of a conversation whose key is a chat's and a day."""
    chat, separator, day = key.rpartition("\0")
    if not (source in MESSENGERS and separator and _DAY.fullmatch(day)):
        return None
    try:
        ordinal = date.fromisoformat(day).toordinal()
    except ValueError:
        ordinal = UNDATED
    return Tie("chat", origins.room_origin(source, f"{chat}\0"), ordinal)


def _chat_by_title(origin: str, source: str, own_id: str | None, title: str, wing: str) -> list[Tie]:
    """A day's chat: by the key that gives its origin, or failing that by its name."""
    name, _, day = title.rpartition(" · ")
    keys = (f"{chat}\0{day}" for chat in (own_id, name, name.removesuffix(" and others"), f"{wing}\0{name}") if chat)
    key = next((key for key in keys if origins.room_origin(source, key) == origin), f"\0{own_id or name}\0{day}")
    return [tie] if (tie := chat_by_key(source, key)) else []


def _parent_by_folder(source: str, file: str) -> list[Tie]:
    """Coding agents keep a subagent's transcript in a folder that is named after the session which started it."""
    if "subagents" not in file and source != "Gemini CLI":
        return []
    folders = PureWindowsPath(file).parts[:-1]
    if source == "Gemini CLI":
        parents = folders[-1:] if folders[-2:-1] == ("chats",) else ()
    else:
        parents = tuple(folders[at - 1] for at in range(1, len(folders)) if folders[at] == "subagents")
    return [Tie("parent", origins.room_origin(source, parent)) for parent in parents]


def _openings(db: Connection, room: int, regrouped: str | None, source: str, *, has_id: bool) -> Iterator[Tie]:
    """A fork may keep its first message's id, or its time, or only the words of the first exchange."""
    if regrouped:
        sql = f"{_OPENING} WHERE origin BETWEEN ? AND ? AND kind = 'speech' ORDER BY authored_at, id LIMIT 4"
        rows = db.execute(sql, origins.span(regrouped)).fetchall()
    else:
        sql = f"{_OPENING} WHERE room_id = ? AND kind = 'speech' ORDER BY position LIMIT 4"
        rows = db.execute(sql, (room,)).fetchall()
    answer = next((row for row in rows if row[0] == "assistant"), None)
    # A subagent has no prompt of the user's, and a document or a note has neither an id nor an answer.
    if not rows or rows[0][0] != "user" or not (has_id or answer):
        return
    _, message_id, written, length, words = rows[0]
    is_telling = written and (written % 1 or length >= UNIQUE_ID_CHARACTERS)  # Two chats can say "Hi" in one second.
    marks = [f"{written}\0{length}\0{words.hex()}"] if is_telling else []
    if message_id and len(message_id) >= UNIQUE_ID_CHARACTERS:
        marks.append(message_id)
    if answer and length + answer[3] >= UNIQUE_OPENING_CHARACTERS:
        marks.append(f"{length}\0{words.hex()}\0{answer[3]}\0{answer[4].hex()}")
    for mark in marks:
        yield Tie("opening", origins.room_origin(source, f"opening\0{mark}"))
