"""What a step did to rooms and wings, and taking it back."""

import json
from collections.abc import Callable
from typing import Any

from palazzo.base.errors import InvalidRequest
from palazzo.base.text import to_json
from palazzo.store import room_merge, writing
from palazzo.store.connection import Connection, sqlite
from palazzo.store.database import EXACT, exact, id_list, parameter, placeholder

Row = tuple[Any, ...]
WingRows = dict[tuple[str, object], Row]

# The first column is the key.
_COLUMNS = {"wings": ("id", "name", "private", "alias"), "former_wings": ("name", "wing_id", "private")}
_ROOM_FIELDS = ("wing_id", "placed_by", "state", "pinned", "title", "merged_into")
_PRESENT = "CASE field " + " ".join(f"WHEN '{field}' THEN ifnull(r.{field}, 0)" for field in _ROOM_FIELDS) + " END"
_HOLDING_WING = "JOIN rooms h ON h.id = ifnull(r.merged_into, r.id) JOIN wings w ON w.id = h.wing_id"
_LATER_FIRST = "Undo the later steps first."


def set_rooms(db: Connection, step: Callable[[], int], rooms: list[int], field: str, value: str | int) -> list[int]:
    """Returns those that it changed. `step` is asked only if there are any."""
    listed = "id IN (SELECT value FROM json_each(?))"
    rows = db.execute(f"SELECT id, {field} FROM rooms WHERE {listed}", (id_list(rooms),)).fetchall()
    if changed := [room for room, present in rows if present != value]:
        db.execute(
            f"INSERT INTO step_rooms SELECT ?, id, ?, {field}, {placeholder(value)}, 0 FROM rooms WHERE {listed}"
            " ON CONFLICT DO UPDATE SET became = excluded.became",
            (step(), field, parameter(value), id_list(changed)),
        )
        writing.update_rooms(db, changed, **{field: value})
    return changed


def note_target(db: Connection, step: int, room: int, was: int, became: int) -> None:
    """The room that this one is merged into, or 0 for none."""
    db.execute("INSERT INTO step_rooms VALUES (?, ?, 'merged_into', ?, ?, 0)", (step, room, was, became))


def wing_rows(db: Connection) -> WingRows:
    return {
        (table, row[0]): row
        for table, columns in _COLUMNS.items()
        for row in db.execute(f"SELECT {', '.join(columns)} FROM {table}")
    }


def note_wings(db: Connection, step: Callable[[], int], before: WingRows) -> None:
    after = wing_rows(db)
    for key in before | after:
        if (rows := (before.get(key), after.get(key)))[0] != rows[1]:
            saved = [row and to_json(row).decode() for row in rows]
            db.execute("INSERT INTO step_wings VALUES (?, ?, ?, ?)", (step(), key[0], *saved))


def note_privacy(db: Connection, step: int | None) -> None:
    private = f"SELECT private FROM rooms r {_HOLDING_WING} WHERE r.id = room_id"
    db.execute(f"UPDATE step_rooms SET left_private = ({private}) WHERE step_id = ?", (step,))


def take_back(db: Connection, step: int) -> tuple[int, int]:
    """How many rooms went back, and how many stay because they have been changed since."""
    present = wing_rows(db)
    changes = [
        (table, was and tuple(json.loads(was)), became and tuple(json.loads(became)))
        for table, was, became in db.execute(
            "SELECT of_table, was, became FROM step_wings WHERE step_id = ? ORDER BY of_table DESC", (step,)
        )
    ]
    if any(present.get((table, (was or became)[0])) != became for table, was, became in changes if was):
        raise InvalidRequest("That cannot be undone, because the wing has been changed since.", _LATER_FIRST)
    try:
        for table, was, _ in changes:
            if was:
                writing.put_back(db, table, dict(zip(_COLUMNS[table], was, strict=True)))
        counts = _take_rooms_back(db, step)
    except sqlite.IntegrityError as error:
        cause = "That cannot be undone, because a wing has since been removed, or another has taken its name."
        raise InvalidRequest(cause, _LATER_FIRST) from error
    for table, was, became in changes:
        if not was and table == "former_wings":
            db.execute(f"DELETE FROM former_wings WHERE name = {EXACT}", (exact(became[0]),))
        elif not was and present.get((table, became[0])) == became:
            writing.delete_empty_wings(db, became[:1])  # A new wing stays if any room has come to it since.
    if changes:
        db.execute("UPDATE revisions SET rooms = rooms + 1")
    elif counts[1] and not counts[0]:
        raise InvalidRequest("That cannot be undone, because the rooms have been changed since.", _LATER_FIRST)
    return counts


def _take_rooms_back(db: Connection, step: int) -> tuple[int, int]:
    """A room whose wing has been made private since is not moved out of it."""
    rows = db.execute(
        f"SELECT room_id, field, was, became = {_PRESENT}"
        " AND NOT (field IN ('wing_id', 'merged_into') AND w.private > left_private)"
        " AND NOT (field = 'merged_into'"
        "  AND (h.merged_into IS NOT NULL OR was AND was NOT IN (SELECT id FROM reachable_rooms)))"
        f" FROM step_rooms JOIN rooms r ON r.id = room_id {_HOLDING_WING} WHERE step_id = ?",
        (step,),
    ).fetchall()
    staying = {room for room, _, _, untouched in rows if not untouched}
    alike: dict[tuple[str, str | int], list[int]] = {}
    for room, field, was, _ in rows:
        if room not in staying:
            alike.setdefault((field, was), []).append(room)
    for (field, was), rooms in alike.items():
        if field != "merged_into":
            writing.update_rooms(db, rooms, **{field: was})
        elif was:
            room_merge.merge(db, rooms[0], int(was))
        else:
            for room in rooms:
                room_merge.unmerge(db, step, room)
    return len({row[0] for row in rows} - staying), len(staying)
