"""Every change is one named step that can be undone. A step never changes or deletes a drawer's text."""

import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from palazzo.base.errors import InvalidRequest, NotFound
from palazzo.editing import journal
from palazzo.store import room_merge, writing
from palazzo.store.connection import Connection
from palazzo.store.database import EXACT, Store, exact
from palazzo.store.records import State, drawer_number, not_found, step_number

ADD = "Add drawers"
UPDATE = "Update a drawer"

# A step is as hidden as the most hidden room that it touched.
_IS_VISIBLE = """NOT EXISTS (
    SELECT 1 FROM step_drawers c JOIN drawers d ON d.id = c.drawer_id
    JOIN rooms r ON r.id IN (c.was_room, c.became_room, d.room_id)
    WHERE c.step_id = s.id AND r.wing_id NOT IN (SELECT id FROM visible_wings)
)"""
_PRIVATE_DRAWERS = (
    "SELECT id FROM drawers WHERE room_id IN (SELECT r.id FROM rooms r JOIN wings w ON w.id = wing_id WHERE private)"
)


class WouldExpose(InvalidRequest):
    """The user has not yet agreed to show private rooms to assistants."""

    def __init__(self) -> None:
        super().__init__("That would let assistants read rooms of a private wing.", "Nothing was changed.")


@dataclass(frozen=True, slots=True)
class Change:
    step_id: str | None  # None if everything was already as asked.
    name: str
    drawer_ids: list[str]  # The drawers that now stand for those that were named.
    rooms: int = 0  # How many it changed.
    rooms_left: int = 0  # How many an undo left as they are, because they have been changed since.
    room_id: str | None = None  # The room that a note, a split or a merge made.


class Step:
    def __init__(self, db: Connection, name: str, actor: str | None) -> None:
        self._db, self._name, self._actor = db, name, actor
        self._number: int | None = None
        self._rooms: set[int] = set()
        self._changed_rooms: set[int] = set()

    def number(self) -> int:
        """A step is recorded only once it changes something."""
        if self._number is None:
            sql = (
                "INSERT INTO steps (name, actor, taken_at, drawers, last_drawer)"
                f" VALUES (?, {EXACT}, ?, 0, (SELECT max(id) FROM drawers))"
            )
            self._number = self._db.execute(sql, (self._name, exact(self._actor), time.time())).lastrowid or 0
        return self._number

    def set_rooms(self, rooms: list[int], **fields: str | int) -> None:
        for field, value in fields.items():
            self._changed_rooms.update(journal.set_rooms(self._db, self.number, rooms, field, value))

    def merge_room(self, room: int, target: int, *, first: bool) -> None:
        room_merge.record_contents(self._db, self.number(), room)
        room_merge.merge(self._db, room, target, first=first)
        journal.note_target(self._db, self.number(), room, 0, target)
        self._changed_rooms.add(room)

    def parted(self, room: int, former: int) -> None:
        """Undo merges the new room into the one that it came from."""
        journal.note_target(self._db, self.number(), room, former, 0)
        self._changed_rooms.add(room)

    def made(self, drawer: int) -> None:
        self._note(drawer, (None, None, None))

    def put(self, drawer: int, *, state: State | None = None, room: int | None = None) -> None:
        """A drawer that changes rooms goes to the end of the new one."""
        was = self._db.execute("SELECT room_id, position, state FROM drawers WHERE id = ?", (drawer,)).fetchone()
        place = was[:2] if room is None or room == was[0] else (room, writing.next_position(self._db, room))
        if (now := (*place, state or was[2])) != was:
            writing.update_drawers(self._db, [drawer], room_id=now[0], position=now[1], state=now[2])
            self._rooms |= {was[0], place[0]}
            self._note(drawer, was)

    def change(self, drawers: Iterable[int] = ()) -> Change:
        step_id = None if self._number is None else f"s{self._number}"
        return Change(step_id, self._name, [f"d{drawer}" for drawer in drawers], len(self._changed_rooms))

    def finish(self) -> None:
        for room in self._rooms:
            writing.refresh_dates(self._db, room)
        journal.note_privacy(self._db, self._number)
        count = "SELECT count(*) FROM step_drawers WHERE step_id = ?1"
        self._db.execute(f"UPDATE steps SET drawers = ({count}) WHERE id = ?1", (self._number,))

    def _note(self, drawer: int, was: tuple[object, ...]) -> None:
        self._db.execute(
            "INSERT INTO step_drawers SELECT ?, id, ?, ?, ?, room_id, state FROM drawers WHERE id = ?"
            " ON CONFLICT DO UPDATE SET became_room = excluded.became_room, became_state = excluded.became_state",
            (self.number(), *was, drawer),
        )


