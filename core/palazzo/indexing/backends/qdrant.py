"""A Qdrant server. It needs the extra `qdrant`."""

from collections.abc import Iterator
from contextlib import contextmanager

from qdrant_client import QdrantClient, models
from qdrant_client.http.exceptions import ResponseHandlingException, UnexpectedResponse

from palazzo.base.messages import Message
from palazzo.indexing.backends.base import CALL_SECONDS, BackendFailure, http_failure, httpx_options
from palazzo.indexing.vector_table import Ids
from palazzo.models.embedder import Vectors

IDS_PER_PAGE = 10_000


def connect(address: str, key: str | None) -> QdrantClient:
    # The user agreed to one address, so the client may add no port of its own.
    return QdrantClient(
        url=address, port=None, api_key=key, timeout=CALL_SECONDS, check_compatibility=False, **httpx_options()
    )


class QdrantBackend:
    def __init__(self, address: str, collection: str, key: str | None) -> None:
        self._address, self._name, self._key = address, collection, key
        self._client: QdrantClient | None = None

    def upsert(self, ids: Ids, vectors: Vectors) -> None:
        with self._opened() as client:
            if not client.collection_exists(self._name):
                shape = models.VectorParams(size=vectors.shape[1], distance=models.Distance.DOT)
                client.create_collection(self._name, shape)
            client.upsert(self._name, models.Batch(ids=ids.tolist(), vectors=vectors.tolist()))

    def nearest(self, query: Vectors, count: int) -> list[int]:
        with self._opened() as client:
            found = client.query_points(self._name, query.tolist(), limit=count, with_payload=False)
            return [int(point.id) for point in found.points]

    def id_pages(self) -> Iterator[list[int]]:
        with self._opened() as client:
            more, offset = client.collection_exists(self._name), None
            while more:
                points, offset = client.scroll(self._name, limit=IDS_PER_PAGE, offset=offset, with_payload=False)
                yield [int(point.id) for point in points]
                more = offset is not None

    def remove(self, ids: Ids) -> None:
        with self._opened() as client:
            client.delete(self._name, models.PointIdsList(points=ids.tolist()))

    def destroy(self) -> None:
        with self._opened() as client:
            if client.collection_exists(self._name):
                client.delete_collection(self._name)

    def close(self) -> None:
        client, self._client = self._client, None
        if client:
            client.close()

    @contextmanager
    def _opened(self) -> Iterator[QdrantClient]:
        try:
            self._client = self._client or connect(self._address, self._key)
            yield self._client
        except UnexpectedResponse as error:
            raise http_failure(error.status_code) from error
        except ResponseHandlingException as error:
            raise BackendFailure(Message("vector_store.unreachable")) from error
