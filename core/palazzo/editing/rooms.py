"""Moving, renaming, pinning, splitting, merging and archiving whole rooms. Each call is one step of the user's."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Literal

from palazzo.base.errors import InvalidRequest
from palazzo.base.messages import Message
from palazzo.editing.named_places import wing_number
from palazzo.editing.steps import Change, StepKind, WouldExpose, user_step
from palazzo.store import browsing, former_wings, origins, room_merge, writing
from palazzo.store.database import Store
from palazzo.store.parameters import LISTED, id_list
from palazzo.store.records import drawer_number, not_found, room_number

RoomState = Literal["active", "archived", "trashed"]

_STATE_STEPS = {"active": StepKind.RESTORE_ROOMS, "archived": StepKind.ARCHIVE_ROOMS, "trashed": StepKind.TRASH_ROOMS}


def move(store: Store, room_ids: Sequence[str], wing: str, *, expose: bool = False, private: bool = False) -> Change:
    """Move rooms to a wing. One that does not exist is made: private if a private room goes into it, or with `private`.

    Set `expose` only once the user has been told what `exposed_by` counts.
    """
    with store.writing() as db, user_step(store, StepKind.MOVE_ROOMS) as step:
        numbers = room_numbers(store, room_ids)
        if not expose and exposed_by(store, room_ids, wing):
            raise WouldExpose
        private = private or bool(_private_rooms(store, numbers))
        number = wing_number(store, wing) or writing.insert_wing(db, wing, private=private)
        step.set_rooms(numbers, wing_id=number, placed_by="user")
    return step.change()


def exposed_by(store: Store, room_ids: Sequence[str], wing: str) -> int:
    """How many of these rooms assistants cannot read now, and could in that wing."""
    with store.reading():
        is_open = store.value("SELECT NOT private FROM wings WHERE id = ?", wing_number(store, wing))
        return len(_private_rooms(store, room_numbers(store, room_ids))) if is_open else 0


def sort_into(store: Store, rooms_by_wing: Mapping[str, Sequence[str]], *, private: Collection[str] = ()) -> Change:
    """Move rooms to their topics' wings, except those that the user placed, that are private, or that are gone.

    Wings are made as needed, and a name that a wing had before leads to that wing. Those named in `private` are hidden.
    """
    with store.writing() as db, user_step(store, StepKind.SORT_ROOMS) as step:
        for wing, room_ids in rooms_by_wing.items():
            movable = store.rows(
                "SELECT r.id FROM rooms r JOIN wings w ON w.id = wing_id"
                f" WHERE r.id IN {LISTED} AND placed_by != 'user' AND NOT w.private AND merged_into IS NULL",
                id_list(map(room_number, room_ids)),
            )
            if movable:
                number = wing_number(store, wing) or former_wings.successor(store, wing.strip())
                number = number or writing.insert_wing(db, wing)
                if wing in private:
                    writing.update_wing(db, number, private=True, alias=None)
                step.set_rooms([room for (room,) in movable], wing_id=number, placed_by="topics")
    return step.change()


def set_state(store: Store, room_ids: Sequence[str], state: RoomState) -> Change:
    """Archive, trash or restore rooms. Their drawers keep their own states."""
    return _set(store, _STATE_STEPS[state], room_ids, state=state)


def restore(store: Store, room_ids: Sequence[str], drawer_ids: Sequence[str] = ()) -> Change:
    """Bring rooms and single drawers back from the archive or the trash."""
    with user_step(store, StepKind.RESTORE_ROOMS) as step:
        step.set_rooms(room_numbers(store, room_ids), state="active")
        for drawer in (browsing.drawer(store, one) for one in drawer_ids):
            if drawer.state in ("archived", "trashed"):
                step.set_drawer(drawer_number(drawer.drawer_id), state="active")
    return step.change(map(drawer_number, drawer_ids))


def pin(store: Store, room_ids: Sequence[str], pinned: bool = True) -> Change:
    """Pin rooms, or unpin them."""
    return _set(store, StepKind.PIN_ROOMS if pinned else StepKind.UNPIN_ROOMS, room_ids, pinned=int(pinned))


def rename(store: Store, titles: Mapping[str, str]) -> Change:
    """Give rooms new titles, by room id. Later imports no longer change these titles."""
    with user_step(store, StepKind.RENAME_ROOMS) as step:
        for room_id, title in titles.items():
            step.set_rooms(room_numbers(store, [room_id]), title=writing.checked_name(title, "room"))
    return step.change()


def split(store: Store, drawer_id: str, title: str | None = None) -> Change:
    """Move this drawer's message and all after it to a new room of the same wing."""
    with store.writing() as db, user_step(store, StepKind.SPLIT_ROOM) as step:
        old = browsing.room(store, browsing.drawer(store, drawer_id).room_id)
        room = room_number(old.room_id)
        start = store.value(
            "SELECT min(d.position) FROM drawers d JOIN drawers chosen USING (room_id) WHERE chosen.id = ?1"
            " AND substr(d.origin, 1, ?2) = substr(chosen.origin, 1, ?2)",
            drawer_number(drawer_id),
            origins.MESSAGE_LENGTH,
        )
        if not store.value(
            "SELECT 1 FROM drawers WHERE room_id = ? AND position < ? AND state = 'active'", room, start
        ):
            raise InvalidRequest(Message("editing.split_at_start"))
        new = writing.insert_room(
            db,
            origin=origins.fresh_origin(origins.ROOM_LENGTH),
            source=old.source,
            wing=wing_number(store, old.wing) or 0,
            title=writing.checked_name(old.title if title is None else title, "room"),
            conversation_id=old.conversation_id,
            source_file=old.source_file,
            state=old.state,
        )
        writing.update_rooms(db, [new], placed_by=store.value("SELECT placed_by FROM rooms WHERE id = ?", room))
        writing.move_drawers(db, room, new, start=start)
        room_merge.finish_split(db, room, new)
        step.record_split(new, room)
    return replace(step.change(), room_id=f"r{new}")


