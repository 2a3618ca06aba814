"""Emptying one room into another, and back. Facts and tunnels go with what they were drawn from."""

from palazzo.store import keywords, origins, regrouping, writing
from palazzo.store.connection import Connection

# A table, its column for a room, and its column for a drawer of that room.
_LINKS = (("facts", "room_id", "drawer_id"), *(("tunnels", f"{e}_room", f"{e}_drawer") for e in ("source", "target")))


def merge(db: Connection, room: int, target: int, *, first: bool = False) -> None:
    """Move a room's drawers after the target's own, or before them. The empty room stays, to lead imports there."""
    (low, high), (target_low, target_high) = _position_range(db, room), _position_range(db, target)
    shift = target_low - high - 1 if first else target_high - low + 1
    writing.move_drawers(db, room, target, shift=shift)
    for table, column, _ in _LINKS:
        db.execute(f"UPDATE {table} SET {column} = ? WHERE {column} = ?", (target, room))
    db.execute("UPDATE rooms SET merged_into = ? WHERE id = ?", (target, room))
    keywords.unindex_title(db, room)
    _mark_regrouped(db, room, target)


def record_contents(db: Connection, step: int, room: int) -> None:
    """Record what a room holds before `merge`, so that `unmerge` can give it back."""
    db.execute(
        "INSERT INTO step_contents SELECT ?, room_id, 'drawers', id FROM drawers WHERE room_id = ?", (step, room)
    )
    for table, column, _ in _LINKS:
        sql = f"INSERT INTO step_contents SELECT ?, {column}, ?, id FROM {table} WHERE {column} = ?"
        db.execute(sql, (step, column, room))


def unmerge(db: Connection, step: int, room: int) -> None:
    """Give a merged room its contents back, with the messages that its conversation has gained since."""
    target = regrouping.merged_into(db, room)
    noted = "SELECT item FROM step_contents WHERE step_id = ?1 AND room_id = ?2 AND kind = ?4"
    move = "UPDATE {0} SET {1} = ?2 WHERE {1} = ?3 AND id IN (" + noted + ")"
    db.execute(move.format("drawers", "room_id"), (step, room, target, "drawers"))
    conversation = f"substr(origin, 1, {origins.ROOM_LENGTH})"
    db.execute(
        f"UPDATE drawers SET room_id = ?1 WHERE room_id = ?2 AND {conversation} IN"
        f" (SELECT {conversation} FROM drawers WHERE room_id = ?1)"
        " AND position > (SELECT min(position) FROM drawers WHERE room_id = ?1)"
        " AND id > (SELECT last_drawer FROM steps WHERE id = ?3)",
        (room, target, step),
    )
    for table, column, _ in _LINKS:
        db.execute(move.format(table, column), (step, room, target, column))
    db.execute("UPDATE rooms SET merged_into = NULL WHERE id = ?", (room,))
    keywords.index_title(db, room, db.execute("SELECT title FROM rooms WHERE id = ?", (room,)).fetchone()[0])
    finish_split(db, target, room)


def finish_split(db: Connection, room: int, other: int) -> None:
    """After some of a room's drawers have moved to the other, move their facts and tunnels too."""
    for table, column, drawer in _LINKS:
        gone = f"{drawer} IN (SELECT id FROM drawers WHERE room_id = ?2)"
        db.execute(f"UPDATE {table} SET {column} = ?2 WHERE {column} = ?1 AND {gone}", (room, other))
    _mark_regrouped(db, room, other)


def _mark_regrouped(db: Connection, *rooms: int) -> None:
    for room in rooms:
        db.execute("UPDATE rooms SET regrouped = 1 WHERE id = ?", (room,))
        writing.refresh_dates(db, room)


def _position_range(db: Connection, room: int) -> tuple[int, int]:
    sql = "SELECT ifnull(min(position), 0), ifnull(max(position), 0) FROM drawers WHERE room_id = ?"
    low, high = db.execute(sql, (room,)).fetchone()
    return low, high
