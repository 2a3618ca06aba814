"""Keeping new rooms from assistants until it is known whether they belong to a private topic.

They wait in a private wing of their own, where the user sees them and can move them out.
"""

import time
from collections.abc import Iterable

from palazzo.base import folders
from palazzo.indexing import models_folder
from palazzo.knowledge.topics.unsorted import topic_settings, unsorted_rooms
from palazzo.store import writing
from palazzo.store.connection import Connection
from palazzo.store.database import Store
from palazzo.store.lineage.following import private_wing_named
from palazzo.store.parameters import LISTED, id_list

WING = "Waiting to be sorted"
WAITING = "waiting"  # A held room's `placed_by`.
# How long a room waits while no model is installed that could judge it.
MOST_DAYS = 7

_HELD = f"SELECT id FROM rooms WHERE placed_by = '{WAITING}'"
_PRIVATE_TOPIC = (
    "SELECT 1 FROM wings w CROSS JOIN rooms r ON w.id = wing_id"
    " WHERE w.private AND placed_by = 'topics' AND state = 'active' LIMIT 1"
)


def held_rooms(store: Store) -> list[int]:
    """The rooms that wait, other than those in the trash or the archive."""
    return [room for (room,) in store.rows(f"{_HELD} AND id IN (SELECT id FROM visible_rooms)")]


def has_private_topic(db: Connection) -> bool:
    return db.execute(_PRIVATE_TOPIC).fetchone() is not None


def update(store: Store, after: int = 0) -> list[int]:
    """Hold the unjudged rooms after this id, and release those that have nothing to wait for. Returns the first."""
    if not any(_due(store, after)):
        return []
    with store.writing() as db:
        to_hold, to_release = _due(store, after)
        release(store, to_release)
        if to_hold:
            writing.update_rooms(db, to_hold, wing_id=private_wing_named(db, WING), placed_by=WAITING)
    return to_hold


def release(store: Store, rooms: Iterable[int]) -> set[int]:
    """Put those of the rooms that wait back in their sources' wings, and return them."""
    with store.writing() as db:
        sql = f"SELECT id, source, wing_id, regrouped FROM rooms WHERE placed_by = '{WAITING}' AND id IN {LISTED}"
        rows = db.execute(sql, (id_list(rooms),)).fetchall()
        for room, source, _, regrouped in rows:
            if regrouped:  # The user may have merged a private room into it.
                writing.update_rooms(db, [room], placed_by="user")
            else:
                writing.update_rooms(db, [room], wing_id=writing.ensure_wing(db, source), placed_by="import")
        writing.delete_empty_wings(db, {wing for _, _, wing, _ in rows})
    return {room for room, *_ in rows}


def _due(store: Store, after: int) -> tuple[list[int], list[int]]:
    """The rooms to hold, and those to release."""
    with store.reading():
        settings = topic_settings(store)
        if not settings.judged_up_to:
            return [], []
        held = [room for (room,) in store.rows(_HELD)]
        if not (settings.sort_new_rooms and store.value(_PRIVATE_TOPIC)):
            return [], held
        unjudged = unsorted_rooms(store, max(after, settings.judged_up_to))
        overdue = _overdue(store, [*held, *unjudged])
    return [room for room in unjudged if room not in overdue], [room for room in held if room in overdue]


def _overdue(store: Store, rooms: list[int]) -> set[int]:
    rows = store.rows(
        f"SELECT r.id FROM rooms r JOIN imports i ON i.id = import_id WHERE r.id IN {LISTED} AND i.started_at < ?",
        id_list(rooms),
        time.time() - MOST_DAYS * 86400,
    )
    if not rows or models_folder.has_model(store, folders.models_folder()):
        return set()
    return {room for (room,) in rows}
