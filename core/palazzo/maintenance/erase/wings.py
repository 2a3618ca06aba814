"""A wing's name can tell what it held, so one that an erasure empties goes too."""

import json

from palazzo.maintenance.erase.vocabulary import Vocabulary
from palazzo.store import origins, writing
from palazzo.store.connection import Connection
from palazzo.store.database import LISTED, id_list


def remove_emptied(db: Connection, wings: set[int], words: Vocabulary) -> list[str]:
    """With their earlier names and undo data. Returns tombstones that keep a private name private."""
    empty = f"id IN {LISTED} AND NOT EXISTS (SELECT 1 FROM rooms WHERE wing_id = wings.id)"
    emptied = db.execute(f"SELECT id, name, private FROM wings WHERE {empty}", (id_list(wings),)).fetchall()
    is_private = {wing: private for wing, _, private in emptied}
    names = [(name, private) for _, name, private in emptied]
    for row, name, wing, private in db.execute("SELECT rowid, name, wing_id, private FROM former_wings").fetchall():
        if wing in is_private or (wing is None and words.lingers_in(db, name)):
            names.append((name, is_private.get(wing, private)))
            db.execute("DELETE FROM former_wings WHERE rowid = ?", (row,))
    _forget_steps(db, {name for name, _ in names}, set(is_private), words)
    writing.delete_empty_wings(db, is_private)
    return [origins.private_wing_origin(name) for name, private in names if private]


def _forget_steps(db: Connection, names: set[str], wings: set[int], words: Vocabulary) -> None:
    steps = set()
    for step, table, *saved in db.execute("SELECT step_id, of_table, was, became FROM step_wings").fetchall():
        for row in map(json.loads, filter(None, saved)):
            wing, name = row[:2] if table == "wings" else row[1::-1]
            if wing in wings or name in names or words.lingers_in(db, name):
                steps.add(step)
    db.execute(f"DELETE FROM step_wings WHERE step_id IN {LISTED}", (id_list(steps),))
    # Undo refuses a step that has fewer drawers than it counts.
    db.execute(f"UPDATE steps SET drawers = drawers + 1 WHERE id IN {LISTED}", (id_list(steps),))
