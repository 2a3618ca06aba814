"""Ollama: its models, its chat and its embeddings."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event

import ollama

from palazzo.llm.client import MAX_DETAIL_CHARACTERS, LlmClient, OfferedModel
from palazzo.llm.errors import RerankFailed
from palazzo.search.rerank.prompt import INSTRUCTIONS, SCHEMA

CLOUD = "https://ollama.com"
# The default of 4,096 would silently cut the prompt.
CONTEXT_TOKENS = 8192
OUTPUT_TOKENS = 512
# Checking a large download keeps Ollama silent for a while.
PULL_SILENCE_SECONDS = 120


class Ollama(LlmClient):
    def models(self) -> list[OfferedModel]:
        # The package drops `remote_host`, the only sign of a renamed cloud model.
        with self._plain_errors():
            return [
                OfferedModel(e["name"], int(e.get("size") or 0), str(e.get("remote_host") or _relay_by_name(e["name"])))
                for e in self._call("/api/tags")["models"] or ()
            ]

    def relay(self) -> str:
        for offered in self.models():
            if offered.name.lower() in (self.model.lower(), f"{self.model.lower()}:latest"):
                return offered.relay
        if relay := _relay_by_name(self.model):
            return relay
        raise RerankFailed(f"Ollama has no model called “{self.model}”.", "Download it on the Reranking page.")

    def complete(self, message: str) -> str:
        with self._client() as client:
            reply = client.chat(
                self.model,
                [{"role": "system", "content": INSTRUCTIONS}, {"role": "user", "content": message}],
                format=SCHEMA,
                think=False,
                options={"num_ctx": CONTEXT_TOKENS, "num_predict": OUTPUT_TOKENS, "temperature": 0},
            )
        return reply.message.content or ""

    def embed(self, texts: list[str]) -> list[list[float]]:
        with self._plain_errors():
            return list(self._call("/api/embed", {"model": self.model, "input": texts})["embeddings"])

    def embedding_models(self) -> list[str]:
        local = [offered.name for offered in self.models() if not offered.relay]
        with self._plain_errors():
            shown = {name: self._call("/api/show", {"model": name}) for name in local}
            return [name for name in local if "embedding" in shown[name].get("capabilities", ["embedding"])]

    def pull(self, on_progress: Callable[[int, int], None], cancel: Event) -> bool:
        """`on_progress` hears the bytes done and known of. False if cancelled; a later pull goes on from there."""
        layers: dict[str, tuple[int, int]] = {}
        with self._client(timeout=PULL_SILENCE_SECONDS) as client:
            try:
                for step in client.pull(self.model, stream=True):
                    if step.status == "success":
                        return True
                    if cancel.is_set():
                        return False
                    if step.digest and step.total:
                        layers[step.digest] = (step.completed or 0, step.total)
                        on_progress(sum(done for done, _ in layers.values()), sum(size for _, size in layers.values()))
            except ollama.ResponseError as error:
                reason = str(error.error)[:MAX_DETAIL_CHARACTERS].rstrip(".") or f"error {error.status_code}"
                remedy = "Check the name and your connection."
                raise RerankFailed(f"Ollama could not download “{self.model}”: {reason}.", remedy) from None
        raise RerankFailed("The download broke off.", "Start it again, and it goes on from there.")

    def delete(self) -> None:
        with self._client() as client:
            client.delete(self.model)

    def _headers(self) -> dict[str, str]:
        # Given no key, the package would send the one in OLLAMA_API_KEY to whatever address it has.
        return {"authorization": f"Bearer {self._key or 'none'}"}

    @contextmanager
    def _client(self, **options: object) -> Iterator[ollama.Client]:
        with self._plain_errors(), ollama.Client(self.address, **self._client_options() | options) as client:
            try:
                yield client
            except ollama.ResponseError as error:
                raise self._failure(max(error.status_code, 0) or 500, str(error.error)) from None


def _relay_by_name(name: str) -> str:
    _, colon, tag = name.lower().rpartition(":")
    return CLOUD if colon and (tag == "cloud" or tag.endswith("-cloud")) else ""
