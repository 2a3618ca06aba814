"""The ordinary service, run in this process, with a vector cache across palaces. Only benchmarks have such a cache."""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from hashlib import blake2b
from pathlib import Path

import numpy as np

from palazzo.base import folders
from palazzo.base.text import exact_bytes
from palazzo.daemon.server import Service
from palazzo.indexing import spaces
from palazzo.indexing.embedding import STORED_AS
from palazzo.ipc.client import ServiceClient
from palazzo.models import downloads
from palazzo.models.catalogue import DEFAULT_MODEL, catalogue
from palazzo.models.embedder import Vectors
from palazzo.models.runtimes import load_embedder
from palazzo.store.connection import sqlite
from palazzo.store.database import Store


class CachedEmbedder:
    def __init__(self, work: Path, name: str = DEFAULT_MODEL) -> None:
        model = self.model = catalogue()[name]
        downloads.download(model, folders.models_folder(), lambda _: None)
        self._real = load_embedder(model, folders.models_folder())
        self.max_tokens = self._real.max_tokens
        self._lock = threading.Lock()
        self._db = sqlite.connect(work / f"vectors-{model.name}.sqlite3", timeout=60, check_same_thread=False)
        self._db.execute("PRAGMA journal_mode = WAL")
        self._db.execute("PRAGMA synchronous = NORMAL")
        self._db.execute("CREATE TABLE IF NOT EXISTS vectors (text_hash BLOB PRIMARY KEY, vector BLOB)")

    def count_tokens(self, text: str) -> int:
        return self._real.count_tokens(text)

    def embed_query(self, text: str) -> Vectors:
        return self._real.embed_query(text)

    def embed_passages(self, texts: Sequence[str], between_batches: Callable[[], None]) -> Vectors:
        hashes = [blake2b(exact_bytes(text), digest_size=16).digest() for text in texts]
        with self._lock:
            sql = "SELECT text_hash, vector FROM vectors WHERE text_hash = ?"
            known = dict(row for text_hash in hashes for row in self._db.execute(sql, (text_hash,)))
        if missing := {key: text for key, text in zip(hashes, texts, strict=True) if key not in known}:
            vectors = self._real.embed_passages(list(missing.values()), between_batches).astype(STORED_AS)
            fresh = {key: vector.tobytes() for key, vector in zip(missing, vectors, strict=True)}
            with self._lock, self._db:
                self._db.executemany("INSERT OR IGNORE INTO vectors VALUES (?, ?)", fresh.items())
            known |= fresh
        return np.stack([np.frombuffer(known[key], STORED_AS) for key in hashes]).astype(np.float32)


@contextmanager
def serving(palace: Path, embedder: CachedEmbedder) -> Iterator[None]:
    with closing(Store(palace)) as store:
        spaces.choose(store, embedder.model.identity)
    service = Service(palace, load=lambda *_: embedder, idle_seconds=float("inf"), rest_seconds=float("inf"))
    thread = threading.Thread(target=service.run)
    thread.start()
    try:
        while not ServiceClient(palace).running():
            if not thread.is_alive():
                raise RuntimeError(f"Another service holds {palace}.")
            time.sleep(0.005)
        yield
    finally:
        service.stop()
        thread.join()
