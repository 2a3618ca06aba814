"""Every change is one named step that can be undone. A step never changes or deletes a drawer's text."""

import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import StrEnum

from palazzo.base.errors import InvalidRequest, NotFound
from palazzo.base.messages import Message
from palazzo.editing import journal
from palazzo.store import room_merge, writing
from palazzo.store.connection import Connection
from palazzo.store.database import Store
from palazzo.store.lineage import following
from palazzo.store.parameters import EXACT, exact
from palazzo.store.records import State, drawer_number, not_found, step_number

# A step is as hidden as the most hidden room that it touched.
_IS_VISIBLE = """NOT EXISTS (
    SELECT 1 FROM step_drawers c JOIN drawers d ON d.id = c.drawer_id
    JOIN rooms r ON r.id IN (c.was_room, c.became_room, d.room_id)
    WHERE c.step_id = s.id AND r.wing_id NOT IN (SELECT id FROM visible_wings)
)"""
_PRIVATE_DRAWERS = (
    "SELECT id FROM drawers WHERE room_id IN (SELECT r.id FROM rooms r JOIN wings w ON w.id = wing_id WHERE private)"
)


class StepKind(StrEnum):
    """What a step did. The values are stored in palaces and given to assistants, so they must never change."""

    ADD = "Add drawers"
    UPDATE = "Update a drawer"
    MOVE_DRAWER = "Move a drawer"
    SPLIT_DRAWER = "Split a drawer"
    MERGE_DRAWERS = "Merge drawers"
    ARCHIVE_DRAWERS = "Archive drawers"
    UNARCHIVE_DRAWERS = "Take drawers out of the archive"
    TRASH_DRAWERS = "Move drawers to the trash"
    TRASH = "Move to the trash"
    WRITE_NOTE = "Write a note"
    MOVE_ROOMS = "Move rooms"
    SORT_ROOMS = "Sort rooms by topic"
    RENAME_ROOMS = "Rename rooms"
    PIN_ROOMS = "Pin rooms"
    UNPIN_ROOMS = "Unpin rooms"
    SPLIT_ROOM = "Split a room"
    MERGE_ROOMS = "Merge rooms"
    ARCHIVE_ROOMS = "Archive rooms"
    TRASH_ROOMS = "Move rooms to the trash"
    RESTORE_ROOMS = "Restore rooms"
    HIDE_ROOMS = "Make rooms private"
    SHARE_ROOMS = "Share rooms"
    CREATE_WING = "Make a wing"
    RENAME_WING = "Rename a wing"
    MERGE_WINGS = "Merge wings"
    HIDE_WINGS = "Make wings private"
    SHARE_WINGS = "Share wings"
    REMOVE_WINGS = "Remove wings"
    ADD_FACT = "Add a fact"
    EDIT_FACT = "Edit a fact"
    END_FACTS = "End facts"
    REMOVE_FACTS = "Remove facts"


class WouldExpose(InvalidRequest):
    """Raised until the user has agreed that a change may show private rooms to assistants."""

    def __init__(self) -> None:
        super().__init__(Message("editing.would_expose"))


@dataclass(frozen=True, slots=True)
class Change:
    """What an edit did. Give its `step_id` to `undo` to take it back."""

    step_id: str | None  # None if everything was already as asked.
    name: str  # A `StepKind`.
    drawer_ids: list[str]  # The drawers that now stand for those that were named.
    rooms: int = 0  # How many it changed.
    rooms_left: int = 0  # How many an undo left as they are, because they have been changed since.
    room_id: str | None = None  # The room that a note, a split or a merge made.


