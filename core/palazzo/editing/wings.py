"""Making, renaming, merging, hiding and removing wings. Each call is one step of the user's."""

from collections.abc import Sequence

from palazzo.base.errors import InvalidRequest
from palazzo.base.messages import Message
from palazzo.editing import named_places
from palazzo.editing.named_places import wing_number
from palazzo.editing.steps import Change, StepKind, WouldExpose, user_step
from palazzo.store import former_wings, regrouping, writing
from palazzo.store.database import Store
from palazzo.store.parameters import LISTED, id_list
from palazzo.store.records import not_found


def create(store: Store, name: str, *, private: bool = False) -> Change:
    """Make an empty wing. Assistants cannot see a private one."""
    with store.writing() as db, user_step(store, StepKind.CREATE_WING) as step:
        writing.insert_wing(db, _unused_name(store, name), private=private)
    return step.change()


def rename(store: Store, wing: str, name: str, *, private: bool = False) -> Change:
    """Rename a wing, and with `private` hide it too. What is filed under its old name still goes to it."""
    with store.writing() as db, user_step(store, StepKind.RENAME_WING) as step:
        [(number, old)] = _names_by_number(store, [wing]).items()
        if (name := _unused_name(store, name, number)) != old:
            writing.update_wing(db, number, name=name, alias=None)
            former_wings.lead_to(db, old, number)
        if private:
            named_places.set_private(store, name, True)
    return step.change()


def merge(store: Store, wings: Sequence[str], into: str, *, expose: bool = False) -> Change:
    """Merge wings: their rooms, and whatever is filed under their names from now on, go to `into`.

    Set `expose` only once the user has been told of the wings that `exposed_by` names.
    """
    with store.writing() as db, user_step(store, StepKind.MERGE_WINGS) as step:
        [target] = _names_by_number(store, [into])
        if not expose and exposed_by(store, wings, into):
            raise WouldExpose
        for number, name in _names_by_number(store, wings).items():
            if number != target:
                rooms = [room for (room,) in store.rows("SELECT id FROM rooms WHERE wing_id = ?", number)]
                step.set_rooms(rooms, wing_id=target, placed_by="user")
                db.execute("UPDATE former_wings SET wing_id = ? WHERE wing_id = ?", (target, number))
                former_wings.lead_to(db, name, target)
                writing.delete_empty_wings(db, [number])
    return step.change()


def exposed_by(store: Store, wings: Sequence[str], into: str) -> list[str]:
    """The private wings that a merge into `into` would show to assistants."""
    with store.reading():
        rows = store.rows(
            f"SELECT name FROM wings WHERE id IN {LISTED} AND private > (SELECT private FROM wings WHERE id = ?)",
            id_list(_names_by_number(store, wings)),
            *_names_by_number(store, [into]),
        )
    return [name for (name,) in rows]


def set_private(store: Store, wings: Sequence[str], private: bool) -> Change:
    """Hide wings from assistants and remote services, or show them again."""
    with user_step(store, StepKind.HIDE_WINGS if private else StepKind.SHARE_WINGS) as step:
        for wing in wings:
            named_places.set_private(store, wing, private)
    return step.change()


def private_names(store: Store) -> set[str]:
    return {name for (name,) in store.rows("SELECT name FROM visible_wings WHERE private")}


def remove(store: Store, wings: Sequence[str]) -> Change:
    """Remove empty wings. If an import makes a private one again, it is private again."""
    with store.writing() as db, user_step(store, StepKind.REMOVE_WINGS) as step:
        for number, name in _names_by_number(store, wings).items():
            for (room,) in store.rows("SELECT id FROM rooms WHERE wing_id = ? AND merged_into", number):
                target_wing = store.value("SELECT wing_id FROM rooms WHERE id = ?", regrouping.merged_into(db, room))
                step.set_rooms([room], wing_id=target_wing)
            if store.value("SELECT 1 FROM rooms WHERE wing_id = ?", number):
                raise InvalidRequest(Message("editing.wing_not_empty", name=name))
            db.execute(
                "INSERT OR IGNORE INTO former_wings SELECT name, id, 1 FROM wings WHERE id = ? AND private", (number,)
            )
            writing.delete_empty_wings(db, [number])
        db.execute("DELETE FROM former_wings WHERE wing_id IS NULL AND NOT private")
    return step.change()


def _names_by_number(store: Store, wings: Sequence[str]) -> dict[int, str]:
    known = {}
    for wing in wings:
        if (number := wing_number(store, wing)) is None:
            raise not_found("wing", wing)
        known[number] = store.value("SELECT name FROM wings WHERE id = ?", number)
    return known


def _unused_name(store: Store, name: str, own: int | None = None) -> str:
    name = writing.checked_name(name, "wing")
    if wing_number(store, name) not in (None, own):
        raise InvalidRequest(Message("editing.wing_exists", name=name))
    return name
