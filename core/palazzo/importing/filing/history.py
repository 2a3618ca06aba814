"""Past imports with their receipts, and Undo."""

import dataclasses
import json
import time
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from palazzo.base.errors import NotFound
from palazzo.base.messages import Message, pack, unpack
from palazzo.base.text import to_json
from palazzo.base.times import to_datetime
from palazzo.importing.receipt import Failure, Question, Receipt
from palazzo.store import writing
from palazzo.store.connection import Connection
from palazzo.store.database import Store
from palazzo.store.parameters import LISTED, id_list

DRAWERS_PER_TRANSACTION = 500
_WITH_PARTS = "SELECT id FROM imports WHERE ?1 IN (id, part_of)"


@dataclass(frozen=True, slots=True)
class PastImport:
    id: int
    started_at: datetime
    paths: list[str]
    place: str | None  # The watched place that it came from.
    receipt: Receipt | None  # None while it runs, or if it was killed.
    undone: bool
    can_undo: bool


def past_imports(store: Store, limit: int = 50) -> list[PastImport]:
    """The latest imports, newest first."""
    rows = store.rows(
        "SELECT id, started_at, paths, place, receipt, undone_at,"
        " id IN (SELECT import_id FROM facts UNION SELECT import_id FROM tunnels) FROM imports WHERE part_of IS NULL"
        " ORDER BY id DESC LIMIT ?",
        limit,
    )
    past = []
    for number, started_at, paths, place, saved, undone_at, linked in rows:
        receipt = _receipt_from(saved) if saved else None
        undone, wrote = (
            undone_at is not None,
            receipt is None or bool(receipt.added or receipt.updated or receipt.files or linked),
        )
        moment = to_datetime(started_at)
        past.append(PastImport(number, moment, json.loads(paths), place, receipt, undone, wrote and not undone))
    return past


def undo(store: Store, import_id: int) -> int:
    """Remove what an import added, and return how many drawers that was. It is safe to stop and to repeat.

    Unlike erasing, it leaves no tombstones, so the same file can be imported again.
    """
    parts = id_list(number for (number,) in store.rows(_WITH_PARTS, import_id))
    if parts == "[]":
        raise NotFound(Message("importing.no_such_import", id=import_id))
    with store.writing() as db:
        # For a killed import, fire the trigger `import_ended`, which records the text that it replaced.
        db.execute("UPDATE imports SET receipt = receipt WHERE id = ? AND receipt IS NULL", (import_id,))
        _restore_superseded(db, parts)
        for table in ("facts", "tunnels", "source_changes"):
            db.execute(f"DELETE FROM {table} WHERE import_id IN {LISTED}", (parts,))
    removed = 0
    while count := _remove_batch(store, parts):
        removed += count
        time.sleep(0.02)  # SQLite's waiting writers poll, and would never find the lock free.
    for (attachment,) in store.rows(f"SELECT id FROM attachments WHERE import_id IN {LISTED}", parts):
        with store.writing(durable=False) as db:  # Files that it gave to older messages.
            db.execute("UPDATE attachments SET file_id = NULL, import_id = NULL WHERE id = ?", (attachment,))
    with store.writing() as db:
        rooms = db.execute(f"SELECT id FROM rooms WHERE import_id IN {LISTED}", (parts,))
        _remove_if_empty(db, [room for (room,) in rooms])
        db.execute("UPDATE imports SET undone_at = ? WHERE id = ?", (time.time(), import_id))
    return removed


def undone_paths(store: Store) -> dict[Path, float]:
    """When each path's import was undone, unless it has been imported again since."""
    undone: dict[Path, float] = {}
    since = "(SELECT min(id) FROM imports WHERE undone_at IS NOT NULL)"
    for paths, undone_at in store.rows(f"SELECT paths, undone_at FROM imports WHERE id >= {since} ORDER BY id"):
        for path in map(Path, json.loads(paths)):
            if undone_at is None:
                undone.pop(path, None)
            else:
                undone[path] = undone_at
    return undone


def forget_questions(store: Store, path: str) -> None:
    """Take the questions about this file off past receipts, once they have been answered."""
    for number, saved in store.rows("SELECT id, receipt FROM imports WHERE json_array_length(receipt, '$.questions')"):
        receipt = _receipt_from(saved)
        if len(left := [question for question in receipt.questions if question.path != path]) < len(receipt.questions):
            with store.writing() as db:
                sql = "UPDATE imports SET receipt = ? WHERE id = ?"
                db.execute(sql, (_json(dataclasses.replace(receipt, questions=left)), number))


def newest_id(store: Store) -> int:
    return int(store.value("SELECT ifnull(max(id), 0) FROM imports"))