class Step:
    """Makes the changes of one step, and records what undo needs."""

    def __init__(self, db: Connection, kind: StepKind, actor: str | None) -> None:
        self._db, self._kind, self._actor = db, kind, actor
        self._number: int | None = None
        self._rooms_to_redate: set[int] = set()
        self._changed_rooms: set[int] = set()

    def number(self) -> int:
        """The step's row id. The row is inserted on first use, so a step that changes nothing is not recorded."""
        if self._number is None:
            sql = (
                "INSERT INTO steps (name, actor, taken_at, drawers, last_drawer)"
                f" VALUES (?, {EXACT}, ?, 0, (SELECT max(id) FROM drawers))"
            )
            self._number = self._db.execute(sql, (self._kind, exact(self._actor), time.time())).lastrowid or 0
        return self._number

    def set_rooms(self, rooms: list[int], **fields: str | int) -> None:
        for field, value in fields.items():
            self._changed_rooms.update(journal.set_rooms(self._db, self.number, rooms, field, value))

    def merge_room(self, room: int, target: int, *, first: bool) -> None:
        room_merge.record_contents(self._db, self.number(), room)
        room_merge.merge(self._db, room, target, first=first)
        journal.record_merge_target(self._db, self.number(), room, 0, target)
        self._changed_rooms.add(room)

    def record_split(self, room: int, former: int) -> None:
        """Record that `room` was split from `former`, into which undo merges it again."""
        journal.record_merge_target(self._db, self.number(), room, former, 0)
        self._changed_rooms.add(room)

    def record_new_drawer(self, drawer: int) -> None:
        self._record_drawer(drawer, (None, None, None))

    def set_drawer(self, drawer: int, *, state: State | None = None, room: int | None = None) -> None:
        """Change a drawer's state or room. One that changes rooms goes to the end of the new one."""
        was = self._db.execute("SELECT room_id, position, state FROM drawers WHERE id = ?", (drawer,)).fetchone()
        place = was[:2] if room is None or room == was[0] else (room, writing.next_position(self._db, room))
        if (now := (*place, state or was[2])) != was:
            writing.update_drawers(self._db, [drawer], room_id=now[0], position=now[1], state=now[2])
            self._rooms_to_redate |= {was[0], place[0]}
            self._record_drawer(drawer, was)

    def change(self, drawers: Iterable[int] = ()) -> Change:
        step_id = None if self._number is None else f"s{self._number}"
        return Change(step_id, self._kind, [f"d{drawer}" for drawer in drawers], len(self._changed_rooms))

    def finish(self) -> None:
        for room in self._rooms_to_redate:
            writing.refresh_dates(self._db, room)
        journal.record_privacy(self._db, self._number)
        count = "SELECT count(*) FROM step_drawers WHERE step_id = ?1"
        self._db.execute(f"UPDATE steps SET drawers = ({count}) WHERE id = ?1", (self._number,))

    def _record_drawer(self, drawer: int, was: tuple[object, ...]) -> None:
        self._db.execute(
            "INSERT INTO step_drawers SELECT ?, id, ?, ?, ?, room_id, state FROM drawers WHERE id = ?"
            " ON CONFLICT DO UPDATE SET became_room = excluded.became_room, became_state = excluded.became_state",
            (self.number(), *was, drawer),
        )


@contextmanager
def open_step(store: Store, kind: StepKind, actor: str | None) -> Iterator[Step]:
    """Open a step, in one transaction. `actor` is an assistant's name, or None for the user."""
    with store.writing() as db:
        step = Step(db, kind, actor)
        yield step
        step.finish()


@contextmanager
def user_step(store: Store, kind: StepKind) -> Iterator[Step]:
    """Open a step of the user's that also records changes to wings. Ask for its `change` after it has closed.

    The forks and subagents of a room that it makes private go with that room.
    """
    with store.writing() as db, open_step(store, kind, None) as step:
        before, private = journal.wing_rows(db), following.private_rooms(db)
        yield step
        for wing, rooms in following.after_change(db, private).items():
            step.set_rooms(rooms, wing_id=wing, placed_by="user")
        journal.record_wings(db, step.number, before)