@contextmanager
def taking(store: Store, name: str, actor: str | None) -> Iterator[Step]:
    """One transaction. `actor` is an assistant's name, or None for the user."""
    with store.writing() as db:
        step = Step(db, name, actor)
        yield step
        step.finish()


@contextmanager
def rearranging(store: Store, name: str) -> Iterator[Step]:
    """A step of the user's that also records whatever happens to wings in it. Ask for its `change` afterwards."""
    with store.writing() as db, taking(store, name, None) as step:
        before = journal.wing_rows(db)
        yield step
        journal.note_wings(db, step.number, before)


def undo(store: Store, step_id: str | None = None, *, actor: str | None = None, expose: bool = True) -> Change:
    """Without an id, the actor's latest step. An assistant can undo only its own, and the user anyone's.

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
            raise InvalidRequest(f"Step s{number} cannot be undone, because a part of it has since been removed.")
        if not all(untouched for *_, untouched in rows):
            raise InvalidRequest(f"The drawers of step s{number} have changed since.", "Undo the later steps first.")
        unmade = "trashed" if name == ADD else "replaced"
        for drawer, room, position, state, present_room, _ in rows:
            place = {} if room in (None, present_room) else {"room_id": room, "position": position}
            writing.update_drawers(db, [drawer], state=state or unmade, **place)
        for room in {room for row in rows for room in (row[1], row[4]) if room}:
            writing.refresh_dates(db, room)
        rooms = journal.take_back(db, number)
        if hidden and not hidden <= set(store.rows(_PRIVATE_DRAWERS)):
            raise WouldExpose
        db.execute("UPDATE steps SET undone_at = ? WHERE id = ?", (time.time(), number))
    return Change(f"s{number}", name, [f"d{drawer}" for drawer, _, _, state, _, _ in rows if state], *rooms)


def standing_for(store: Store, drawer_id: str, *, same_extent: bool = False) -> list[int]:
    """The drawers that hold what this id once named: itself, or what took its place.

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
            resized |= any(name != UPDATE for _, name in successors)
            if not successors and drawer not in found and _is_in_use(store, drawer):
                found.append(drawer)
    if not found:
        raise not_found("drawer", drawer_id)
    if same_extent and resized:
        now = ", ".join(f"d{drawer}" for drawer in found)
        raise InvalidRequest(f"Drawer {drawer_id} was split or merged.", f"Its text is now in: {now}.")
    return found


def _is_in_use(store: Store, drawer: int) -> bool:
    return bool(store.value("SELECT 1 FROM reachable_drawers WHERE id = ? AND state IN ('active', 'archived')", drawer))


def _undoable(store: Store, step_id: str | None, actor: str | None) -> tuple[int, str, int]:
    select = f"SELECT id, name, drawers FROM steps s WHERE undone_at IS NULL AND {_IS_VISIBLE}"
    if step_id is None:
        rows = store.rows(f"{select} AND actor IS {EXACT} ORDER BY id DESC LIMIT 1", exact(actor))
    elif actor is None:
        rows = store.rows(f"{select} AND id = ?", step_number(step_id))
    else:
        rows = store.rows(f"{select} AND id = ? AND actor = {EXACT}", step_number(step_id), exact(actor))
    if not rows:
        raise NotFound("There is no such step to undo.", "It may be undone already, or someone else's.")
    number, name, count = rows[0]
    return number, name, count
