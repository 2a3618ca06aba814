"""Real ChromaDB, kept in step with SQLite."""

import numpy as np
import pytest

from palazzo.indexing import queue
from palazzo.indexing.backends.chroma import ChromaBackend
from palazzo.indexing.backends.file_mirror import FileMirror
from palazzo.indexing.embedding import STORED_AS


def add_vectors(palace, count, seed=None):
    vectors = np.random.default_rng(seed or count).normal(size=(count, 16)).astype(np.float32)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    space = queue.ensure_space(palace.store, "model")
    with palace.store.writing() as db:
        rows = [(space, vector.tobytes(), vector.astype(STORED_AS).tobytes()) for vector in vectors]
        db.executemany("INSERT INTO vectors (space_id, text_hash, vector) VALUES (?, ?, ?)", rows)
    return vectors


def restart(palace, query):
    """How many writes the backend needed, and what it then finds nearest."""
    folder, writes = palace.store.folder, []
    mirror = FileMirror(palace.store, 1, ChromaBackend(folder / "chroma"), folder / "chroma.seal")
    mirror.catch_up(lambda: writes.append(1))
    nearest, _ = mirror.nearest(query, 1)
    mirror.close()
    return len(writes), nearest


def test_twenty_restarts_rebuild_nothing(palace):
    vectors = add_vectors(palace, 5)
    assert restart(palace, vectors[2]) == (1, [3])
    assert [restart(palace, vectors[2]) for _ in range(20)] == [(0, [3])] * 20
    more = add_vectors(palace, 2)
    assert restart(palace, more[1]) == (1, [7])


@pytest.mark.parametrize("damaged", ["chroma.seal", "chroma/chroma.sqlite3", "chroma/*/data_level0.bin"])
def test_a_cut_file_rebuilds_the_index(palace, damaged):
    vectors = add_vectors(palace, 5)
    restart(palace, vectors[0])
    (file,) = palace.store.folder.glob(damaged)
    file.write_bytes(file.read_bytes()[:20])
    assert restart(palace, vectors[4]) == (1, [5])


def test_a_deleted_vector_leaves_the_backend(palace):
    vectors = add_vectors(palace, 5)
    restart(palace, vectors[0])
    with palace.store.writing() as db:
        db.execute("DELETE FROM vectors WHERE id = 2")
    writes, nearest = restart(palace, vectors[1])
    assert writes == 1 and nearest != [2]
