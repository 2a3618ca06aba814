"""The built-in reranker, as a front end sees it. The service runs the model."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from threading import Event
from typing import Literal

from palazzo import folders
from palazzo.indexing.cleaning import readable
from palazzo.models import downloads
from palazzo.models.catalogue import reranker_model
from palazzo.search.answer import Hit
from palazzo.search.rerankers.failures import RerankFailed
from palazzo.service.client import ServiceClient
from palazzo.store.database import Store
from palazzo.store.records import drawer_number

# Of the model's logit beside the ordinary score, which also knows dates, speakers and the rest of the room.
WEIGHT = 0.5
# Below this the model sees no answer at all, and how far below says nothing.
LOWEST_LOGIT = -3.0
CONTEXT_CHARACTERS = 300
QUESTION_CHARACTERS = 500
POLL_SECONDS = 0.1

_PREVIOUS = """
    SELECT p.speaker, p.text FROM visible_drawers d JOIN visible_drawers p
    ON p.room_id = d.room_id AND p.position < d.position AND p.kind = 'speech' AND p.current = d.current
    WHERE d.id = ? ORDER BY p.position DESC LIMIT 1
"""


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
        logits = self.logits(question, [self._passage(hit) for hit in hits])
        blended = [hit.score + WEIGHT * max(logit, LOWEST_LOGIT) for hit, logit in zip(hits, logits, strict=True)]
        return sorted(range(len(hits)), key=lambda index: -blended[index])

    def logits(self, question: str, passages: list[str]) -> list[float]:
        if self.download().state != "ready":
            raise RerankFailed("The built-in reranker is not downloaded.", "Get it on Palazzo’s Reranking page.")
        return list(self._service.call("score", question=question[:QUESTION_CHARACTERS], passages=passages))

    def _passage(self, hit: Hit) -> str:
        """A reply often makes sense only after what it answers."""
        before = [] if hit.start else self._store.rows(_PREVIOUS, drawer_number(hit.drawer_id))
        lines = [f"{speaker}: {readable(text[-CONTEXT_CHARACTERS:])}" for speaker, text in before]
        return "\n".join([*lines, f"{hit.speaker}: {readable(hit.text)}"])
