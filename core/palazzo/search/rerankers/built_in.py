"""The built-in reranker, as a front end sees it. The service runs the model."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from threading import Event
from typing import Literal

from palazzo import folders
from palazzo.models import downloads
from palazzo.models.catalogue import reranker_model
from palazzo.search.answer import Hit
from palazzo.search.rerankers.blend import blended_order
from palazzo.search.rerankers.failures import RerankFailed
from palazzo.service.client import ServiceClient
from palazzo.store.database import Store

QUESTION_CHARACTERS = 500
POLL_SECONDS = 0.1


@dataclass(frozen=True, slots=True)
class Download:
    state: Literal["missing", "downloading", "failed", "ready"]
    done: int
    total: int
    error: str = ""


class BuiltIn:
    def __init__(self, store: Store, service: ServiceClient) -> None:
        self._store, self._service = store, service

    def fetch(self, on_progress: Callable[[int, int], None], stop_waiting: Event) -> bool:
        """Download whatever is missing or damaged. False if told to stop waiting; the service then carries on."""
        self._service.call("fetch_reranker")
        while (download := self.download()).state == "downloading":
            on_progress(download.done, download.total)
            if stop_waiting.wait(POLL_SECONDS):
                return False
        if download.state != "ready":
            raise RerankFailed(download.error or "The download broke off. Try again.")
        return True

    def download(self) -> Download:
        if live := self._service.call_if_running("reranker_status"):
            return Download(**live)
        model = reranker_model()
        return Download("ready" if downloads.is_installed(model, folders.models_folder()) else "missing", 0, model.size)

    def order(self, question: str, hits: Sequence[Hit]) -> list[int]:
        return blended_order(self._store, question, hits, self.logits)

    def logits(self, question: str, passages: list[str]) -> list[float]:
        if self.download().state != "ready":
            raise RerankFailed("The built-in reranker is not downloaded.", "Get it on Palazzo’s Reranking page.")
        return list(self._service.call("score", question=question[:QUESTION_CHARACTERS], passages=passages))
