from typing import Protocol

from palazzo.errors import PalaceError
from palazzo.indexing.vector_table import Ids
from palazzo.models.embedder import Vectors


class BackendFailure(PalaceError):
    """Nothing is lost: search scans the stored vectors until the backend is rebuilt."""


class VectorBackend(Protocol):
    """Every method may raise `BackendFailure`. Callers take turns."""

    def upsert(self, ids: Ids, vectors: Vectors) -> None: ...

    def nearest(self, query: Vectors, count: int) -> list[int]: ...

    def count(self) -> int: ...

    def fingerprint(self) -> str:
        """Changes if the backend's files are cut, swapped or outdated. It does not open the backend."""

    def destroy(self) -> None:
        """Remove every vector, leaving no trace."""

    def close(self) -> None: ...
