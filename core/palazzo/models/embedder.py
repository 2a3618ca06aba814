"""What the meaning index needs from a model."""

from collections.abc import Callable, Sequence
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

Vectors = NDArray[np.float32]


class Embedder(Protocol):
    """Safe to call from several threads. Vectors have length 1."""

    max_tokens: int

    def count_tokens(self, text: str) -> int: ...

    def embed_passages(self, texts: Sequence[str], between_batches: Callable[[], None]) -> Vectors:
        """`between_batches` may wait, to make way for a search, or raise, to stop."""

    def embed_query(self, text: str) -> Vectors: ...
