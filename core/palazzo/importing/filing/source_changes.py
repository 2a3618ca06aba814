"""When each conversation last changed at its source, so that an older export does not undo a newer one."""

from collections.abc import Callable

from palazzo.store.connection import Connection


def latest(db: Connection, room: int) -> float | None:
    sql = "SELECT max(changed_at) FROM source_changes WHERE room_id = ?"
    time: float | None = db.execute(sql, (room,)).fetchone()[0]
    return time


def record(db: Connection, room: int, time: float | None, import_id: Callable[[], int | None] | None) -> None:
    """Keep the time under the import that changed the room, so that Undo takes it away.

    Without `import_id` nothing changed, and the room is only known to have been as it is at a later time.
    """
    if time is None:
        return
    if import_id:
        sql = "INSERT INTO source_changes VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET changed_at = max(changed_at, ?3)"
        db.execute(sql, (room, import_id(), time))
    elif (known := latest(db, room)) is not None and time > known:
        db.execute("UPDATE source_changes SET changed_at = ? WHERE room_id = ? AND changed_at = ?", (time, room, known))
