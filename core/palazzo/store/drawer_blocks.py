"""What search knows of each drawer besides its words, in blocks of ids that load hundreds of times faster than rows.

A block is the same for every audience: it has the active drawers of all rooms, without Palazzo's own output.
"""

import json
import struct
import zlib
from collections.abc import Iterator
from contextlib import suppress
from itertools import starmap
from typing import NamedTuple, get_args

from palazzo.base.errors import StorageError
from palazzo.store.audience import WITHOUT_ECHOES
from palazzo.store.database import Store
from palazzo.store.records import Kind

BLOCK_BITS = 11  # The triggers have this number too.
SHORT_CHARACTERS = 400
KINDS: tuple[Kind, ...] = get_args(Kind)

_FIRST_PERSON = " OR ".join(
    f"text LIKE '{start}{word}%'" for word in ("i ", "i''", "i’", "my ", "we ", "our ") for start in ("", "% ")
)
# Each field's SQL and format. Only short texts are read, so that packing never walks overflow pages.
FIELDS = {
    "id": ("id", "I"),
    "room": ("room_id", "I"),
    "position": ("position", "i"),
    "length": ("length", "I"),
    "time": ("ifnull(authored_at, 9e999)", "d"),  # Infinite if it is unknown.
    "by_user": ("role = 'user'", "?"),
    "by_assistant": ("role = 'assistant'", "?"),
    "current": ("current", "?"),
    "asks": (f"iif(length < {SHORT_CHARACTERS}, substr(rtrim(text), -1) IN ('?', '？'), 0)", "?"),
    "personal": (f"iif(role != 'assistant' AND length < 1500, {_FIRST_PERSON} OR text LIKE '%我%', 0)", "?"),
    "kind": (f"CASE kind {' '.join(f'WHEN {kind!r} THEN {code}' for code, kind in enumerate(KINDS))} END", "b"),
    "speaker": ("speaker", "H"),  # Its place in the block's list of speakers.
}
_RECORD = struct.Struct("<" + "".join(code for _, code in FIELDS.values()))
_ROWS = f"SELECT {', '.join(sql for sql, _ in FIELDS.values())} FROM {WITHOUT_ECHOES} WHERE state = 'active'"


class Block(NamedTuple):
    speakers: list[str]
    records: bytes


def stamps(store: Store) -> dict[int, int]:
    """A number for each block that changes with any drawer in it. A block that has only ever grown may have none."""
    return dict(store.rows("SELECT block, stamp FROM drawer_blocks"))


def read(store: Store, block: int, after: int = 0) -> Block:
    """A block, or at least its drawers with an id above `after`. One that is damaged is made from the rows again."""
    for stamp, speakers, packed in store.rows(
        "SELECT stamp, speakers, packed FROM drawer_blocks WHERE block = ?", block
    ):
        if isinstance(speakers, bytes) and isinstance(packed, bytes) and stamp == zlib.crc32(speakers + packed):
            return Block(json.loads(speakers), packed)
    return _from_rows(store, block, after)


def pack_missing(store: Store) -> None:
    """Pack each block that is full and is not packed. A full disk only leaves searches slower to start."""
    full = (store.revision().newest_drawer + 1) >> BLOCK_BITS
    packed = {block for (block,) in store.rows("SELECT block FROM drawer_blocks WHERE length(packed) NOT NULL")}
    with suppress(StorageError):
        for block in sorted(set(range(full)) - packed):
            with store.writing(durable=False) as db:
                names, records = _from_rows(store, block, 0)
                speakers = json.dumps(names).encode()
                row = (block, zlib.crc32(speakers + records), speakers, records)
                db.execute("REPLACE INTO drawer_blocks VALUES (?, ?, ?, ?)", row)


def _from_rows(store: Store, block: int, after: int) -> Block:
    speakers: dict[str, int] = {}
    first, end = max(block << BLOCK_BITS, after + 1), (block + 1) << BLOCK_BITS
    rows = store.rows(f"{_ROWS} AND id >= ? AND id < ?", first, end)
    coded: Iterator[tuple[object, ...]] = ((*row[:-1], speakers.setdefault(row[-1], len(speakers))) for row in rows)
    records = b"".join(starmap(_RECORD.pack, coded))
    return Block(list(speakers), records)
