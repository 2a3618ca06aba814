"""The built-in reranker, as a front end sees it. The service runs the model."""

from collections.abc import Callable, Sequence
from threading import Event

from palazzo.api.models import Models
from palazzo.ipc.client import ServiceClient
from palazzo.llm.errors import RerankFailed
from palazzo.models.catalogue import reranker_model
from palazzo.models.downloader import Download
from palazzo.search.answer import Hit
from palazzo.search.rerank.blend import blended_order
from palazzo.store.database import Store

QUESTION_CHARACTERS = 500


class BuiltIn:
    def __init__(self, store: Store, service: ServiceClient) -> None:
        self._store, self._service = store, service
        self._library = Models(store, service)

    def fetch(self, on_progress: Callable[[int, int], None], stop_waiting: Event) -> bool:
        """Download whatever is missing or damaged. False if told to stop waiting; the service then carries on."""
        self._library.download(reranker_model())
        return self._library.wait_for(reranker_model(), on_progress, stop_waiting)

    def download(self) -> Download:
        return self._library.downloads([reranker_model()])[0]

    def order(self, question: str, hits: Sequence[Hit]) -> list[int]:
        return blended_order(self._store, question, hits, self.logits)

    def logits(self, question: str, passages: list[str]) -> list[float]:
        if self.download().state != "ready":
            raise RerankFailed("The built-in reranker is not downloaded.", "Get it on Palazzo’s Reranking page.")
        return list(self._service.call("score", question=question[:QUESTION_CHARACTERS], passages=passages))
