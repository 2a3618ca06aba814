"""What the meaning index needs from a model."""

from collections.abc import Callable, Sequence
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

Vectors = NDArray[np.float32]


class Embedder(Protocol):
    """Turns texts into vectors of length 1. Safe to call from several threads."""

    max_tokens: int

    def count_tokens(self, text: str) -> int: ...

    def embed_passages(self, texts: Sequence[str], between_batches: Callable[[], None]) -> Vectors:
        """One vector a text. `between_batches` may wait, to make way for a search, or raise, to stop."""

    def embed_query(self, text: str) -> Vectors: ...


def unit_length(vectors: Vectors) -> Vectors:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=-1, keepdims=True).clip(1e-12), np.float32)


def in_batches(lengths: Sequence[int], batch_tokens: int, run: Callable[[list[int]], Vectors]) -> Vectors:
    """Call `run` on batches of indexes of texts of like length, so that little time goes on padding."""
    batches: list[list[int]] = []
    order = sorted(range(len(lengths)), key=lengths.__getitem__)
    for index in order:
        if not batches or (len(batches[-1]) + 1) * lengths[index] > batch_tokens:
            batches.append([])
        batches[-1].append(index)
    return np.concatenate([run(batch) for batch in batches])[np.argsort(order)]
