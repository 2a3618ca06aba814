"""Passages and vectors against the text. What is wrong is dropped, which puts its drawer back in the queue."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

import numpy as np

from palazzo.base.cleaning import readable
from palazzo.base.messages import Message
from palazzo.indexing.embedding import STORED_AS
from palazzo.store import keywords
from palazzo.store.connection import Connection
from palazzo.store.database import Store
from palazzo.store.parameters import LISTED, id_list

LENGTH_TOLERANCE = 0.05
# A space that is being dropped is not whole, and need not be.
_IN_USE = "(SELECT id FROM spaces WHERE name NOT LIKE 'retired %')"


def faults(store: Store) -> str:
    vectors, drawers = _find_faults(store)
    with store.reading() as db:
        vectors += _bad_vectors(db, "room_vectors")
    if count := len({drawer for drawer, _ in drawers}):
        return Message("repair.unindexed_drawers", drawers=Message("count.messages", count=count))
    return Message("repair.bad_vectors", vectors=Message("count.vectors", count=len(vectors))) if vectors else ""


def repair(store: Store) -> None:
    """Delete what is faulty. The service must be stopped, since it holds the vectors in memory."""
    vectors, drawers = _find_faults(store)
    with store.writing() as db:
        for table in ("embedded", "passages"):
            db.executemany(f"DELETE FROM {table} WHERE drawer_id = ? AND space_id = ?", drawers)
        db.execute(f"DELETE FROM vectors WHERE id IN {LISTED}", (id_list(vectors),))
        rooms = f"SELECT room_id FROM room_vectors WHERE id IN {LISTED}"
        db.execute(f"DELETE FROM room_vectors WHERE room_id IN ({rooms})", (id_list(_bad_vectors(db, "room_vectors")),))


def _find_faults(store: Store) -> tuple[list[int], set[tuple[int, int]]]:
    """The bad vectors, and the badly indexed drawers, each with its space."""
    with store.reading() as db:
        vectors = _bad_vectors(db, "vectors")
        dangling = db.execute(
            f"SELECT drawer_id, space_id FROM passages p WHERE space_id IN {_IN_USE} AND (vector_id IN {LISTED}"
            " OR NOT EXISTS (SELECT 1 FROM vectors v WHERE v.id = vector_id AND v.space_id = p.space_id)"
            " OR NOT EXISTS (SELECT 1 FROM embedded e WHERE e.drawer_id = p.drawer_id AND e.space_id = p.space_id))",
            (id_list(vectors),),
        )
        return vectors, {*dangling, *_badly_cut(db)}


def _bad_vectors(db: Connection, table: str) -> list[int]:
    bad = []
    for (space,) in db.execute(f"SELECT * FROM {_IN_USE}").fetchall():
        sizes: Counter[int] = Counter()
        select = f"SELECT id, CAST(vector AS BLOB) FROM {table} WHERE +space_id = ? AND vector IS NOT NULL"
        for number, blob in db.execute(select, (space,)):
            if len(blob) % 2 == 0 and abs(_length(blob) - 1) < LENGTH_TOLERANCE:
                sizes[len(blob)] += 1
            else:
                bad.append(number)
        for size, _ in sizes.most_common()[1:]:
            bad += [number for number, _ in db.execute(f"{select} AND length(vector) = ?", (space, size))]
    return bad


def _length(blob: bytes) -> float:
    with np.errstate(all="ignore"):
        return float(np.linalg.norm(np.frombuffer(blob, STORED_AS).astype(np.float32)))


def _badly_cut(db: Connection) -> Iterator[tuple[int, int]]:
    rows = db.execute(
        "SELECT drawer_id, space_id, start, end FROM embedded LEFT JOIN passages USING (drawer_id, space_id)"
        f" WHERE space_id IN {_IN_USE} ORDER BY drawer_id, space_id, start"
    )
    for (drawer, space), passages in groupby(rows, lambda row: row[:2]):
        for *_, text in db.execute(f"{keywords.INDEXED} AND id = ?", (drawer,)):
            if not _covers(text, [(start, end) for *_, start, end in passages if start is not None]):
                yield drawer, space


def _covers(text: str, spans: list[tuple[int, int]]) -> bool:
    """Whether every word lies in exactly one passage."""
    reached = 0
    for start, end in spans:
        if not reached <= start < end <= len(text) or readable(text[reached:start]).strip():
            return False
        reached = end
    return not readable(text[reached:]).strip()