def merge(store: Store, room_ids: Sequence[str], into: str, *, expose: bool = False) -> Change:
    """Join rooms, each whole, the earliest first. `into` keeps its title and wing. `expose` is as in `move`."""
    with user_step(store, StepKind.MERGE_ROOMS) as step:
        numbers, target = room_numbers(store, [*room_ids, into]), room_number(into)
        rows = store.rows(f"SELECT id, state FROM rooms WHERE id IN {LISTED} ORDER BY started_at, id", id_list(numbers))
        if len(rows) < 2:
            raise InvalidRequest(Message("editing.too_few_rooms"))
        if len({state for _, state in rows}) > 1:
            raise InvalidRequest(Message("editing.rooms_differ"))
        if not expose and exposed_by(store, room_ids, browsing.room(store, into).wing):
            raise WouldExpose
        order = [room for room, _ in rows]
        place = order.index(target)
        for room in reversed(order[:place]):
            step.merge_room(room, target, first=True)
        for room in order[place + 1 :]:
            step.merge_room(room, target, first=False)
    return replace(step.change(), room_id=into)


def _set(store: Store, kind: StepKind, room_ids: Sequence[str], **fields: str | int) -> Change:
    with user_step(store, kind) as step:
        step.set_rooms(room_numbers(store, room_ids), **fields)
    return step.change()


def room_numbers(store: Store, room_ids: Sequence[str]) -> list[int]:
    """The rooms' row ids, in order. Raises `NotFound` if one does not exist."""
    numbers = set(map(room_number, room_ids))
    known = {room for (room,) in store.rows(f"SELECT id FROM reachable_rooms WHERE id IN {LISTED}", id_list(numbers))}
    if missing := numbers - known:
        raise not_found("room", f"r{min(missing)}")
    return sorted(numbers)


def _private_rooms(store: Store, numbers: list[int]) -> list[tuple[int]]:
    sql = f"SELECT r.id FROM rooms r JOIN wings w ON w.id = wing_id WHERE r.id IN {LISTED} AND w.private"
    return store.rows(sql, id_list(numbers))
