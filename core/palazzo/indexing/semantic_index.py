"""Finding the drawers nearest to a query in meaning, and measuring how close they are."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from palazzo.indexing.backends.base import VectorStore
from palazzo.indexing.vector_table import Ids, VectorTable
from palazzo.models.calibration import UNSCALED, Scale
from palazzo.models.embedder import Embedder, Vectors

Mask = NDArray[np.bool_]

# Up to this many passages an exact scan is as quick as asking the backend, whose own filters are slow.
EXACT_PASSAGES = 12_000
RESCORED_PASSAGES = 2000


@dataclass(frozen=True, slots=True)
class Closeness:
    """By drawer: its best passage's cosine and range, and its mean cosine. Cosines are NaN until it has vectors."""

    cosine: Vectors
    mean_cosine: Vectors
    spans: NDArray[np.int32]


class SemanticIndex:
    """One model's index. Masks are by drawer id, and cosines on the default model's scale. Not safe across threads."""

    def __init__(
        self,
        embedder: Embedder,
        table: VectorTable,
        vector_store: VectorStore,
        scale: Scale = UNSCALED,
        *,
        is_english_only: bool = True,
    ) -> None:
        self.embedder, self.table, self.is_english_only = embedder, table, is_english_only
        self._vector_store, self._scale = vector_store, scale

    def nearest_drawers(self, query: Vectors, scope: Mask, count: int) -> Ids:
        table = self.table
        passages = self._passages_in(scope)
        groups = [passages]
        if len(passages) > max(EXACT_PASSAGES, len(table.drawers) // 4):
            found, last_vector = self._vector_store.nearest(query, count * len(table.drawers) // len(passages))
            vectors = table.vectors[passages]
            shortlisted, unseen = passages[np.isin(vectors, found)], passages[vectors > last_vector]
            # Too few are left when the nearest vectors lie mostly outside the scope.
            if len(shortlisted) + len(unseen) >= count // 2:
                groups = [shortlisted, unseen]
        passages = np.concatenate([self._most_promising(group, query, count) for group in groups])
        cosines = table.cache.similarities(table.vectors[passages], query)
        best = np.argpartition(-cosines, count)[:count] if len(passages) > count else slice(None)
        return np.unique(table.drawers[passages[best]])

    def _most_promising(self, passages: Ids, query: Vectors, count: int) -> Ids:
        """As many of the passages as can be scored exactly in a search's time."""
        kept = max(RESCORED_PASSAGES, 4 * count)
        if len(passages) <= max(EXACT_PASSAGES, kept):
            return passages
        return passages[
            np.argpartition(self.table.sketches.distances(self.table.vectors[passages], query), kept)[:kept]
        ]

    def closeness(self, query: Vectors, drawers: Ids) -> Closeness:
        """How close each drawer is to the query. `drawers` must be sorted."""
        best, mean = np.full((2, len(drawers)), np.nan, np.float32)
        result = Closeness(best, mean, np.zeros((len(drawers), 2), np.int32))
        chosen = np.zeros(drawers.max(initial=0) + 1, bool)
        chosen[drawers] = True
        passages = self._passages_in(chosen)
        if len(passages):
            cosines = self._scale.apply(self.table.cache.similarities(self.table.vectors[passages], query))
            best_first = np.argsort(-cosines)
            owned_by = self.table.drawers[passages[best_first]]
            owners, first, owner = np.unique(owned_by, return_index=True, return_inverse=True)
            indices = np.searchsorted(drawers, owners)
            result.cosine[indices] = cosines[best_first[first]]
            result.mean_cosine[indices] = np.bincount(owner, cosines[best_first]) / np.bincount(owner)
            result.spans[indices] = self.table.spans[passages[best_first[first]]]
        return result

    def room_cosines(self, query: Vectors, rooms: Mask) -> Vectors:
        """By room id, three rows: the cosine of its title, of its opening and of its content, or NaN."""
        return self._scale.apply(self.table.rooms.cosines(query, rooms))

    def _passages_in(self, drawers: Mask) -> Ids:
        # A drawer newer than the mask is clipped to the False at its end.
        return np.flatnonzero(np.append(drawers, False).take(self.table.drawers, mode="clip"))
