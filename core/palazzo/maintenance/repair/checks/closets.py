"""Cached closets against their rooms. One that is dropped is made again when it is next asked for."""

import msgspec

from palazzo.base.messages import Message
from palazzo.knowledge.closets.cache import fresh_gist
from palazzo.knowledge.closets.gist import RULES
from palazzo.store.database import Store


def faults(store: Store) -> str:
    stale = len(_stale(store))
    return Message("repair.stale_closets", closets=Message("count.closets", count=stale)) if stale else ""


def repair(store: Store) -> None:
    stale = _stale(store)
    with store.writing() as db:
        db.executemany("DELETE FROM closets WHERE room_id = ?", [(room,) for room in stale])


def _stale(store: Store) -> list[int]:
    sql = "SELECT room_id, CAST(gist AS BLOB) FROM closets JOIN visible_rooms ON id = room_id WHERE rules = ?"
    with store.reading():
        return [room for room, gist in store.rows(sql, RULES) if gist != msgspec.json.encode(fresh_gist(store, room))]
