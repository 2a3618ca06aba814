"""The interfaces of a vector store, and of the backend that holds its copy of the vectors."""

from collections.abc import Callable, Iterator
from typing import Any, Protocol

from palazzo.base.errors import PalaceError
from palazzo.base.messages import Message
from palazzo.indexing.vector_table import Ids
from palazzo.models.embedder import Vectors

CONNECT_SECONDS = 3
CALL_SECONDS = 15

Shortlist = tuple[list[int] | Ids, int]


class BackendFailure(PalaceError):
    """A backend failed. Nothing is lost: search scans the stored vectors until the backend is rebuilt."""


class VectorStore:
    """Narrows a search to the vectors worth scoring, from a copy of those in SQLite.

    This base class is the `sqlite_exact` store: it keeps no copy and rules nothing out. `nearest` may be called at any
    time; other callers take turns.
    """

    def check(self) -> None:
        """Drop what the copy must no longer hold."""

    def is_behind(self) -> bool:
        return False

    def catch_up(self, between_steps: Callable[[], None]) -> None:
        """Copy the vectors that are missing."""

    def nearest(self, query: Vectors, count: int) -> Shortlist:
        """Ids worth scoring, and the last id that was considered: search scores all later ones too. It never fails."""
        return [], 0

    def close(self) -> None:
        pass


class VectorBackend(Protocol):
    """A vector database. It opens on first use, and again after `close`. Vectors have length 1. Callers take turns."""

    def upsert(self, ids: Ids, vectors: Vectors) -> None: ...

    def nearest(self, query: Vectors, count: int) -> list[int]: ...

    def destroy(self) -> None:
        """Remove every vector, leaving no trace."""

    def close(self) -> None: ...


class FileBackend(VectorBackend, Protocol):
    """A backend in local files. Every method may raise `BackendFailure`."""

    def count(self) -> int: ...

    def fingerprint(self) -> str:
        """A value that changes if the backend's files are cut, swapped or outdated. It does not open the backend."""


class ServerBackend(VectorBackend, Protocol):
    """One collection, made by the first `upsert`. It raises its client's errors, which `ServerConnection` converts."""

    def id_pages(self) -> Iterator[list[int]]: ...

    def remove(self, ids: Ids) -> None: ...


def httpx_options() -> dict[str, Any]:
    """Trust the system's certificates, but no proxy from the environment: the user agreed to one address."""
    import ssl

    import truststore

    return {"verify": truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT), "trust_env": False}


def http_failure(status: int | None) -> BackendFailure:
    if status in (401, 403):
        return BackendFailure(Message("vector_store.wrong_key"))
    return BackendFailure(Message("vector_store.http_error", status=status))
