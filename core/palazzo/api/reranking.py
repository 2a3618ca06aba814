"""`palace.reranking`: choosing and testing a reranker, and reordering an answer."""

from functools import cached_property
from threading import Event
from typing import TYPE_CHECKING

from palazzo.api.llm_feature import Destination, LlmChoice, LlmFeature, OfferedModel
from palazzo.models.catalogue import reranker_model
from palazzo.search.rerank.settings import DEPTH, RerankSettings

# Every search reads `choice`, so whatever only a reranker needs is imported on first use.
if TYPE_CHECKING:
    from palazzo.api.models import OnProgress
    from palazzo.search.records import Answer
    from palazzo.search.rerank.reranking import Reranker

__all__ = ["DEPTH", "Reranking"]


class Reranking(LlmFeature):
    _settings = RerankSettings

    def refine(self, answer: "Answer", choice: LlmChoice, *, says_what_was_sent: bool = True) -> "Answer":
        """The same hits in a better order, or in the same order with a notice of what went wrong."""
        return self._reranker.refine(answer, choice, says_what_was_sent)

    def destination(self, choice: LlmChoice) -> Destination | None:
        return self._reranker.destination(choice)

    def turn_on(self, choice: LlmChoice) -> None:
        self._reranker.turn_on(choice)

    def test(self, choice: LlmChoice) -> bool:
        return self._reranker.test(choice)

    def example(self) -> str:
        from palazzo.search.rerank import prompt

        return prompt.ranking(prompt.SAMPLE_QUESTION, prompt.SAMPLE).message

    def models(self, choice: LlmChoice) -> list[OfferedModel]:
        return self._reranker.models(choice)

    def fetch_built_in(self, on_progress: "OnProgress", stop_waiting: Event) -> bool:
        """Download the built-in model. False if told to stop waiting; the service then carries on."""
        from palazzo.api.models import Models

        models = Models(self._store, self._service)
        return models.wait_for(models.download(reranker_model()), on_progress, stop_waiting)

    @cached_property
    def _reranker(self) -> "Reranker":
        from palazzo.search.rerank.reranking import Reranker

        return Reranker(self._store, self._service, self._llm)
