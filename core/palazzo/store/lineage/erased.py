"""Remembering that an erased room was private, so that it and what continues it come back private.

A mark is a row of `tombstones`: a hash of a tie's key, a chat's day, and a hash of the wing's name.
"""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from palazzo.base.authors import given_name
from palazzo.store import origins, regrouping
from palazzo.store.connection import Connection
from palazzo.store.lineage import ties
from palazzo.store.lineage.ties import Tie
from palazzo.store.parameters import LISTED, id_list

_DAY_END = origins.ROOM_LENGTH + 6


class Mark(NamedTuple):
    day: int
    wing: str  # A hash of its name.


def diary_key(agent: str) -> str:
    return origins.room_origin("diary", "_".join(given_name(agent).lower().split()))


def remember(db: Connection, rooms: Collection[int]) -> None:
    """Mark those of the rooms that are private. Call it before they are deleted."""
    ties.catch_up(db)
    for room in rooms:
        found = db.execute(
            "SELECT w.name, 'diary' COLLATE NOCASE IN (title, source_title) FROM rooms r JOIN wings w"
            " ON w.id = wing_id WHERE r.id = ? AND w.private AND placed_by != 'waiting'",
            (regrouping.merged_into(db, room),),
        ).fetchone()
        if not found:
            continue
        wing, is_diary = found
        kept = [tie for one in ties.conversations_in(db, room) for tie in ties.of_room(db, one) if tie.tie != "parent"]
        if is_diary:
            agents = db.execute("SELECT DISTINCT speaker FROM drawers WHERE room_id = ?", (room,))
            kept += [Tie("own", diary_key(agent)) for (agent,) in agents]
        db.executemany("INSERT OR IGNORE INTO tombstones VALUES (?)", [(_prefix(tie) + _hash(wing),) for tie in kept])


def forget(db: Connection, rooms: Iterable[int]) -> None:
    """Drop the marks that concern these rooms, because the user has shown them to assistants."""
    rows = db.execute(f"SELECT tie, key, day FROM room_ties WHERE room_id IN {LISTED}", (id_list(rooms),))
    spans = [origins.span(_prefix(Tie(*row))) for row in rows if row[0] != "parent"]
    db.executemany("DELETE FROM tombstones WHERE origin BETWEEN ? AND ?", spans)


def marks(db: Connection, key: str) -> list[Mark]:
    rows = db.execute("SELECT origin FROM tombstones WHERE origin BETWEEN ? AND ?", origins.span(_stem(key)))
    return [
        Mark(int(origin[origins.ROOM_LENGTH : _DAY_END], 16), origin[_DAY_END:])
        for (origin,) in rows
        if len(origin) == origins.MESSAGE_LENGTH
    ]


def wing_of(db: Connection, mark: Mark) -> int | None:
    """The wing that the room was erased from, if it is still there and private."""
    rows = db.execute(
        "SELECT id, name FROM wings WHERE private"
        " UNION ALL SELECT w.id, f.name FROM former_wings f JOIN wings w ON w.id = wing_id WHERE w.private"
    )
    return next((wing for wing, name in rows.fetchall() if _hash(name) == mark.wing), None)


def _stem(key: str) -> str:
    return origins.room_origin("was private", key)


def _prefix(tie: Tie) -> str:
    return f"{_stem(tie.key)}{tie.day:06x}"


def _hash(wing: str) -> str:
    return origins.private_wing_origin(wing)[: origins.MESSAGE_LENGTH - _DAY_END]
