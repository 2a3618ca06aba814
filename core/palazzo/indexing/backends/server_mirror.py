"""Keeping a server's collection in step with the vectors that a remote service may see.

The server is asked which ids it holds, so an outage or a restart sends only the difference. Search scores whatever the
server lacks, private wings included, from SQLite's own vectors.
"""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

import numpy as np

from palazzo.base.disk import write_atomically
from palazzo.indexing.backends.base import BackendFailure, ServerBackend, Shortlist, VectorStore
from palazzo.indexing.backends.server_connection import ServerConnection
from palazzo.indexing.embedding import STORED_AS
from palazzo.indexing.vector_table import Ids
from palazzo.models.embedder import Vectors
from palazzo.store.audience import Audience
from palazzo.store.database import Store
from palazzo.store.parameters import LISTED, id_list

log = logging.getLogger(__name__)

ROWS_PER_CALL = 250
SEARCH_SECONDS = 1.0
FIRST_RETRY_SECONDS = 5.0
LAST_RETRY_SECONDS = 300.0

_IS_SHARED = "EXISTS (SELECT 1 FROM passages p JOIN visible_drawers d ON d.id = p.drawer_id WHERE p.vector_id = v.id)"
_NO_IDS: Ids = np.zeros(0, np.int64)


class Retry:
    """Exponential backoff."""

    def __init__(self) -> None:
        self._failures, self._at = 0, 0.0

    def is_due(self) -> bool:
        return time.monotonic() >= self._at

    def back_off(self) -> None:
        self._at = time.monotonic() + min(FIRST_RETRY_SECONDS * 2**self._failures, LAST_RETRY_SECONDS)
        self._failures = min(self._failures + 1, 16)


