"""Each visible drawer's room, position, time, speaker and kind, as arrays indexed by drawer id. No text is held."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from palazzo.store import drawer_blocks
from palazzo.store.database import REVISION_LEAP, Revision, Store
from palazzo.store.drawer_blocks import BLOCK_BITS, KINDS, SHORT_CHARACTERS

__all__ = ["KINDS", "SHORT_CHARACTERS", "DrawerArrays", "Ids", "Mask", "Scores", "parse_ids"]

Ids = NDArray[np.int64]
Mask = NDArray[np.bool_]
Scores = NDArray[np.float64]

SPEECH = KINDS.index("speech")

_RECORD = np.dtype([(name, f"<{code}") for name, (_, code) in drawer_blocks.FIELDS.items()])
_TYPES = {name: _RECORD[name] for name in drawer_blocks.FIELDS if name != "id"}
_TYPES |= {"length": np.dtype(np.float64), "speaker": np.dtype(np.int32)}
_TYPES |= {"previous": np.dtype(np.int32), "next": np.dtype(np.int32)}
_UNREAD = Revision(-REVISION_LEAP, -REVISION_LEAP, 0, 0)


def parse_ids(listed: str | None) -> Ids:
    """Parse the result of `group_concat`, which is many times quicker than a Python row for each id."""
    return np.fromstring(listed, np.int64, sep=",") if listed else np.zeros(0, np.int64)


class DrawerArrays:
    """A drawer that is missing or hidden has room 0. In `previous` and `next`, 0 means that there is none."""

    def __init__(self) -> None:
        self._revision = _UNREAD
        self._columns: dict[str, NDArray[Any]] = {}
        self._stamps: dict[int, int] = {}
        self._speakers: dict[str, int] = {}  # Those of hidden rooms too.

    def refresh(self, store: Store) -> None:
        """Load what changed in the store. Call it inside the snapshot that the search reads."""
        revision, earlier = store.revision(), self._revision
        if revision == earlier:
            return
        self._revision = _UNREAD
        is_same_palace = 0 <= revision.drawer_changes - earlier.drawer_changes < REVISION_LEAP
        if not is_same_palace or revision.newest_drawer < earlier.newest_drawer:
            self._columns = {name: np.zeros(0, dtype) for name, dtype in _TYPES.items()}
            self._stamps, self._speakers, earlier = {}, {}, _UNREAD
        if (revision.room_changes, revision.newest_room) != (earlier.room_changes, earlier.newest_room):
            self._load_rooms(store, revision.newest_room + 1)
        self._link(self._load_drawers(store, earlier.newest_drawer, revision.newest_drawer))
        self._derive(revision.newest_drawer + 1)
        self._revision = revision

    def _load_rooms(self, store: Store, size: int) -> None:
        self.wings: dict[int, str] = dict(store.rows("SELECT id, name FROM visible_wings"))
        sql = "SELECT group_concat((id << 31) + wing_id) FROM reachable_rooms WHERE state = 'active'"
        placed = parse_ids(store.value(sql))
        self.wing_of_room: Ids = np.zeros(size, np.int64)
        self.wing_of_room[placed >> 31] = placed & (2**31 - 1)

    def _load_drawers(self, store: Store, loaded: int, newest: int) -> Mask:
        """Load the blocks that changed, and the drawers after `loaded`. Returns the rooms that this touched."""
        size = ((newest >> BLOCK_BITS) + 1) << BLOCK_BITS
        if size > len(self._columns["room"]):
            self._columns = {name: np.pad(values, (0, size - len(values))) for name, values in self._columns.items()}
        stamps, rooms = drawer_blocks.stamps(store), self._columns["room"]
        touched = np.zeros(len(self.wing_of_room), bool)
        for block in range(size >> BLOCK_BITS):
            ids = slice(block << BLOCK_BITS, (block + 1) << BLOCK_BITS)
            if stamps.get(block) != self._stamps.get(block):
                touched[rooms[ids].clip(max=len(touched) - 1)] = True
                rooms[ids] = 0
                touched[self._take(drawer_blocks.read(store, block))] = True
            elif loaded < min(newest, ids.stop - 1):
                touched[self._take(drawer_blocks.read(store, block, loaded))] = True
        self._stamps, touched[0] = stamps, False
        return touched

    def _take(self, block: drawer_blocks.Block) -> Ids:
        records = np.frombuffer(block.records, _RECORD)
        ids = records["id"].astype(np.intp)
        codes = np.array([self._speakers.setdefault(name, len(self._speakers)) for name in block.speakers], np.int32)
        converted = {
            "speaker": codes[records["speaker"]],
            "time": np.where(np.isinf(records["time"]), np.nan, records["time"]),
        }
        for name in _TYPES.keys() - {"previous", "next"}:
            self._columns[name][ids] = converted.get(name, records[name])
        return records["room"]

    def _link(self, rooms: Mask) -> None:
        """Set `previous` and `next` in these rooms. What lies around an abandoned branch was not said around it."""
        columns = self._columns
        room, previous, following = columns["room"], columns["previous"], columns["next"]
        ids = np.flatnonzero(rooms[room])
        previous[ids] = following[ids] = 0
        spoken = ids[(columns["kind"][ids] == SPEECH) & columns["current"][ids]]
        keys = (room[spoken].astype(np.int64) << 32) + columns["position"][spoken]
        in_order = spoken[np.argsort(keys, kind="stable")]
        same_room = room[in_order[1:]] == room[in_order[:-1]]
        previous[in_order[1:]] = in_order[:-1] * same_room
        following[in_order[:-1]] = in_order[1:] * same_room

    def _derive(self, size: int) -> None:
        columns = {name: values[:size] for name, values in self._columns.items()}
        seen_rooms = np.where(self.wing_of_room > 0, np.arange(len(self.wing_of_room)), 0)
        self.room: Ids = seen_rooms[columns["room"]]
        self.position: Ids = columns["position"]
        self.length: Scores = columns["length"]
        self.time: Scores = columns["time"]
        self.current: Mask = columns["current"]
        self.asks: Mask = columns["asks"]
        self.personal: Mask = columns["personal"]  # A person speaks of themselves.
        self.kind: NDArray[np.int8] = columns["kind"]
        self.speaker: NDArray[np.int32] = columns["speaker"]
        self.previous: Ids = columns["previous"]
        self.next: Ids = columns["next"]
        self.visible: Mask = self.room > 0
        self.speech: Mask = self.visible & (self.kind == SPEECH)
        self.by_user: Mask = columns["by_user"] & self.speech
        self.by_assistant: Mask = columns["by_assistant"] & self.visible
        self.by_person: Mask = self.speech & ~self.by_assistant
        self.in_thread: Mask = self.speech & self.current
        self.room_length: Scores = np.bincount(self.room, self.length, len(self.wing_of_room)).astype(float)
        self.room_length[0] = 0
        is_heard = np.zeros(len(self._speakers), bool)
        is_heard[self.speaker[self.visible]] = True
        self.speakers = {name: code for name, code in self._speakers.items() if is_heard[code]}
