"""Embedded ChromaDB. Exactly one process, the service, may open it: two lose rows without an error."""

import locale
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from palazzo.base import disk
from palazzo.base.disk import make_private_folder
from palazzo.base.messages import Message
from palazzo.indexing.backends.base import BackendFailure
from palazzo.indexing.vector_table import Ids
from palazzo.models.embedder import Vectors

ROWS_PER_CALL = 500
# Chroma rewrites its index files after every `sync_threshold` rows. Vectors have length 1, so `ip` is the cosine.
_INDEX = {"space": "ip", "sync_threshold": 4000}


class ChromaBackend:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._client: Any = None
        self._collection: Any = None

    def upsert(self, ids: Ids, vectors: Vectors) -> None:
        with self._opened() as collection:
            for first in range(0, len(ids), ROWS_PER_CALL):
                page = slice(first, first + ROWS_PER_CALL)
                collection.upsert(ids=[str(number) for number in ids[page]], embeddings=vectors[page])

    def nearest(self, query: Vectors, count: int) -> list[int]:
        with self._opened() as collection:
            found = collection.query(query_embeddings=query[None], n_results=count, include=[])
            return [int(number) for number in found["ids"][0]]

    def count(self) -> int:
        with self._opened() as collection:
            return int(collection.count())

    def fingerprint(self) -> str:
        checksum = 0
        for path in sorted(self._folder.glob("*/*")):
            with path.open("rb") as file:
                while block := file.read(2**20):
                    checksum = zlib.crc32(block, checksum)
        # Chroma writes to its own database whenever it opens, so only that file's size can be pinned.
        sizes = [path.stat().st_size for path in self._folder.glob("chroma.sqlite3")]
        return f"{checksum}{sizes}"

    def destroy(self) -> None:
        self.close()
        disk.remove_folder(self._folder)

    def close(self) -> None:
        client, self._client, self._collection = self._client, None, None
        if client is not None:
            client.close()

    @contextmanager
    def _opened(self) -> Iterator[Any]:
        try:
            if self._collection is None:
                self._open()
            yield self._collection
        except (KeyboardInterrupt, SystemExit):
            raise
        except BaseException as error:  # A panic in Chroma's Rust core is not an `Exception`.
            raise BackendFailure(Message("vector_store.chroma_failed", error=type(error).__name__)) from error

    def _open(self) -> None:
        import chromadb
        from chromadb.api.shared_system_client import SharedSystemClient
        from chromadb.config import Settings

        if sys.platform == "win32":
            # Its index is written through the C library, which otherwise cannot spell a name outside the code page.
            locale.setlocale(locale.LC_CTYPE, ".UTF8")
        SharedSystemClient.clear_system_cache()  # A client that failed to open would otherwise be handed out again.
        settings = Settings(anonymized_telemetry=False, chroma_otel_granularity="none")
        self._client = chromadb.PersistentClient(make_private_folder(self._folder), settings)
        self._collection = self._client.get_or_create_collection(
            "passages", configuration={"hnsw": _INDEX}, embedding_function=None
        )
