"""`palace.reranking`: choosing and testing a reranker, consent to send, and reordering an answer."""

from contextlib import suppress
from functools import cached_property
from threading import Event
from typing import TYPE_CHECKING

from palazzo.api.part import Part, reads
from palazzo.base.errors import PalaceError
from palazzo.llm.addresses import Destination, destination_of, usual_address
from palazzo.llm.choice import BUILT_IN, OFF, PROVIDERS, LlmChoice
from palazzo.llm.gateway import Gateway
from palazzo.llm.keys import Keys
from palazzo.llm.records import OfferedModel
from palazzo.models.catalogue import reranker_model
from palazzo.search.rerank.settings import DEPTH, RerankSettings, current_choice
from palazzo.store.settings import PalaceSettings

# Every search reads `choice`, so whatever only a reranker needs is imported on first use.
if TYPE_CHECKING:
    from palazzo.api.models import OnProgress
    from palazzo.search.records import Answer
    from palazzo.search.rerank.reranking import Reranker

__all__ = ["BUILT_IN", "DEPTH", "PROVIDERS", "Destination", "LlmChoice", "OfferedModel", "Reranking", "usual_address"]


class Reranking(Part):
    choice = reads(current_choice)

    @cached_property
    def keys(self) -> Keys:
        return Keys(self._service)

    def refine(self, answer: "Answer", choice: LlmChoice, *, says_what_was_sent: bool = True) -> "Answer":
        """The same hits in a better order, or in the same order with a notice of what went wrong."""
        return self._reranker.refine(answer, choice, says_what_was_sent)

    def destination(self, choice: LlmChoice) -> Destination | None:
        """Who would be sent searches, or None if nothing would leave this computer."""
        return self._reranker.destination(choice)

    def recipient(self) -> str:
        """Who is sent searches now, or an empty string."""
        with suppress(PalaceError):  # Searches fail in the same way, before anything is sent.
            choice = self.choice()
            destination = (destination_of(choice) or self.destination(choice)) if choice.is_llm else None
            if destination and self.has_consent(destination):
                return destination.recipient
        return ""

    def has_consent(self, destination: Destination | None) -> bool:
        return self._llm.has_consent(destination)

    def consents(self) -> tuple[str, ...]:
        return PalaceSettings(self._store).read(RerankSettings).consents

    def agree(self, destination: Destination) -> None:
        """Record consent. Call it only once the user has seen what is sent and to whom, and has said yes."""
        with self._store.writing():
            consents = sorted({*self.consents(), destination.identity})
            PalaceSettings(self._store).update(RerankSettings, consents=consents)

    def turn_on(self, choice: LlmChoice) -> None:
        self._reranker.turn_on(choice)

    def turn_off(self) -> None:
        """Turn reranking off, and withdraw every consent."""
        PalaceSettings(self._store).update(RerankSettings, provider=OFF, consents=[])

    def test(self, choice: LlmChoice) -> bool:
        """Rank an invented sample. Returns whether the order was right, and raises if none came."""
        return self._reranker.test(choice)

    def example(self) -> str:
        """What a language model is sent for that sample."""
        from palazzo.search.rerank import prompt

        return prompt.ranking(prompt.SAMPLE_QUESTION, prompt.SAMPLE).message

    def models(self, choice: LlmChoice) -> list[OfferedModel]:
        return self._reranker.models(choice)

    def pull(self, choice: LlmChoice, on_progress: "OnProgress", cancel: Event) -> bool:
        """Have Ollama download the chosen model. False if cancelled."""
        return self._llm.ollama(choice, "download of a model").pull(on_progress, cancel)

    def delete(self, choice: LlmChoice) -> None:
        self._llm.ollama(choice, "removal of a model").delete()

    def fetch_built_in(self, on_progress: "OnProgress", stop_waiting: Event) -> bool:
        """Download the built-in model. False if told to stop waiting; the service then carries on."""
        from palazzo.api.models import Models

        models = Models(self._store, self._service)
        return models.wait_for(models.download(reranker_model()), on_progress, stop_waiting)

    def recent_calls(self, count: int) -> list[str]:
        return self._llm.recent_calls(count)

    @cached_property
    def _llm(self) -> Gateway:
        return Gateway(self._store.folder, self.keys, self.consents)

    @cached_property
    def _reranker(self) -> "Reranker":
        from palazzo.search.rerank.reranking import Reranker

        return Reranker(self._store, self._service, self._llm)
