"""A Chroma server, over its HTTP interface, because Chroma's own client waits for an answer without end."""

from collections.abc import Iterator
from typing import Any

import httpx

from palazzo.base.messages import Message
from palazzo.indexing.backends.base import CALL_SECONDS, CONNECT_SECONDS, BackendFailure, http_failure, httpx_options
from palazzo.indexing.vector_table import Ids
from palazzo.models.embedder import Vectors

IDS_PER_PAGE = 20_000
_COLLECTIONS = "/api/v2/tenants/default_tenant/databases/default_database/collections"


class ChromaServerBackend:
    def __init__(self, address: str, collection: str, key: str | None) -> None:
        self._url, self._name = address + _COLLECTIONS, collection
        self._headers = {"Authorization": f"Bearer {key}"} if key else {}
        self._client: httpx.Client | None = None
        self._id: str | None = None

    def upsert(self, ids: Ids, vectors: Vectors) -> None:
        if self._id is None:
            wanted = {"name": self._name, "get_or_create": True, "configuration": {"hnsw": {"space": "ip"}}}
            self._id = self._request("POST", "", wanted)["id"]
        self._post("upsert", ids=list(map(str, ids)), embeddings=vectors.tolist())

    def nearest(self, query: Vectors, count: int) -> list[int]:
        found = self._post("query", query_embeddings=[query.tolist()], n_results=count, include=[])
        return list(map(int, found["ids"][0]))

    def id_pages(self) -> Iterator[list[int]]:
        offset = 0
        while self._exists() and (page := self._post("get", limit=IDS_PER_PAGE, offset=offset, include=[])["ids"]):
            yield list(map(int, page))
            offset += len(page)

    def remove(self, ids: Ids) -> None:
        self._post("delete", ids=list(map(str, ids)))

    def destroy(self) -> None:
        self._id = None
        self._request("DELETE", f"/{self._name}", may_lack=True)

    def close(self) -> None:
        client, self._client, self._id = self._client, None, None
        if client:
            client.close()

    def _exists(self) -> bool:
        if self._id is None and (found := self._request("GET", f"/{self._name}", may_lack=True)):
            self._id = found["id"]
        return self._id is not None

    def _post(self, action: str, **body: object) -> Any:
        if not self._exists():
            raise http_failure(404)
        return self._request("POST", f"/{self._id}/{action}", body)

    def _request(self, method: str, path: str, body: object = None, *, may_lack: bool = False) -> Any:
        timeout = httpx.Timeout(CALL_SECONDS, connect=CONNECT_SECONDS)
        self._client = self._client or httpx.Client(headers=self._headers, timeout=timeout, **httpx_options())
        try:
            reply = self._client.request(method, self._url + path, json=body)
        except httpx.TransportError as error:
            raise BackendFailure(Message("vector_store.unreachable")) from error
        # Another program's 404 must not pass for a removed collection.
        if may_lack and reply.status_code == 404 and "NotFoundError" in reply.text:
            return None
        if not reply.is_success:
            raise http_failure(reply.status_code)
        return reply.json()