def credit_to_place(store: Store, after: int, paths: Sequence[Path], place: str, *, daily: bool) -> None:
    """Mark the import of `paths` that came `after` an id as the watcher's. With `daily`, a day's imports make one."""
    given = set(map(str, paths))  # Those that held only erased chats are not recorded.
    rows = store.rows("SELECT id, receipt, paths FROM imports WHERE id > ? AND paths != '[]' ORDER BY id", after)
    number, receipt, saved = next((row for row in rows if given >= set(json.loads(row[2]))), (None, None, "[]"))
    if not receipt:
        return
    midnight = datetime.now().astimezone().replace(hour=0, minute=0, second=0, microsecond=0).timestamp()
    with store.writing() as db:
        first = db.execute(
            "SELECT id, paths, receipt FROM imports"
            " WHERE place = ? AND part_of IS NULL AND undone_at IS NULL AND started_at >= ?",
            (place, midnight),
        ).fetchone()
        if not (daily and first):
            db.execute("UPDATE imports SET place = ? WHERE id = ?", (place, number))
            return
        db.execute("UPDATE imports SET part_of = ?, paths = '[]', receipt = '{}' WHERE id = ?", (first[0], number))
        total = _summed(_receipt_from(first[2]), _receipt_from(receipt), _rooms_extended(db, first[0]))
        every_path = list(dict.fromkeys([*json.loads(first[1]), *json.loads(saved)]))
        sql = "UPDATE imports SET paths = ?, receipt = ? WHERE id = ?"
        db.execute(sql, (_json(every_path), _json(total), first[0]))


def _json(value: object) -> str:
    return to_json(pack(value)).decode()


def _receipt_from(saved: str) -> Receipt:
    values = unpack(json.loads(saved))
    values["failed"] = [Failure(**failure) for failure in values.get("failed", [])]
    values["questions"] = [Question(**question) for question in values.get("questions", [])]
    return Receipt(**{field.name: values[field.name] for field in dataclasses.fields(Receipt) if field.name in values})


def _summed(first: Receipt, later: Receipt, updated: int) -> Receipt:
    return dataclasses.replace(
        first,
        added=first.added + later.added,
        updated=updated,
        messages=first.messages + later.messages,
        files=first.files + later.files,
        failed=list(dict.fromkeys([*first.failed, *later.failed])),
        notices=list(dict.fromkeys([*first.notices, *later.notices])),
        questions=list(dict.fromkeys([*first.questions, *later.questions])),
        cancelled=later.cancelled,
    )


def _rooms_extended(db: Connection, import_id: int) -> int:
    """Count the older rooms that an import and its parts added to. One that grew all day counts once."""
    sql = (
        f"SELECT count(*) FROM rooms WHERE id IN (SELECT room_id FROM drawers WHERE import_id IN ({_WITH_PARTS}))"
        f" AND ifnull(import_id, 0) NOT IN ({_WITH_PARTS})"
    )
    return int(db.execute(sql, (import_id,)).fetchone()[0])


def _restore_superseded(db: Connection, parts: str) -> None:
    """Bring back the text that these imports marked as replaced or no longer current."""
    changes = db.execute(
        "SELECT s.id, drawer_id, was_current, was_state, became_state, room_id FROM superseded s"
        f" JOIN drawers d ON d.id = drawer_id WHERE s.import_id IN {LISTED} ORDER BY s.id DESC",
        (parts,),
    ).fetchall()
    newest = db.execute("SELECT ifnull(max(id), 0) FROM superseded").fetchone()[0]
    for change, drawer, was_current, was_state, became_state, room in changes:
        target = db.execute(
            "SELECT s.import_id FROM drawers d JOIN superseded s ON drawer_id = d.id"
            f" WHERE room_id = ? AND s.id > ? AND s.import_id NOT IN {LISTED} ORDER BY s.id LIMIT 1",
            (room, change, parts),
        ).fetchone()
        if target:
            # A later import has replaced the text again. The old text comes back when that one is undone too.
            db.execute("UPDATE superseded SET import_id = ? WHERE id = ?", (target[0], change))
        else:
            (state,) = db.execute("SELECT state FROM drawers WHERE id = ?", (drawer,)).fetchone()
            state = was_state if state == became_state else state
            writing.update_drawers(db, [drawer], current=was_current, state=state)
    db.execute(f"DELETE FROM superseded WHERE id > ? OR import_id IN {LISTED}", (newest, parts))


def _remove_batch(store: Store, parts: str) -> int:
    with store.writing(durable=False) as db:
        sql = f"SELECT id, room_id FROM drawers WHERE import_id IN {LISTED} LIMIT ?"
        rows = db.execute(sql, (parts, DRAWERS_PER_TRANSACTION)).fetchall()
        writing.delete_drawers(db, [drawer for drawer, _ in rows])
        _remove_if_empty(db, sorted({room for _, room in rows}))
    return len(rows)


def _remove_if_empty(db: Connection, rooms: list[int]) -> None:
    for room in rooms:
        if db.execute("SELECT 1 FROM drawers WHERE room_id = ?", (room,)).fetchone():
            writing.refresh_dates(db, room)
            continue
        (wing,) = db.execute("SELECT wing_id FROM rooms WHERE id = ?", (room,)).fetchone()
        writing.delete_room(db, room)
        # A private wing stays, or importing the same chats again would show them to assistants.
        writing.delete_empty_wings(db, [wing], keep_private=True)
