"""Keeping a backend's files in step with the vectors in SQLite.

A killed writer can damage a backend in ways that no query shows. So a seal, a file of checksums, is removed before
writing and made again after it. Without a matching seal the backend is rebuilt; search scans whatever it lacks.
"""

import logging
import threading
from collections.abc import Callable
from pathlib import Path

import msgspec

from palazzo.base.disk import write_atomically
from palazzo.indexing.backends.base import BackendFailure, FileBackend, Shortlist, VectorStore
from palazzo.indexing.vector_table import stored_vectors
from palazzo.models.embedder import Vectors
from palazzo.store import disk_errors
from palazzo.store.database import Store

log = logging.getLogger(__name__)

ROWS_PER_STEP = 500
# ChromaDB holds 1.8 kB of memory for each vector. Later ones are shortlisted by their sketches.
MOST_VECTORS = 50_000
PROBES = 200
# The backend's search is approximate, so a sound one may miss a few.
LEAST_PROBES_FOUND = 0.9


class _Seal(msgspec.Struct, frozen=True):
    last_vector: int
    vectors: str
    files: str


class FileMirror(VectorStore):
    def __init__(self, store: Store, space: int, backend: FileBackend, seal: Path) -> None:
        self._store, self._space, self._backend, self._seal_path = store, space, backend, seal
        self._lock = threading.Lock()
        self._last_vector = 0
        self._vectors = ""
        self._trusted = False
        self._sealed = False

    def check(self) -> None:
        """Start afresh unless the backend holds exactly SQLite's vectors up to some id."""
        with self._lock:
            if not self._trusted and self._vectors == "":
                self._read_seal()
            is_within_limit = self._last_vector <= self._last_wanted()
            if self._trusted and is_within_limit and self._vectors == self._summary(self._last_vector):
                return
            if self._vectors:
                log.info("Rebuilding the vector index")
            self._unseal()
            self._backend.destroy()
            self._last_vector, self._vectors, self._trusted = 0, self._summary(0), True

    def is_behind(self) -> bool:
        sql = "SELECT 1 FROM vectors WHERE id > ? AND id <= ? AND +space_id = ? LIMIT 1"
        return not self._trusted or bool(self._store.rows(sql, self._last_vector, self._last_wanted(), self._space))

    def catch_up(self, between_steps: Callable[[], None]) -> None:
        try:
            self._catch_up(between_steps)
        except (OSError, BackendFailure) as error:
            if trouble := disk_errors.why_unwritable(self._store.folder):
                raise trouble from error
            raise

    def is_sound(self) -> bool:
        """Whether the seal fits, and the backend really finds what it should hold. It repairs nothing."""
        with self._lock:
            self._read_seal()
            if not self._trusted or self._vectors != self._summary(self._last_vector):
                return False
            try:
                self._trusted = not self._last_vector or self._finds_its_vectors()
            except BackendFailure:
                self._trusted = False
            return self._trusted

    def _finds_its_vectors(self) -> bool:
        count = self._backend.count()
        if self._vectors != self._summary(self._last_vector, count):
            return False
        stride, found = max(1, count // PROBES), []
        for ids, vectors in stored_vectors(self._store, self._space, 0, self._last_vector):
            probes = zip(ids[::stride], vectors[::stride], strict=True)
            found += [own in self._backend.nearest(vector, 50) for own, vector in probes]
        return sum(found) >= LEAST_PROBES_FOUND * len(found)

    def _catch_up(self, between_steps: Callable[[], None]) -> None:
        self.check()
        try:
            for ids, vectors in stored_vectors(self._store, self._space, self._last_vector, self._last_wanted()):
                for first in range(0, len(ids), ROWS_PER_STEP):
                    between_steps()
                    step = slice(first, first + ROWS_PER_STEP)
                    with self._lock:
                        self._unseal()
                        trusted, self._trusted = self._trusted, False
                        self._backend.upsert(ids[step], vectors[step])
                        self._last_vector, self._trusted = int(ids[step][-1]), trusted
        finally:
            with self._lock:
                if self._trusted and not self._sealed:
                    self._vectors = self._summary(self._last_vector, self._backend.count() if self._last_vector else 0)
                    self._seal()

    def nearest(self, query: Vectors, count: int) -> Shortlist:
        if not self._lock.acquire(blocking=False):  # A search never waits for a write.
            return [], 0
        try:
            if not (self._trusted and self._last_vector):
                return [], 0
            return self._backend.nearest(query, count), self._last_vector
        except BackendFailure as error:
            log.warning("%s", error.cause)
            self._trusted = False
            return [], 0
        finally:
            self._lock.release()

    def close(self) -> None:
        with self._lock:
            self._backend.close()
            if self._trusted and self._sealed and self._seal_path.parent.exists():
                self._seal()  # Closing may have flushed files.

    def _last_wanted(self) -> int:
        first = self._store.value("SELECT id FROM vectors WHERE +space_id = ? ORDER BY id LIMIT 1", self._space)
        return int(first or 1) + MOST_VECTORS - 1

    def _summary(self, last_vector: int, count: int | None = None) -> str:
        """A value that changes with an erasure or a restore. Given the backend's `count`, it shows a lost row too."""
        with self._store.reading():
            if count is None:
                sql = "SELECT count(*) FROM vectors WHERE space_id = ? AND +id <= ?"
                count = self._store.value(sql, self._space, last_vector)
            last_hash = self._store.value("SELECT hex(text_hash) FROM vectors WHERE id = ?", last_vector)
        return f"{self._space}/{count}/{last_hash}"

    def _read_seal(self) -> None:
        try:
            seal = msgspec.json.decode(self._seal_path.read_bytes(), type=_Seal)
        except (OSError, msgspec.DecodeError):
            return
        self._last_vector, self._vectors = seal.last_vector, seal.vectors
        self._trusted = self._sealed = seal.files == self._backend.fingerprint()

    def _seal(self) -> None:
        seal = _Seal(self._last_vector, self._vectors, self._backend.fingerprint())
        write_atomically(self._seal_path, msgspec.json.encode(seal))
        self._sealed = True

    def _unseal(self) -> None:
        self._seal_path.unlink(missing_ok=True)
        self._sealed = False
