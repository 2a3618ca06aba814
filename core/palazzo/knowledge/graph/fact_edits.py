"""The user's changes to facts, each a step that can be undone. A changed fact is a new one with the same source."""

import time
from collections.abc import Callable, Sequence
from typing import Any

from palazzo.base.errors import InvalidRequest, NotFound
from palazzo.base.times import to_iso
from palazzo.editing.steps import Change, Step, taking
from palazzo.knowledge.graph.facts import VISIBLE, Source, Statement, insert_fact
from palazzo.knowledge.graph.validity import Validity
from palazzo.store.connection import Connection
from palazzo.store.database import EXACT, Store, exact

Rewording = Callable[[Statement, Validity], tuple[Statement, Validity] | None]


def add(store: Store, statement: Statement, window: Validity) -> Change:
    with store.writing() as db, taking(store, "Add a fact", None) as step:
        if store.value(
            f"SELECT 1 FROM facts f WHERE subject_key = {EXACT} AND predicate = {EXACT} AND object_key = {EXACT}"
            f" AND starts = ? AND ends = ? AND {VISIBLE}",
            *(*statement.keys(), window.starts, window.ends),
        ):
            raise InvalidRequest("That fact is already here.")
        _note(db, step, insert_fact(db, statement, window, Source()), made=True)
    return step.change()


def edit(store: Store, fact_id: str, statement: Statement, window: Validity) -> Change:
    return _reword(store, "Edit a fact", [fact_id], lambda *_: (statement, window))


def end(store: Store, fact_ids: Sequence[str]) -> Change:
    """Those that hold now end now. They stay in the timeline."""
    now = time.time()

    def ended(statement: Statement, window: Validity) -> tuple[Statement, Validity]:
        holds = window.starts <= now < window.ends
        return statement, Validity.between(window.valid_from, to_iso(now)) if holds else window

    return _reword(store, "End facts", fact_ids, ended)


def remove(store: Store, fact_ids: Sequence[str]) -> Change:
    return _reword(store, "Remove facts", fact_ids, lambda *_: None)


def _reword(store: Store, name: str, fact_ids: Sequence[str], reworded: Rewording) -> Change:
    with store.writing() as db, taking(store, name, None) as step:
        for fact_id in dict.fromkeys(fact_ids):
            row = _row(store, fact_id)
            statement, window, (confidence, import_id) = Statement(*row[:3]), Validity(*row[3:7]), row[11:]
            new = reworded(statement, window)
            if new and _wording(*new) == _wording(statement, window):
                continue
            db.execute("UPDATE facts SET removed = 1 WHERE id = ?", (fact_id,))
            _note(db, step, fact_id, made=False)
            if new:
                made = insert_fact(db, *new, Source(*row[7:11]), confidence=confidence, import_id=import_id)
                _note(db, step, made, made=True)
    return step.change()


def _row(store: Store, fact_id: str) -> Any:
    rows = store.rows(
        "SELECT subject, predicate, object, valid_from, valid_to, starts, ends, drawer_id, room_id, source_closet,"
        f" source_file, confidence, import_id FROM facts f WHERE id = {EXACT} AND {VISIBLE}",
        exact(fact_id),
    )
    if not rows:
        raise NotFound("That fact has been changed or removed meanwhile.", "Nothing was changed.")
    return rows[0]


def _wording(statement: Statement, window: Validity) -> tuple[object, ...]:
    return statement.subject.strip(), statement.keys()[1], statement.object.strip(), window.valid_from, window.valid_to


def _note(db: Connection, step: Step, fact_id: str, *, made: bool) -> None:
    db.execute("INSERT INTO step_facts VALUES (?, ?, ?)", (step.number(), fact_id, made))
