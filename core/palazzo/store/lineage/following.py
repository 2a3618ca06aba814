"""Finding the private room that another continues, and the open rooms that continue a private one."""

from collections.abc import Collection, Iterator
from itertools import count

from palazzo.store import regrouping, writing
from palazzo.store.connection import Connection
from palazzo.store.lineage import erased, ties
from palazzo.store.lineage.erased import Mark
from palazzo.store.lineage.ties import Tie

# What makes a room private: the wing of a stored relative, or the mark of an erased one.
Reason = int | Mark

# A room that waits to be sorted is hidden only for now, which is no reason to hide another.
_IS_PRIVATE = "w.private AND placed_by != 'waiting'"
_COUNTERPARTS = {"own": "parent", "parent": "own", "opening": "opening"}


def private_rooms(db: Connection) -> set[int]:
    """The rooms in private wings, with those that were merged into them."""
    rows = db.execute(f"SELECT r.id FROM wings w CROSS JOIN rooms r ON w.id = wing_id WHERE {_IS_PRIVATE}")
    return set(regrouping.with_absorbed(db, [room for (room,) in rows]))


def private_wing_of(db: Connection, room: int) -> int | None:
    """The private wing that holds the room, or any part that was split from it."""
    sql = f"SELECT w.id FROM rooms r JOIN wings w ON w.id = wing_id WHERE {_IS_PRIVATE} AND r.id"
    found = db.execute(f"{sql} = ?", (regrouping.merged_into(db, room),)).fetchone()
    if not found and regrouping.is_regrouped(db, room):
        parts = "SELECT room_id FROM rooms o JOIN drawers d ON d.origin BETWEEN o.origin AND o.origin || 'g'"
        found = db.execute(f"{sql} IN ({parts} WHERE o.id = ?)", (room,)).fetchone()
    return found[0] if found else None


def reason_by_origin(db: Connection, origin: str) -> Reason | None:
    """Whether the room of this origin is private, or was when it was erased."""
    if room := db.execute("SELECT id FROM rooms WHERE origin = ?", (origin,)).fetchone():
        return private_wing_of(db, room[0])
    return next(iter(erased.marks(db, origin)), None)


def reason_for(db: Connection, room: int, newest: int, *, is_new: bool) -> Reason | None:
    """Why a room should be private, going by erased rooms and by those stored up to the id `newest`.

    A new room follows all of its relatives, since a session holds what its subagents reported. One that was stored
    before follows only its parent and its forks, and a stored day follows nothing.
    """
    for tie in ties.of_room(db, room):
        if tie.tie == "chat":
            reasons = _neighbours(db, tie, newest) if is_new else iter(())
        else:
            reasons = _relatives(db, room, tie, newest, is_new=is_new)
        if (reason := next(filter(None, reasons), None)) is not None:
            return reason
    return None


def followers(db: Connection, rooms: Collection[int], *, spare_placed: bool = False) -> dict[int, int]:
    """The open forks and subagents of these private rooms, however far removed, each with the wing it belongs in.

    `spare_placed` leaves out those that the user placed by hand.
    """
    found: dict[int, int] = {}
    pending = [(one, private_wing_of(db, room)) for room in rooms for one in ties.conversations_in(db, room)]
    seen, seen_keys = {room for room, _ in pending}, set()
    while pending:
        room, wing = pending.pop()
        for tie in ties.of_room(db, room):
            if not wing or tie.tie not in ("own", "opening") or tie.key in seen_keys:
                continue
            seen_keys.add(tie.key)
            for other in set(_tied_by(db, tie)) - seen:
                seen.add(other)
                pending.append((other, wing))
                found.update(dict.fromkeys(_open_parts(db, other, spare_placed=spare_placed), wing))
    return found


def after_change(db: Connection, was_private: set[int]) -> dict[int, list[int]]:
    """The rooms that must follow those which have just become private, by wing. `was_private` is from before."""
    private = private_rooms(db)
    if private == was_private:
        return {}
    ties.catch_up(db)
    erased.forget(db, was_private - private)
    by_wing: dict[int, list[int]] = {}
    for room, wing in followers(db, private - was_private).items():
        by_wing.setdefault(wing, []).append(room)
    return by_wing


def wing_for_reason(db: Connection, reason: Reason, name: str) -> int:
    """The wing that a reason points to. If that is gone, a private one is named after `name`."""
    return reason if isinstance(reason, int) else erased.wing_of(db, reason) or private_wing_named(db, name)


def private_wing_named(db: Connection, name: str) -> int:
    """Find or make a private wing of this name, or of a longer one if an open wing has it."""
    for attempt in count():
        suffix = "" if attempt == 0 else " (private)" if attempt == 1 else f" (private {attempt})"
        wing = writing.ensure_wing(db, name[: writing.MAX_NAME_CHARACTERS - len(suffix)] + suffix, private=True)
        if db.execute("SELECT private FROM wings WHERE id = ?", (wing,)).fetchone()[0]:
            break
    return wing


def _tied_by(db: Connection, tie: Tie) -> list[int]:
    rows = db.execute("SELECT room_id FROM room_ties WHERE key = ? AND tie = ?", (tie.key, _COUNTERPARTS[tie.tie]))
    return [room for (room,) in rows]


def _relatives(db: Connection, room: int, tie: Tie, newest: int, *, is_new: bool) -> Iterator[Reason | None]:
    if is_new or tie.tie != "own":
        # One query sets the open ones aside: hundreds of scheduled chats can share an opening.
        rows = db.execute(
            "SELECT r.id FROM room_ties JOIN rooms r ON r.id = room_id JOIN wings w ON w.id = wing_id"
            " WHERE key = ? AND tie = ? AND r.id != ? AND r.id <= ? AND (w.private OR regrouped)",
            (tie.key, _COUNTERPARTS[tie.tie], room, newest),
        )
        yield from (private_wing_of(db, other) for (other,) in rows.fetchall())
    if is_new:
        yield from erased.marks(db, tie.key)


def _neighbours(db: Connection, tie: Tie, newest: int) -> Iterator[Reason | None]:
    """The chat's nearest day before this one and its nearest after, whether stored or erased while private."""
    marks = erased.marks(db, tie.key)
    for sign, comparison, order in ((-1, "<=", "DESC"), (1, ">=", "ASC")):
        stored = db.execute(
            f"SELECT day, room_id FROM room_ties WHERE key = ? AND tie = 'chat' AND day {comparison} ?"
            f" AND room_id <= ? ORDER BY day {order} LIMIT 1",
            (tie.key, tie.day, newest),
        ).fetchone()
        mark = min((m for m in marks if sign * (m.day - tie.day) >= 0), key=lambda m: sign * m.day, default=None)
        if mark and not (stored and sign * stored[0] < sign * mark.day):
            yield mark
        elif stored:
            yield private_wing_of(db, stored[1])


def _open_parts(db: Connection, room: int, *, spare_placed: bool) -> list[int]:
    """The open rooms that hold this one's conversation."""
    rows = db.execute(
        f"SELECT r.id FROM rooms r JOIN wings w ON w.id = wing_id WHERE NOT ({_IS_PRIVATE})"
        " AND NOT (?3 AND placed_by = 'user') AND r.id IN (SELECT ?1 UNION SELECT room_id FROM rooms o"
        " JOIN drawers d ON d.origin BETWEEN o.origin AND o.origin || 'g' WHERE o.id = ?2 AND o.regrouped)",
        (regrouping.merged_into(db, room), room, spare_placed),
    )
    return [part for (part,) in rows]