class ServerMirror(VectorStore):
    """The store on a server. A failure is never raised: it is kept in `problem`, and the call is retried later."""

    def __init__(self, folder: Path, space: int, connection: ServerConnection, seal: Path) -> None:
        self.problem = ""
        self._store = Store(folder, Audience.REMOTE)
        self._space, self._connection, self._seal = space, connection, seal
        self._lock = threading.Lock()
        self._retry = Retry()
        self._connected = False
        self._compared_at: object = None
        self._held = self._to_send = self._not_held = _NO_IDS
        self._last_vector = self._sealed_vector = 0

    @property
    def held(self) -> int:
        return len(self._held)

    def check(self) -> None:
        is_due = self._compared_at != self._version() if self._connected else self._retry.is_due()
        if is_due:
            with self._using_server():
                if not self._connected:
                    self._connect()
                self._compare()

    def is_behind(self) -> bool:
        return self._connected and (len(self._to_send) > 0 or self._compared_at != self._version())

    def catch_up(self, between_steps: Callable[[], None]) -> None:
        self.check()
        rooms = self._store.revision().room_changes
        while self._connected and len(self._to_send):
            between_steps()
            with self._using_server():
                self._send_next()
            # A wing that turns private does not wait for the end of a long copy.
            if rooms != self._store.revision().room_changes:
                rooms = self._store.revision().room_changes
                self.check()

    def nearest(self, query: Vectors, count: int) -> Shortlist:
        if not self._lock.acquire(blocking=False):
            return [], 0
        try:
            if not self._connected or not self.held:
                return [], 0
            found = self._connection.call(
                "sending the vector of a search",
                lambda server: np.array(server.nearest(query, count), np.int64),
                SEARCH_SECONDS,
            )
            return np.concatenate([found, self._not_held, self._to_send]), self._last_vector
        except BackendFailure as error:
            self._fail(error)
            return [], 0
        finally:
            self._lock.release()

    def close(self) -> None:
        with self._lock:
            self._connected = False
            self._connection.close()
            self._store.close()

    @contextmanager
    def _using_server(self) -> Iterator[None]:
        with self._lock:
            try:
                yield
            except BackendFailure as error:
                self._fail(error)
            else:
                if not len(self._to_send):
                    self.problem, self._retry = "", Retry()

    def _fail(self, error: BackendFailure) -> None:
        log.warning("Searching on this computer instead. %s", error.cause)
        self.problem, self._connected = error.message, False
        self._retry.back_off()

    def _connect(self) -> None:
        self._connection.close()  # After a restart of the server, the old connection is dead.
        pages = self._connection.call("connecting", lambda server: server.id_pages())
        held = [_NO_IDS]
        while (page := self._connection.call("listing ids", partial(_next_page, pages))) is not None:
            held.append(page)
        self._held, self._connected = np.unique(np.concatenate(held)), True

    def _compare(self) -> None:
        if not self._seal_fits():
            self._connection.call("emptying the collection", lambda server: server.destroy())
            self._held = _NO_IDS
            self._write_seal(0)
        with self._store.reading():
            version = self._version()
            rows = self._store.rows(f"SELECT id, {_IS_SHARED} FROM vectors v WHERE space_id = ?", self._space)
        table = np.array(rows, np.int64).reshape(-1, 2)
        ids, is_shared = table[:, 0], table[:, 1] == 1
        withdrawn = np.setdiff1d(self._held, ids[is_shared])
        for first in range(0, len(withdrawn), ROWS_PER_CALL):
            self._withdraw(withdrawn[first : first + ROWS_PER_CALL])
        self._held = np.setdiff1d(self._held, withdrawn)
        self._to_send, self._not_held = np.setdiff1d(ids[is_shared], self._held), ids[~is_shared]
        self._last_vector, self._compared_at = int(ids.max(initial=0)), version

    def _withdraw(self, ids: Ids) -> None:
        self._connection.call(f"withdrawing {len(ids)} vectors", lambda server: server.remove(ids))

    def _send_next(self) -> None:
        step = self._to_send[:ROWS_PER_CALL]
        # Asked again for each batch, since a wing may have turned private.
        sql = f"SELECT id, vector FROM vectors v WHERE id IN {LISTED} AND {_IS_SHARED}"
        rows = self._store.rows(sql, id_list(step.tolist()))
        ids = np.array([number for number, _ in rows], np.int64)
        if rows:
            vectors = np.stack([np.frombuffer(blob, STORED_AS) for _, blob in rows]).astype(np.float32)
            if self._sealed_vector < self._last_vector:
                self._write_seal(self._last_vector)
            self._connection.call(f"sending {len(ids)} vectors", lambda server: server.upsert(ids, vectors))
        self._held, self._to_send = np.concatenate([self._held, ids]), self._to_send[len(step) :]
        self._not_held = np.concatenate([self._not_held, np.setdiff1d(step, ids)])
        self.problem = ""

    def _version(self) -> object:
        return self._store.revision(), self._store.value("SELECT max(id) FROM passages")

    def _seal_fits(self) -> bool:
        """Whether the newest vector sent, which the seal file names, is unchanged. A restore can reuse ids."""
        with suppress(OSError, ValueError):
            seal = self._seal.read_text("ascii")
            self._sealed_vector = int(seal.partition("/")[0])
            return seal == self._seal_of(self._sealed_vector)
        return False

    def _write_seal(self, vector: int) -> None:
        write_atomically(self._seal, self._seal_of(vector).encode())
        self._sealed_vector = vector

    def _seal_of(self, vector: int) -> str:
        # A whole hash, outside an encrypted database, would confirm a guess at the text.
        digits = 4 if self._store.is_encrypted else None
        text_hash = self._store.value("SELECT hex(text_hash) FROM vectors WHERE id = ?", vector)
        return f"{vector}/{str(text_hash)[:digits]}"


def _next_page(pages: Iterator[list[int]], _: ServerBackend) -> Ids | None:
    page = next(pages, None)
    return None if page is None else np.array(page, np.int64)
