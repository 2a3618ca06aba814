"""Every call to a server passes here, to get a log entry, a deadline and plain errors."""

import logging
import secrets
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import closing, suppress
from typing import TypeVar

import numpy as np

from palazzo.base.errors import PalaceError
from palazzo.base.messages import Message
from palazzo.indexing.backends import settings
from palazzo.indexing.backends.base import CALL_SECONDS, BackendFailure, ServerBackend
from palazzo.indexing.backends.keys import ServerKey
from palazzo.indexing.backends.settings import Collection, Kind, VectorStoreSettings
from palazzo.store.database import Store
from palazzo.store.settings import PalaceSettings

log = logging.getLogger(__name__)

T = TypeVar("T")


class ServerConnection:
    """Runs one call at a time. A call that outlives its deadline bars later ones, so that none overtakes it."""

    def __init__(self, collection: Collection, key: Callable[[], str | None]) -> None:
        self._collection, self._key = collection, key
        self._backend: ServerBackend | None = None
        self._busy = threading.Lock()

    def call(self, what: str, action: Callable[[ServerBackend], T], seconds: float = CALL_SECONDS) -> T:
        """Run `action` on the server, and log it as `what`. Raises only `BackendFailure`."""
        if self._busy.acquire(blocking=False):
            log.info("Vector store %s, %s: %s", self._collection.address, self._collection.name, what)
            outcome: Future[T] = Future()
            threading.Thread(target=self._run, args=[action, outcome], name="vector store", daemon=True).start()
            if wait([outcome], seconds).done:
                return outcome.result()
        raise BackendFailure(Message("vector_store.timed_out"))

    def close(self) -> None:
        if self._busy.acquire(blocking=False):
            self._disconnect()
            self._busy.release()

    def _run(self, action: Callable[[ServerBackend], T], outcome: Future[T]) -> None:
        try:
            self._backend = self._backend or _backend_of(self._collection, self._key())
            result = action(self._backend)
        except Exception as error:  # noqa: BLE001 - the boundary: each client has errors of its own
            self._disconnect()
            self._busy.release()
            outcome.set_exception(_as_failure(error))
        else:
            self._busy.release()
            outcome.set_result(result)

    def _disconnect(self) -> None:
        backend, self._backend = self._backend, None
        if backend:
            with suppress(Exception):
                backend.close()


def check_connection(store: Store, kind: Kind, address: str, key: str = "") -> None:
    """Raises unless the server can store, find and remove a made-up vector. Nothing of the palace is sent."""
    settings.require_installed(kind)
    address = settings.checked_address(kind, address)
    palace_id = PalaceSettings(store).read(VectorStoreSettings).palace_id
    found_key = key or ServerKey(store.folder, palace_id, address).find()
    collection, vectors = Collection(kind, address, f"palazzo_test_{secrets.token_hex(8)}"), np.eye(1, 4, dtype="f4")
    with closing(ServerConnection(collection, lambda: found_key)) as connection:
        connection.call("test, sending a made-up vector", lambda server: server.upsert(np.array([1]), vectors))
        try:
            found = connection.call("test, searching", lambda server: server.nearest(vectors[0], 1))
        finally:
            connection.call("test, removing the collection", lambda server: server.destroy())
    if found != [1]:
        raise BackendFailure(Message("vector_store.test_vector_not_found"))


def _backend_of(collection: Collection, key: str | None) -> ServerBackend:
    settings.require_installed(collection.kind)
    arguments = (collection.address, collection.name, key)
    if collection.kind == "qdrant":
        from palazzo.indexing.backends.qdrant import QdrantBackend

        return QdrantBackend(*arguments)
    if collection.kind == "pgvector":
        from palazzo.indexing.backends.postgres import PostgresBackend

        return PostgresBackend(*arguments)
    from palazzo.indexing.backends.chroma_server import ChromaServerBackend

    return ChromaServerBackend(*arguments)


def _as_failure(error: Exception) -> BackendFailure:
    if isinstance(error, PalaceError):
        return BackendFailure(error.cause, error.remedy)
    # A client's own message may quote the key.
    return BackendFailure(Message("vector_store.server_failed", error=type(error).__name__))
