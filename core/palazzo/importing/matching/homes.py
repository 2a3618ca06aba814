"""Where a known chat lies now, and what the user's answer about two chats changes."""

from collections import Counter
from collections.abc import Iterable
from itertools import count
from typing import Literal, NamedTuple

from palazzo.base.text import to_json
from palazzo.importing.matching.alignment import Alignment
from palazzo.importing.matching.candidates import Candidate
from palazzo.importing.matching.known import SOURCE, privacy_known_mark
from palazzo.store import former_wings, origins, writing
from palazzo.store.connection import Connection
from palazzo.store.parameters import LISTED

Answer = Literal["same", "different"]

_DAYS_FOR_SPEAKERS = 30


class Wing(NamedTuple):
    id: int
    name: str
    private: bool


def wings_of(db: Connection, rooms: Iterable[str]) -> Counter[Wing]:
    """The wings of these rooms, with the latest room's first."""
    rows = db.execute(
        "SELECT w.id, w.name, w.private FROM rooms own JOIN rooms r ON r.id = ifnull(own.merged_into, own.id)"
        f" JOIN wings w ON w.id = r.wing_id WHERE own.origin IN {LISTED} ORDER BY r.ended_at DESC",
        (to_json(list(rooms)).decode(),),
    )
    return Counter(Wing(number, name, bool(private)) for number, name, private in rows)


def main_wing(db: Connection, rooms: Iterable[str]) -> Wing | None:
    wings = wings_of(db, rooms)
    return max(wings, key=wings.__getitem__, default=None)


def is_hidden(db: Connection, candidate: Candidate) -> bool:
    """Whether any of this chat is private, or a day of it erased."""
    is_erased = any(day.erased for day in candidate.days)
    return is_erased or any(wing.private for wing in wings_of(db, candidate.rooms.values()))


def may_have_been_private(db: Connection, nameless: Candidate) -> bool:
    """Format 6 knows an erased private wing only by its name, so a chat whose name is lost may have been in any."""
    marks = [privacy_known_mark(day.origin) for day in nameless.days if day.erased]
    sql = f"SELECT count(*) FROM tombstones WHERE origin IN {LISTED}"
    if db.execute(sql, (to_json(marks).decode(),)).fetchone()[0] == len(marks):
        return False
    sql = "SELECT 1 FROM tombstones WHERE length(origin) = ?"
    return db.execute(sql, (len(origins.private_wing_origin("")),)).fetchone() is not None


def speakers_of(db: Connection, candidate: Candidate) -> set[str]:
    near = [day.origin for day in candidate.days]
    latest = [origin for _, origin in sorted(candidate.rooms.items())]
    sql = "SELECT DISTINCT speaker FROM drawers WHERE origin BETWEEN ? AND ? AND kind != 'context'"
    rooms = {*near[:_DAYS_FOR_SPEAKERS], *latest[-_DAYS_FOR_SPEAKERS:]}
    return {speaker for room in rooms for (speaker,) in db.execute(sql, origins.span(room))}


def free_wing_name(db: Connection, name: str) -> str:
    names = (f"{name[: writing.MAX_NAME_CHARACTERS - 10]} ({number})" for number in count(2))
    return next(name for name in names if not former_wings.filing_wing(db, name))


def given_answer(db: Connection, key: str, other: Candidate) -> Answer | None:
    answers: tuple[Answer, ...] = ("same", "different")
    sql = f"SELECT 1 FROM tombstones WHERE origin IN {LISTED}"
    return next((a for a in answers if db.execute(sql, (to_json(_marks(a, key, other)).decode(),)).fetchone()), None)


def remember(db: Connection, answer: Answer, key: str, other: Candidate) -> None:
    """Keep an answer among the tombstones, where it holds no name and goes wherever they go."""
    db.executemany("INSERT OR IGNORE INTO tombstones VALUES (?)", [(mark,) for mark in _marks(answer, key, other)])


def _marks(answer: Answer, key: str, other: Candidate) -> list[str]:
    others = [other.key] if other.key else [day.origin for day in other.days]
    return [origins.content_key(SOURCE, answer, key, each) for each in others]


def join(db: Connection, waiting: Alignment, other: Alignment) -> None:
    """Make one chat of two: take out the copies that were kept while unsure, and move the rest to the other's wing."""
    for index in waiting.pairs.keys() & other.pairs.keys():
        copy, original = waiting.pairs[index].message, other.pairs[index].message
        words = {wording.words for wording in original.wordings.values()}
        if not copy.erased and all(wording.words in {"", *words} for wording in copy.wordings.values()):
            _remove_copy(db, list(copy.wordings))
    if wing := main_wing(db, other.candidate.rooms.values()):
        _move(db, waiting.candidate, wing)


def part(db: Connection, waiting: Candidate, other: Candidate) -> None:
    """Give a chat its own wing, if it has shared the other's. It stays as private as it was."""
    wing = main_wing(db, waiting.rooms.values())
    if wing and wing == main_wing(db, other.rooms.values()):
        name = free_wing_name(db, waiting.name or SOURCE)
        _move(db, waiting, Wing(writing.insert_wing(db, name, private=wing.private), name, wing.private))


def _remove_copy(db: Connection, drawers: list[str]) -> None:
    """Remove a drawer that lies as it was imported. One that the user has touched is theirs."""
    rows = db.execute(
        "SELECT d.id, r.id, r.wing_id FROM drawers d JOIN rooms r ON r.id = room_id"
        f" WHERE d.origin IN {LISTED} AND d.state = 'active' AND NOT r.regrouped AND r.origin = substr(d.origin, 1, ?)",
        (to_json(drawers).decode(), origins.ROOM_LENGTH),
    ).fetchall()
    for drawer, room, wing in rows:
        writing.delete_drawers(db, [drawer])
        if writing.next_position(db, room):
            writing.refresh_dates(db, room)
        else:
            writing.delete_room(db, room)
            writing.delete_empty_wings(db, [wing])


def _move(db: Connection, chat: Candidate, wing: Wing) -> None:
    """Move the rooms that the user has not placed. None leaves a private wing for an open one."""
    rows = db.execute(
        "SELECT r.id, w.id FROM rooms r JOIN wings w ON w.id = wing_id"
        f" WHERE r.origin IN {LISTED} AND (r.placed_by = 'import' OR ?2) AND (?2 OR NOT w.private)",
        (to_json(list(chat.rooms.values())).decode(), wing.private),
    ).fetchall()
    writing.update_rooms(db, [room for room, _ in rows], wing_id=wing.id)
    writing.delete_empty_wings(db, {left for _, left in rows})