def undo(store: Store, step_id: str | None = None, *, actor: str | None = None, expose: bool = True) -> Change:
    """Take back a step, by default the actor's latest. An assistant can undo only its own, and the user anyone's.

    Without `expose`, it refuses to take anything out of privacy, even what the step itself made private.
    """
    with store.writing() as db:
        hidden = set() if expose else set(store.rows(_PRIVATE_DRAWERS))
        number, name, count = _undoable(store, step_id, actor)
        rows = store.rows(
            "SELECT drawer_id, was_room, was_position, was_state, became_room, room_id = became_room"
            " AND state = became_state FROM step_drawers JOIN drawers d ON d.id = drawer_id WHERE step_id = ?",
            number,
        )
        if len(rows) < count or any(state and room is None for _, room, _, state, _, _ in rows):
            raise InvalidRequest(Message("editing.step_partly_erased", step=f"s{number}"))
        if not all(untouched for *_, untouched in rows):
            raise journal.ChangedSince(Message("editing.drawers_changed_since", step=f"s{number}"))
        state_if_new = "trashed" if name == StepKind.ADD else "replaced"
        for drawer, room, position, state, present_room, _ in rows:
            place = {} if room in (None, present_room) else {"room_id": room, "position": position}
            writing.update_drawers(db, [drawer], state=state or state_if_new, **place)
        for room in {room for row in rows for room in (row[1], row[4]) if room}:
            writing.refresh_dates(db, room)
        rooms = journal.revert(db, number)
        if hidden and not hidden <= set(store.rows(_PRIVATE_DRAWERS)):
            raise WouldExpose
        db.execute("UPDATE steps SET undone_at = ? WHERE id = ?", (time.time(), number))
    return Change(f"s{number}", name, [f"d{drawer}" for drawer, _, _, state, _, _ in rows if state], *rooms)


def current_drawers(store: Store, drawer_id: str, *, same_extent: bool = False) -> list[int]:
    """The numbers of the drawers that now hold this id's text: itself, or those that replaced it.

    With `same_extent` only updates are followed, since a split or a merge leaves less or more text than was meant.
    """
    pending, found, resized = [drawer_number(drawer_id)], [], False
    with store.reading():
        while pending:
            drawer = pending.pop()
            successors = store.rows(
                "SELECT new.drawer_id, s.name FROM step_drawers c JOIN steps s ON s.id = c.step_id"
                " JOIN step_drawers new ON new.step_id = s.id AND (new.was_state IS NULL) != (c.was_state IS NULL)"
                " JOIN drawers d ON d.id = c.drawer_id AND d.state = 'replaced' WHERE c.drawer_id = ?"
                " AND iif(s.undone_at IS NULL, c.became_state = 'replaced', c.was_state IS NULL) ORDER BY 1 DESC",
                drawer,
            )
            pending += [successor for successor, _ in successors]
            resized |= any(name != StepKind.UPDATE for _, name in successors)
            if not successors and drawer not in found and _is_in_use(store, drawer):
                found.append(drawer)
    if not found:
        raise not_found("drawer", drawer_id)
    if same_extent and resized:
        now = ", ".join(f"d{drawer}" for drawer in found)
        raise InvalidRequest(Message("editing.drawer_resized", drawer=drawer_id, successors=now))
    return found


def _is_in_use(store: Store, drawer: int) -> bool:
    return bool(store.value("SELECT 1 FROM reachable_drawers WHERE id = ? AND state IN ('active', 'archived')", drawer))


def _undoable(store: Store, step_id: str | None, actor: str | None) -> tuple[int, str, int]:
    conditions: dict[str, object] = {} if step_id is None else {"id = ?": step_number(step_id)}
    if step_id is None or actor is not None:
        conditions[f"actor IS {EXACT}"] = exact(actor)
    where = " AND ".join(["undone_at IS NULL", _IS_VISIBLE, *conditions])
    sql = f"SELECT id, name, drawers FROM steps s WHERE {where} ORDER BY id DESC LIMIT 1"
    for number, name, count in store.rows(sql, *conditions.values()):
        return number, name, count
    raise NotFound(Message("editing.no_such_step"))
