"""Vectors stay on disk, and the nearest are still found."""

import numpy as np

from palazzo.indexing.vector_table import VectorCache
from tests.indexing.backends.parts import Place, Rig


def test_a_small_cache_scores_as_the_vectors_do(palace, monkeypatch):
    monkeypatch.setattr("palazzo.indexing.vector_table.CACHED_VECTORS", 7)
    rig, chance = Rig(palace), np.random.default_rng(0)
    rig.add("Open", 40)
    cache, query = VectorCache(palace.store), rig.vectors[1]
    for _ in range(20):
        ids = chance.integers(1, 41, 15)
        assert np.allclose(cache.similarities(ids, query), [rig.vectors[n] @ query for n in ids], atol=0.02)
    assert cache.similarities(np.array([999]), query) == [0]


def test_vectors_past_what_chromadb_holds_are_found_by_their_signs(palace, monkeypatch):
    monkeypatch.setattr("palazzo.indexing.backends.file_mirror.MOST_VECTORS", 50)
    monkeypatch.setattr("palazzo.indexing.semantic_index.EXACT_PASSAGES", 0)
    monkeypatch.setattr("palazzo.indexing.semantic_index.RESCORED_PASSAGES", 0)
    rig = Rig(palace)
    rig.add("Open", 300)
    rig.use(Place("chroma"))
    assert rig.chosen.nearest(rig.vectors[9], 1) == ([9], 50) and not rig.chosen.is_behind()
    assert all(map(rig.finds, (1, 50, 51, 200, 300)))
    rig.chosen.close()
