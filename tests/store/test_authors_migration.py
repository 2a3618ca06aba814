"""Format 6 stored what assistants wrote under other names. Its steps show who really wrote it."""

from contextlib import closing

from palazzo.store import migrations
from palazzo.store.connection import sqlite

ADD, UPDATE, SPLIT, MERGE = "Add drawers", "Update a drawer", "Split a drawer", "Merge drawers"
NOTES, DIARY = 1, 2
USER = ("user", "You")
# The step, its actor, the drawers that it replaced, the room, the text, who was stored, and who should be.
HISTORY = {
    1: (None, None, [], NOTES, "ab", USER, USER),
    2: (SPLIT, "codex", [1], NOTES, "a", USER, USER),
    3: (MERGE, "codex", [2], NOTES, "ab", USER, USER),
    4: (MERGE, "codex", [3], NOTES, "ba", USER, ("assistant", "codex")),
    5: (None, None, [], NOTES, "no", USER, USER),
    6: (UPDATE, "cursor", [5], NOTES, "yes", USER, ("assistant", "cursor")),
    7: (SPLIT, None, [6], NOTES, "y", USER, ("assistant", "cursor")),
    8: (UPDATE, None, [7], NOTES, "mine again", USER, USER),
    9: (ADD, "codex", [], NOTES, "posing", ("assistant", "Y\u043eu"), ("assistant", "codex")),
    10: (ADD, "codex", [], NOTES, "honest", ("assistant", "Critic"), ("assistant", "codex (as Critic)")),
    11: (UPDATE, "cursor", [10], NOTES, "changed", ("assistant", "Critic"), ("assistant", "cursor")),
    12: (ADD, "codex", [], DIARY, "entry", ("assistant", "cursor"), ("assistant", "codex (as cursor)")),
    13: (ADD, "codex", [], DIARY, "own", ("assistant", "Codex"), ("assistant", "Codex")),
    14: (ADD, "you", [], NOTES, "client", ("assistant", "you"), ("assistant", "assistant “you”")),
    15: (ADD, "codex", [], NOTES, "another's", ("assistant", "Cursor"), ("assistant", "codex")),
}


def test_true_authors_are_restored_and_no_text_changes():
    with closing(sqlite.connect(":memory:")) as db:
        migrations.apply(db, 6)
        db.execute("INSERT INTO wings (name) VALUES ('W')")
        for title in ("notes", "diary"):
            db.execute("INSERT INTO rooms (origin, source, wing_id, title) VALUES (?1, 'Notes', 1, ?1)", (title,))
        for number, (name, actor, replaced, room, text, stored, _) in HISTORY.items():
            db.execute(
                "INSERT INTO drawers (id, origin, role, speaker, kind, length, room_id, position, current, text)"
                " VALUES (?1, ?1, ?2, ?3, 'speech', length(?5), ?4, ?1, 1, ?5)",
                (number, *stored, room, text),
            )
            if name:
                db.execute("INSERT INTO steps VALUES (?, ?, ?, 0, 0, NULL, NULL)", (number, name, actor))
                db.execute("INSERT INTO step_drawers VALUES (?1, ?1, NULL, NULL, NULL, 1, 'active')", (number,))
            for old in replaced:
                db.execute("INSERT INTO step_drawers VALUES (?, ?, 1, 0, 'active', 1, 'replaced')", (number, old))
                db.execute("UPDATE drawers SET state = 'replaced' WHERE id = ?", (old,))
        migrations.apply(db)
        found = db.execute("SELECT text, role, speaker FROM drawers ORDER BY id").fetchall()
    assert found == [(text, *true) for *_, text, _, true in HISTORY.values()]
