"""Giving drawers their passages and vectors. A text that already has a vector is never embedded again."""

from collections.abc import Callable, Sequence
from hashlib import blake2b
from typing import NamedTuple

from palazzo.base.cleaning import readable
from palazzo.base.text import exact_bytes
from palazzo.indexing import passages
from palazzo.indexing.queue import BY_PERSON
from palazzo.models.embedder import Embedder
from palazzo.store.audience import WITHOUT_ECHOES
from palazzo.store.database import Store
from palazzo.store.parameters import LISTED, id_list

STORED_AS = "<f2"
# A very long drawer saves its vectors as it goes, so that a restart does not begin it again.
PASSAGES_PER_COMMIT = 512


class _Passage(NamedTuple):
    drawer: int
    start: int
    end: int
    text_hash: bytes
    text: str


def embed_drawers(
    store: Store, space: int, embedder: Embedder, drawers: Sequence[int], between_batches: Callable[[], None]
) -> None:
    sql = f"SELECT id, {BY_PERSON}, text FROM {WITHOUT_ECHOES} WHERE id IN {LISTED}"
    cut = [passage for row in store.rows(sql, id_list(drawers)) for passage in _passages(embedder, *row)]
    for first in range(0, len(cut), PASSAGES_PER_COMMIT):
        _store_vectors(store, space, embedder, cut[first : first + PASSAGES_PER_COMMIT], between_batches)
    with store.writing(durable=False) as db:
        existing = _existing(store, drawers)
        found = [(passage, _vector_id(store, space, passage)) for passage in cut if passage.drawer in existing]
        # An erasure may have taken a shared vector meanwhile. Such a drawer stays in the queue.
        complete = existing - {passage.drawer for passage, vector in found if vector is None}
        db.executemany(
            "INSERT INTO passages (drawer_id, space_id, start, end, vector_id) VALUES (?, ?, ?, ?, ?)",
            [(p.drawer, space, p.start, p.end, vector) for p, vector in found if p.drawer in complete],
        )
        db.executemany("INSERT INTO embedded VALUES (?, ?)", [(drawer, space) for drawer in complete])


def _passages(embedder: Embedder, drawer: int, by_person: bool, text: str) -> list[_Passage]:
    def fits(piece: str) -> bool:
        return embedder.count_tokens(readable(piece)) <= embedder.max_tokens

    found = []
    for start, end in passages.cut(text, by_person, fits):
        if prose := readable(text[start:end]).strip():
            found.append(_Passage(drawer, start, end, blake2b(exact_bytes(prose), digest_size=16).digest(), prose))
    return found


def _store_vectors(
    store: Store, space: int, embedder: Embedder, cut: list[_Passage], between_batches: Callable[[], None]
) -> None:
    with store.reading():
        missing = list({p.text_hash: p for p in cut if _vector_id(store, space, p) is None}.values())
    if not missing:
        return
    vectors = embedder.embed_passages([passage.text for passage in missing], between_batches).astype(STORED_AS)
    with store.writing(durable=False) as db:
        existing = _existing(store, [passage.drawer for passage in missing])
        db.executemany(
            "INSERT OR IGNORE INTO vectors (space_id, text_hash, vector) VALUES (?, ?, ?)",
            [(space, p.text_hash, v.tobytes()) for p, v in zip(missing, vectors, strict=True) if p.drawer in existing],
        )


def _vector_id(store: Store, space: int, passage: _Passage) -> int | None:
    sql = "SELECT id FROM vectors WHERE space_id = ? AND text_hash = ?"
    return store.value(sql, space, passage.text_hash)  # type: ignore[no-any-return]


def _existing(store: Store, drawers: Sequence[int]) -> set[int]:
    return {drawer for (drawer,) in store.rows(f"SELECT id FROM drawers WHERE id IN {LISTED}", id_list(drawers))}
