"""Recording what a step did to rooms and wings, and reverting it."""

import json
from collections.abc import Callable
from typing import Any

from palazzo.base.errors import InvalidRequest
from palazzo.base.messages import Message
from palazzo.base.text import to_json
from palazzo.store import room_merge, writing
from palazzo.store.connection import Connection, sqlite
from palazzo.store.parameters import EXACT, LISTED, exact, id_list, parameter, placeholder

Row = tuple[Any, ...]
WingRows = dict[tuple[str, object], Row]

# The first column is the key.
_COLUMNS = {"wings": ("id", "name", "private", "alias"), "former_wings": ("name", "wing_id", "private")}
_ROOM_FIELDS = ("wing_id", "placed_by", "state", "pinned", "title", "merged_into")
_VALUE_NOW = "CASE field " + " ".join(f"WHEN '{field}' THEN ifnull(r.{field}, 0)" for field in _ROOM_FIELDS) + " END"
_HOLDING_WING = "JOIN rooms h ON h.id = ifnull(r.merged_into, r.id) JOIN wings w ON w.id = h.wing_id"


class ChangedSince(InvalidRequest):
    """A later step stands in the way of an undo."""

    usual_remedy = "editing.undo_later_first"


def set_rooms(db: Connection, step: Callable[[], int], rooms: list[int], field: str, value: str | int) -> list[int]:
    """Set and record one field of rooms. Returns those that changed; `step` is called only if there are any."""
    rows = db.execute(f"SELECT id, {field} FROM rooms WHERE id IN {LISTED}", (id_list(rooms),)).fetchall()
    if changed := [room for room, present in rows if present != value]:
        db.execute(
            f"INSERT INTO step_rooms SELECT ?, id, ?, {field}, {placeholder(value)}, 0 FROM rooms WHERE id IN {LISTED}"
            " ON CONFLICT DO UPDATE SET became = excluded.became",
            (step(), field, parameter(value), id_list(changed)),
        )
        writing.update_rooms(db, changed, **{field: value})
    return changed


def record_merge_target(db: Connection, step: int, room: int, was: int, became: int) -> None:
    """Record a change of the room that this one is merged into, where 0 means none."""
    db.execute("INSERT INTO step_rooms VALUES (?, ?, 'merged_into', ?, ?, 0)", (step, room, was, became))


def wing_rows(db: Connection) -> WingRows:
    return {
        (table, row[0]): row
        for table, columns in _COLUMNS.items()
        for row in db.execute(f"SELECT {', '.join(columns)} FROM {table}")
    }


def record_wings(db: Connection, step: Callable[[], int], before: WingRows) -> None:
    """Record each row of the wing tables that differs from `before`."""
    after = wing_rows(db)
    for key in before | after:
        if (rows := (before.get(key), after.get(key)))[0] != rows[1]:
            saved = [row and to_json(row).decode() for row in rows]
            db.execute("INSERT INTO step_wings VALUES (?, ?, ?, ?)", (step(), key[0], *saved))


def record_privacy(db: Connection, step: int | None) -> None:
    """Record whether the step left each of its rooms private."""
    private = f"SELECT private FROM rooms r {_HOLDING_WING} WHERE r.id = room_id"
    db.execute(f"UPDATE step_rooms SET left_private = ({private}) WHERE step_id = ?", (step,))


def revert(db: Connection, step: int) -> tuple[int, int]:
    """Undo a step's changes. Returns how many rooms went back, and how many stay because they changed since."""
    present = wing_rows(db)
    changes = [
        (table, was and tuple(json.loads(was)), became and tuple(json.loads(became)))
        for table, was, became in db.execute(
            "SELECT of_table, was, became FROM step_wings WHERE step_id = ? ORDER BY of_table DESC", (step,)
        )
    ]
    if any(present.get((table, (was or became)[0])) != became for table, was, became in changes if was):
        raise ChangedSince(Message("editing.wing_changed_since"))
    try:
        for table, was, _ in changes:
            if was:
                writing.restore_row(db, table, dict(zip(_COLUMNS[table], was, strict=True)))
        counts = _revert_rooms(db, step)
    except sqlite.IntegrityError as error:
        raise ChangedSince(Message("editing.wing_gone_since")) from error
    for table, was, became in changes:
        if not was and table == "former_wings":
            db.execute(f"DELETE FROM former_wings WHERE name = {EXACT}", (exact(became[0]),))
        elif not was and present.get((table, became[0])) == became:
            writing.delete_empty_wings(db, became[:1])  # A new wing stays if any room has come to it since.
    if changes:
        db.execute("UPDATE revisions SET rooms = rooms + 1")
    elif counts[1] and not counts[0]:
        raise ChangedSince(Message("editing.rooms_changed_since"))
    return counts


def _revert_rooms(db: Connection, step: int) -> tuple[int, int]:
    """Restore the rooms' fields. A room whose wing has been made private since is not moved out of it."""
    rows = db.execute(
        f"SELECT room_id, field, was, became = {_VALUE_NOW}"
        " AND NOT (field IN ('wing_id', 'merged_into') AND w.private > left_private)"
        " AND NOT (field = 'merged_into'"
        "  AND (h.merged_into IS NOT NULL OR was AND was NOT IN (SELECT id FROM reachable_rooms)))"
        f" FROM step_rooms JOIN rooms r ON r.id = room_id {_HOLDING_WING} WHERE step_id = ?",
        (step,),
    ).fetchall()
    staying = {room for room, _, _, untouched in rows if not untouched}
    by_old_value: dict[tuple[str, str | int], list[int]] = {}
    for room, field, was, _ in rows:
        if room not in staying:
            by_old_value.setdefault((field, was), []).append(room)
    for (field, was), rooms in by_old_value.items():
        if field != "merged_into":
            writing.update_rooms(db, rooms, **{field: was})
        elif was:
            room_merge.merge(db, rooms[0], int(was))
        else:
            for room in rooms:
                room_merge.unmerge(db, step, room)
    return len({row[0] for row in rows} - staying), len(staying)
