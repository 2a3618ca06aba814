"""Each visible drawer's room, position, time, speaker and kind, as arrays indexed by drawer id. No text is held."""

from typing import Any, get_args

import numpy as np
from numpy.typing import NDArray

from palazzo.store.database import Revision, Store
from palazzo.store.records import Kind

Ids = NDArray[np.int64]
Mask = NDArray[np.bool_]
Scores = NDArray[np.float64]

KINDS: tuple[Kind, ...] = get_args(Kind)
SPEECH = KINDS.index("speech")
PAGE_ROWS = 20_000
SHORT_CHARACTERS = 400

_FIRST_PERSON = " OR ".join(f"' ' || text LIKE '% {word}%'" for word in ("i ", "i''", "i’", "my ", "we ", "our "))
# Each array's SQL and type. Only short texts are read, so that loading never walks overflow pages.
_FIELDS: dict[str, tuple[str, Any]] = {
    "room": ("room_id", np.int64),
    "position": ("position", np.int64),
    "length": ("length", np.float64),
    "time": ("authored_at", np.float64),
    "by_user": ("role = 'user'", np.bool_),
    "by_assistant": ("role = 'assistant'", np.bool_),
    "current": ("current", np.bool_),
    "asks": (f"iif(length < {SHORT_CHARACTERS}, substr(rtrim(text), -1) IN ('?', '？'), 0)", np.bool_),
    "personal": (f"iif(role != 'assistant' AND length < 1500, {_FIRST_PERSON} OR text LIKE '%我%', 0)", np.bool_),
    "kind": ("kind", np.int8),
    "speaker": ("speaker", np.int32),
}
_UNREAD = Revision(-1, -1, 0, 0)


class DrawerArrays:
    """A drawer that is missing or hidden has room 0. In `previous` and `next`, 0 means that there is none."""

    def __init__(self) -> None:
        self._revision = _UNREAD
        self._columns: dict[str, NDArray[Any]] = {}
        self.speakers: dict[str, int] = {}

    def refresh(self, store: Store) -> None:
        """Load what changed in the store. Call it inside the snapshot that the search reads."""
        revision = store.revision()
        if revision == self._revision:
            return
        only_grown = revision.has_only_grown(self._revision)
        if not only_grown:
            self._columns, self.speakers = {name: np.zeros(0, dtype) for name, (_, dtype) in _FIELDS.items()}, {}
        after, self._revision = self._revision.newest_drawer if only_grown else 0, _UNREAD
        self._load(store, after, size=revision.newest_drawer + 1)
        self._derive(store, rooms=revision.newest_room + 1)
        self._revision = revision

    def _load(self, store: Store, after: int, size: int) -> None:
        self._columns = {name: np.pad(values, (0, size - len(values))) for name, values in self._columns.items()}
        with store.reading() as db:
            columns = ", ".join(sql for sql, _ in _FIELDS.values())
            cursor = db.execute(f"SELECT id, {columns} FROM remembered_drawers WHERE id > ?", (after,))
            while rows := cursor.fetchmany(PAGE_ROWS):
                numbers, *plain, kinds, speakers = zip(*rows, strict=True)
                coded = [
                    list(map(KINDS.index, kinds)),
                    [self.speakers.setdefault(speaker, len(self.speakers)) for speaker in speakers],
                ]
                ids = np.array(numbers)
                for (name, (_, dtype)), values in zip(_FIELDS.items(), [*plain, *coded], strict=True):
                    self._columns[name][ids] = np.array(values, dtype)  # A missing time becomes NaN.

    def _derive(self, store: Store, rooms: int) -> None:
        columns = self._columns
        self.room: Ids = columns["room"]
        self.position: Ids = columns["position"]
        self.length: Scores = columns["length"]
        self.time: Scores = columns["time"]
        self.current: Mask = columns["current"]
        self.asks: Mask = columns["asks"]
        self.personal: Mask = columns["personal"]  # A person speaks of themselves.
        self.kind: NDArray[np.int8] = columns["kind"]
        self.speaker: NDArray[np.int32] = columns["speaker"]
        self.visible: Mask = self.room > 0
        self.speech: Mask = self.visible & (self.kind == SPEECH)
        self.by_user: Mask = columns["by_user"] & self.speech
        self.by_assistant: Mask = columns["by_assistant"]
        self.by_person: Mask = self.speech & ~self.by_assistant

        # What lies before or after an abandoned branch in reading order is not what was said around it.
        self.in_thread: Mask = self.speech & self.current
        spoken = np.flatnonzero(self.in_thread)
        in_order = spoken[np.argsort((self.room[spoken] << 32) + self.position[spoken], kind="stable")]
        same_room = self.room[in_order[1:]] == self.room[in_order[:-1]]
        self.previous: Ids = np.zeros_like(self.room)
        self.next: Ids = np.zeros_like(self.room)
        self.previous[in_order[1:]] = in_order[:-1] * same_room
        self.next[in_order[:-1]] = in_order[1:] * same_room

        self.room_length: Scores = np.bincount(self.room, self.length, rooms).astype(float)
        self.wings: dict[int, str] = dict(store.rows("SELECT id, name FROM visible_wings"))
        self.wing_of_room: Ids = np.zeros(rooms, np.int64)
        placed = np.array(store.rows("SELECT id, wing_id FROM visible_rooms"), np.int64).reshape(-1, 2)
        self.wing_of_room[placed[:, 0]] = placed[:, 1]
