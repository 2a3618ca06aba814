"""Changes to facts, each a step that can be undone. A changed fact is a new one with the same source."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from palazzo.base.errors import InvalidRequest, NotFound
from palazzo.base.messages import Message
from palazzo.base.times import to_iso
from palazzo.editing.steps import Change, Step, StepKind, open_step
from palazzo.knowledge.graph.facts import SAME, Source, Statement, insert_fact, visible
from palazzo.knowledge.graph.validity import Validity
from palazzo.store.connection import Connection
from palazzo.store.database import Store
from palazzo.store.parameters import EXACT, exact

Replacement = Callable[[Statement, Validity], tuple[Statement, Validity] | None]


def add(store: Store, statement: Statement, window: Validity) -> Change:
    """Add a fact that has no source. One that is already there with the same dates is refused."""
    with store.writing() as db, open_step(store, StepKind.ADD_FACT, None) as step:
        same = f"SELECT 1 FROM facts f WHERE {SAME} AND starts = ? AND ends = ? AND {visible(store)}"
        if store.value(same, *statement.keys(), window.starts, window.ends):
            raise InvalidRequest(Message("knowledge.fact_exists"))
        _record(db, step, insert_fact(db, statement, window, Source()), made=True)
    return step.change()


def edit(store: Store, fact_id: str, statement: Statement, window: Validity) -> Change:
    """Replace a fact's words or dates. It gets a new id and keeps its source."""
    return _replace(store, StepKind.EDIT_FACT, [fact_id], lambda *_: (statement, window))


def end(store: Store, fact_ids: Sequence[str]) -> Change:
    """End those of the facts that hold now. They stay in the timeline."""
    now = time.time()

    def ended(statement: Statement, window: Validity) -> tuple[Statement, Validity]:
        holds = window.starts <= now < window.ends
        return statement, Validity.between(window.valid_from, to_iso(now)) if holds else window

    return _replace(store, StepKind.END_FACTS, fact_ids, ended)


def remove(store: Store, fact_ids: Sequence[str], *, actor: str | None = None) -> Change:
    """Remove facts, from the timeline too. `actor` is an assistant's name, or None for the user."""
    return _replace(store, StepKind.REMOVE_FACTS, fact_ids, lambda *_: None, actor)


def cite_room(store: Store, step: Step, fact_id: str, room: int) -> None:
    """Make a room the fact's source, as a part of this step. The fact is then as hidden as the room."""
    with store.writing() as db:
        row = _row(store, fact_id)
        db.execute("UPDATE facts SET removed = 1 WHERE id = ?", (fact_id,))
        _record(db, step, fact_id, made=False)
        source = Source(None, room, *row[9:11])
        made = insert_fact(db, Statement(*row[:3]), Validity(*row[3:7]), source, confidence=row[11], import_id=row[12])
        _record(db, step, made, made=True)


def _replace(
    store: Store, kind: StepKind, fact_ids: Sequence[str], replacement: Replacement, actor: str | None = None
) -> Change:
    with store.writing() as db, open_step(store, kind, actor) as step:
        for fact_id in dict.fromkeys(fact_ids):
            row = _row(store, fact_id)
            statement, window, (confidence, import_id, added_by) = Statement(*row[:3]), Validity(*row[3:7]), row[11:]
            new = replacement(statement, window)
            if new and _comparable(*new) == _comparable(statement, window):
                continue
            db.execute("UPDATE facts SET removed = 1 WHERE id = ?", (fact_id,))
            _record(db, step, fact_id, made=False)
            if new:
                source = replace(Source(*row[7:11]), added_by=added_by if new[0] == statement else None)
                made = insert_fact(db, *new, source, confidence=confidence, import_id=import_id)
                _record(db, step, made, made=True)
    return step.change()


def _row(store: Store, fact_id: str) -> Any:
    rows = store.rows(
        "SELECT subject, predicate, object, valid_from, valid_to, starts, ends, drawer_id, room_id, source_closet,"
        f" source_file, confidence, import_id, added_by FROM facts f WHERE id = {EXACT} AND {visible(store)}",
        exact(fact_id),
    )
    if not rows:
        raise NotFound(Message("knowledge.fact_gone"))
    return rows[0]


def _comparable(statement: Statement, window: Validity) -> tuple[object, ...]:
    return statement.subject.strip(), statement.keys()[1], statement.object.strip(), window.valid_from, window.valid_to


def _record(db: Connection, step: Step, fact_id: str, *, made: bool) -> None:
    db.execute("INSERT INTO step_facts VALUES (?, ?, ?)", (step.number(), fact_id, made))
