"""Moving, renaming, pinning, splitting, merging and putting away whole rooms. Each call is one step of the user's."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Literal

from palazzo.base.errors import InvalidRequest
from palazzo.editing.named_places import wing_number
from palazzo.editing.steps import Change, WouldExpose, rearranging
from palazzo.store import browsing, former_wings, origins, room_merge, writing
from palazzo.store.database import Store, id_list
from palazzo.store.records import drawer_number, not_found, room_number

RoomState = Literal["active", "archived", "trashed"]

_LISTED = "r.id IN (SELECT value FROM json_each(?))"
_STATE_STEPS = {"active": "Restore rooms", "archived": "Archive rooms", "trashed": "Move rooms to the trash"}


def move(store: Store, room_ids: Sequence[str], wing: str, *, expose: bool = False) -> Change:
    """The user's own choice. A wing that does not exist is made, and is private if a private room goes into it.

    Set `expose` only once the user has been told what `exposed_by` counts.
    """
    with store.writing() as db, rearranging(store, "Move rooms") as step:
        numbers = _numbers(store, room_ids)
        if not expose and exposed_by(store, room_ids, wing):
            raise WouldExpose
        number = wing_number(store, wing) or writing.insert_wing(db, wing, private=bool(_private(store, numbers)))
        step.set_rooms(numbers, wing_id=number, placed_by="user")
    return step.change()


def exposed_by(store: Store, room_ids: Sequence[str], wing: str) -> int:
    """How many of these rooms assistants cannot read now, and could in that wing."""
    with store.reading():
        is_open = store.value("SELECT NOT private FROM wings WHERE id = ?", wing_number(store, wing))
        return len(_private(store, _numbers(store, room_ids))) if is_open else 0


def sort_into(store: Store, rooms_by_wing: Mapping[str, Sequence[str]]) -> Change:
    """Sorting by topic. It leaves alone rooms that the user placed, that are private, or that are gone.

    Wings are made as needed, and a name that a wing had before leads to that wing.
    """
    with store.writing() as db, rearranging(store, "Sort rooms by topic") as step:
        for wing, room_ids in rooms_by_wing.items():
            free = store.rows(
                "SELECT r.id FROM rooms r JOIN wings w ON w.id = wing_id"
                f" WHERE {_LISTED} AND placed_by != 'user' AND NOT w.private AND merged_into IS NULL",
                id_list(map(room_number, room_ids)),
            )
            if free:
                number = (
                    wing_number(store, wing)
                    or former_wings.successor(store, wing.strip())
                    or writing.insert_wing(db, wing)
                )
                step.set_rooms([room for (room,) in free], wing_id=number, placed_by="topics")
    return step.change()


def set_state(store: Store, room_ids: Sequence[str], state: RoomState) -> Change:
    """The states of their drawers are kept."""
    return _set(store, _STATE_STEPS[state], room_ids, state=state)


def restore(store: Store, room_ids: Sequence[str], drawer_ids: Sequence[str] = ()) -> Change:
    """Rooms and single drawers, out of the archive or the trash."""
    with rearranging(store, _STATE_STEPS["active"]) as step:
        step.set_rooms(_numbers(store, room_ids), state="active")
        for drawer in (browsing.drawer(store, one) for one in drawer_ids):
            if drawer.state in ("archived", "trashed"):
                step.put(drawer_number(drawer.drawer_id), state="active")
    return step.change(map(drawer_number, drawer_ids))


def pin(store: Store, room_ids: Sequence[str], pinned: bool = True) -> Change:
    return _set(store, "Pin rooms" if pinned else "Unpin rooms", room_ids, pinned=int(pinned))


def rename(store: Store, titles: Mapping[str, str]) -> Change:
    """By room id. Later titles from the source no longer apply."""
    with rearranging(store, "Rename rooms") as step:
        for room_id, title in titles.items():
            step.set_rooms(_numbers(store, [room_id]), title=writing.checked_name(title, "room"))
    return step.change()


def split(store: Store, drawer_id: str, title: str | None = None) -> Change:
    """This drawer's message and all after it become a new room of the same wing."""
    with store.writing() as db, rearranging(store, "Split a room") as step:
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
            raise InvalidRequest("Nothing comes before that message.", "Split at a later one.")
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
        step.parted(new, room)
    return replace(step.change(), room_id=f"r{new}")


def merge(store: Store, room_ids: Sequence[str], into: str, *, expose: bool = False) -> Change:
    """`into` keeps its title and wing, and holds them all, each whole, the earliest first. `expose` is as in `move`."""
    with rearranging(store, "Merge rooms") as step:
        numbers, target = _numbers(store, [*room_ids, into]), room_number(into)
        rows = store.rows(f"SELECT id, state FROM rooms r WHERE {_LISTED} ORDER BY started_at, id", id_list(numbers))
        if len(rows) < 2:
            raise InvalidRequest("A merge needs two or more different rooms.")
        if len({state for _, state in rows}) > 1:
            raise InvalidRequest("Only some of these rooms are in the archive or the trash.", "Bring them back first.")
        if not expose and exposed_by(store, room_ids, browsing.room(store, into).wing):
            raise WouldExpose
        order = [room for room, _ in rows]
        place = order.index(target)
        for room in reversed(order[:place]):
            step.merge_room(room, target, first=True)
        for room in order[place + 1 :]:
            step.merge_room(room, target, first=False)
    return replace(step.change(), room_id=into)


def _set(store: Store, name: str, room_ids: Sequence[str], **fields: str | int) -> Change:
    with rearranging(store, name) as step:
        step.set_rooms(_numbers(store, room_ids), **fields)
    return step.change()


def _numbers(store: Store, room_ids: Sequence[str]) -> list[int]:
    numbers = set(map(room_number, room_ids))
    known = {room for (room,) in store.rows(f"SELECT id FROM reachable_rooms r WHERE {_LISTED}", id_list(numbers))}
    if missing := numbers - known:
        raise not_found("room", f"r{min(missing)}")
    return sorted(numbers)


def _private(store: Store, numbers: list[int]) -> list[tuple[int]]:
    sql = f"SELECT r.id FROM rooms r JOIN wings w ON w.id = wing_id WHERE {_LISTED} AND w.private"
    return store.rows(sql, id_list(numbers))
