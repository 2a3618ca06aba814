"""Making, renaming, merging, hiding and removing wings. Each call is one step of the user's."""

from collections.abc import Sequence

from palazzo.base.errors import InvalidRequest
from palazzo.editing import named_places
from palazzo.editing.named_places import wing_number
from palazzo.editing.steps import Change, WouldExpose, rearranging
from palazzo.store import former_wings, regrouping, writing
from palazzo.store.database import LISTED, Store, id_list
from palazzo.store.records import not_found


def create(store: Store, name: str, *, private: bool = False) -> Change:
    with store.writing() as db, rearranging(store, "Make a wing") as step:
        writing.insert_wing(db, _free(store, name), private=private)
    return step.change()


def rename(store: Store, wing: str, name: str) -> Change:
    with store.writing() as db, rearranging(store, "Rename a wing") as step:
        [(number, old)] = _known(store, [wing]).items()
        if (name := _free(store, name, number)) != old:
            writing.update_wing(db, number, name=name, alias=None)
            former_wings.lead_to(db, old, number)
    return step.change()


def merge(store: Store, wings: Sequence[str], into: str, *, expose: bool = False) -> Change:
    """Their rooms, and whatever is filed under their names from now on, go to `into`.

    Set `expose` only once the user has been told of the wings that `exposed_by` names.
    """
    with store.writing() as db, rearranging(store, "Merge wings") as step:
        [target] = _known(store, [into])
        if not expose and exposed_by(store, wings, into):
            raise WouldExpose
        for number, name in _known(store, wings).items():
            if number != target:
                rooms = [room for (room,) in store.rows("SELECT id FROM rooms WHERE wing_id = ?", number)]
                step.set_rooms(rooms, wing_id=target, placed_by="user")
                db.execute("UPDATE former_wings SET wing_id = ? WHERE wing_id = ?", (target, number))
                former_wings.lead_to(db, name, target)
                writing.delete_empty_wings(db, [number])
    return step.change()


def exposed_by(store: Store, wings: Sequence[str], into: str) -> list[str]:
    """Those of these wings that are private, unless `into` is too."""
    with store.reading():
        rows = store.rows(
            f"SELECT name FROM wings WHERE id IN {LISTED} AND private > (SELECT private FROM wings WHERE id = ?)",
            id_list(_known(store, wings)),
            *_known(store, [into]),
        )
    return [name for (name,) in rows]


def set_private(store: Store, wings: Sequence[str], private: bool) -> Change:
    with rearranging(store, "Make wings private" if private else "Share wings") as step:
        for wing in wings:
            named_places.set_private(store, wing, private)
    return step.change()


def remove(store: Store, wings: Sequence[str]) -> Change:
    """Only empty ones. If an import makes a private one again, it is private again."""
    with store.writing() as db, rearranging(store, "Remove wings") as step:
        for number, name in _known(store, wings).items():
            for (room,) in store.rows("SELECT id FROM rooms WHERE wing_id = ? AND merged_into", number):
                target_wing = store.value("SELECT wing_id FROM rooms WHERE id = ?", regrouping.holder(db, room))
                step.set_rooms([room], wing_id=target_wing)
            if store.value("SELECT 1 FROM rooms WHERE wing_id = ?", number):
                cause = f"The wing “{name}” still has rooms, perhaps in the archive or the trash."
                raise InvalidRequest(cause, "Merge it into another wing instead.")
            db.execute(
                "INSERT OR IGNORE INTO former_wings SELECT name, id, 1 FROM wings WHERE id = ? AND private", (number,)
            )
            writing.delete_empty_wings(db, [number])
        db.execute("DELETE FROM former_wings WHERE wing_id IS NULL AND NOT private")
    return step.change()


def _known(store: Store, wings: Sequence[str]) -> dict[int, str]:
    known = {}
    for wing in wings:
        if (number := wing_number(store, wing)) is None:
            raise not_found("wing", wing)
        known[number] = store.value("SELECT name FROM wings WHERE id = ?", number)
    return known


def _free(store: Store, name: str, own: int | None = None) -> str:
    name = writing.checked_name(name, "wing")
    if wing_number(store, name) not in (None, own):
        raise InvalidRequest(f"There is already a wing called “{name}”.", "Choose another name, or merge the two.")
    return name
