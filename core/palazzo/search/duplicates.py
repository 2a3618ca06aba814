"""Whether two messages say the same. Similar is not the same: "leaves at nine" and "leaves at ten" stay apart."""

import re
from collections.abc import Iterable
from hashlib import blake2b
from typing import NamedTuple

from palazzo.base.cleaning import readable
from palazzo.base.text import exact_bytes
from palazzo.store import browsing
from palazzo.store.browsing import DRAWER_COLUMNS, drawer_from
from palazzo.store.database import Store
from palazzo.store.parameters import LISTED, id_list
from palazzo.store.records import Drawer, Room, drawer_number, room_number

# Only what never changes a statement: case, spacing, closing punctuation, emphasis, articles and politeness.
_FILLER = frozenset({"a", "an", "the", "please", "just", "hi", "hey", "hello", "thanks"})
_TRIMMED = ".,;:!?*_\"'“”‘’。，！？"
_APOSTROPHES = re.compile("['’]")


class Occurrence(NamedTuple):
    drawer: Drawer
    room: Room


def duplicate_key(text: str) -> bytes:
    """A hash that is equal for texts that differ only in case, spacing, punctuation or filler words."""
    words = [word.strip(_TRIMMED) for word in _APOSTROPHES.sub("", readable(text)).casefold().split()]
    significant = [word for word in words if word and word not in _FILLER] or words
    return blake2b(exact_bytes(" ".join(significant)), digest_size=16).digest()


def occurrences(store: Store, drawer_ids: Iterable[str]) -> list[Occurrence]:
    """The drawers that the audience may still see, with their rooms, newest first."""
    with store.reading():
        sql = (
            f"SELECT {DRAWER_COLUMNS} FROM remembered_drawers d WHERE id IN {LISTED} ORDER BY authored_at DESC, id DESC"
        )
        drawers = list(map(drawer_from, store.rows(sql, id_list(map(drawer_number, drawer_ids)))))
        rooms = browsing.rooms_numbered(store, {room_number(drawer.room_id) for drawer in drawers})
    return [Occurrence(drawer, rooms[drawer.room_id]) for drawer in drawers]
