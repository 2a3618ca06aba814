"""Reranking for every front end. This is the only place that decides what is sent, and to whom."""

import dataclasses
from collections.abc import Callable, Sequence
from functools import lru_cache
from threading import Event
from typing import TYPE_CHECKING

from palazzo.base.errors import InvalidRequest, PalaceError
from palazzo.base.text import counted
from palazzo.ipc.client import ServiceClient
from palazzo.llm import outbound_log
from palazzo.llm.addresses import Destination, address_of, destination_of
from palazzo.llm.choice import LlmChoice
from palazzo.llm.errors import ConsentNeeded, RerankFailed
from palazzo.llm.keys import Keys
from palazzo.search.answer import Answer, Hit
from palazzo.search.query import parse_query
from palazzo.search.rerank import prompt
from palazzo.search.rerank.built_in import BuiltIn
from palazzo.search.rerank.settings import DEPTH, RerankSettings, current_choice
from palazzo.store.audience import Audience
from palazzo.store.database import Store, id_list
from palazzo.store.records import drawer_number
from palazzo.store.settings import PalaceSettings

if TYPE_CHECKING:
    from palazzo.llm.client import LlmClient, OfferedModel
    from palazzo.llm.ollama_provider import Ollama

REMEMBERED_ORDERS = 64


class Reranking:
    def __init__(self, store: Store, service: ServiceClient) -> None:
        self.keys = Keys(service)
        self.built_in = BuiltIn(store, service)
        self._store, self._settings = store, PalaceSettings(store)
        # Paging through an answer, or typing a search again, costs no second call.
        self._remembered_order = lru_cache(REMEMBERED_ORDERS)(self._ask)

    def refine(self, answer: Answer, choice: LlmChoice, *, says_what_was_sent: bool = True) -> Answer:
        """The same hits in a better order, or in the same order with a notice of what went wrong."""
        question, best = parse_query(answer.query).words, answer.results[:DEPTH]
        if not (choice.is_on and question) or len(best) < 2:
            return answer
        notices = []
        try:
            destination = self.destination(choice)
            places = self._sendable(best) if destination else list(range(len(best)))
            if len(places) < 2:
                return answer
            hits = [best[place] for place in places]
            if choice.is_llm:
                self._require_consent(destination)
                order = self._remembered_order(choice, destination, question, tuple(map(prompt.excerpt_of, hits)))
            else:
                order = self.built_in.order(question, hits)
        except PalaceError as error:
            return dataclasses.replace(answer, notices=[*answer.notices, f"Not reranked. {error}"])
        if destination and says_what_was_sent:
            notices.append(f"Reranked by {destination.recipient}, which was sent the search and {len(hits)} excerpts.")
        results = list(answer.results)
        for place, index in zip(places, order, strict=True):
            # A score stays with its place, so that scores still order the answer.
            results[place] = dataclasses.replace(hits[index], score=best[place].score)
        return dataclasses.replace(answer, results=results, notices=[*answer.notices, *notices])

    def choice(self) -> LlmChoice:
        return current_choice(self._store)

    def destination(self, choice: LlmChoice) -> Destination | None:
        """None if nothing would leave this computer. Ollama is asked each time, because a name can be reused."""
        if not choice.is_llm:
            return None
        direct = destination_of(choice)
        if not choice.model:
            raise InvalidRequest("No model is chosen.", "Choose one on Palazzo’s Reranking page.")
        # Another computer's Ollama is not even asked about its models without consent.
        if choice.provider != "ollama" or not self.has_consent(direct):
            return direct
        return destination_of(choice, self._reach(choice, "model list").relay())

    def recipient(self) -> str:
        """Whom searches are now sent to, for the badge. Empty if they stay on this computer."""
        choice = self.choice()
        try:
            direct = destination_of(choice) if choice.is_llm else None
            destination = direct or self.destination(choice)
        except PalaceError:
            return ""  # Searches fail in the same way, before anything is sent.
        return destination.recipient if destination and self.has_consent(destination) else ""

    def has_consent(self, destination: Destination | None) -> bool:
        return destination is None or destination.identity in self.consents()

    def consents(self) -> tuple[str, ...]:
        return self._settings.read(RerankSettings).consents

    def agree(self, destination: Destination) -> None:
        """Call it only once the user has seen what is sent and to whom, and has said yes."""
        with self._store.writing():
            self._settings.update(RerankSettings, consents=sorted({*self.consents(), destination.identity}))

    def turn_on(self, choice: LlmChoice) -> None:
        self._require_consent(self.destination(choice))
        address = address_of(choice) if choice.is_llm else ""
        if choice.is_llm:
            self._connect(choice)  # Refuses a missing key.
        self._settings.update(RerankSettings, provider=choice.provider, model=choice.model, address=address)

    def turn_off(self) -> None:
        """Also withdraws every consent."""
        self._settings.update(RerankSettings, provider=LlmChoice().provider, consents=[])

    def test(self, choice: LlmChoice) -> bool:
        """Ranks an invented sample. Returns whether the order was right, and raises if none came."""
        if not choice.is_llm:
            wrong, right = self.built_in.logits(prompt.SAMPLE_QUESTION, [excerpt.text for excerpt in prompt.SAMPLE])
            return right > wrong
        self._require_consent(destination := self.destination(choice))
        try:
            return self._ask(choice, destination, prompt.SAMPLE_QUESTION, prompt.SAMPLE, "test")[0] == 1
        except RerankFailed as error:
            said = f" It said: “{error.detail}”" if error.detail else ""
            raise RerankFailed(error.cause, error.remedy + said) from None

    def models(self, choice: LlmChoice) -> "list[OfferedModel]":
        """Sends the key, and nothing of the palace."""
        return self._reach(choice, "model list").models()

    def pull(self, choice: LlmChoice, on_progress: Callable[[int, int], None], cancel: Event) -> bool:
        return self._ollama(choice, "download of a model").pull(on_progress, cancel)

    def delete(self, choice: LlmChoice) -> None:
        self._ollama(choice, "removal of a model").delete()

    def recent_calls(self, count: int) -> list[str]:
        return outbound_log.newest(self._store.folder, count)

    def _ask(
        self,
        choice: LlmChoice,
        destination: Destination | None,
        question: str,
        excerpts: Sequence[prompt.Excerpt],
        purpose: str = "search",
    ) -> list[int]:
        llm = self._connect(choice)
        if destination:
            what = f"{purpose} with {counted(len(excerpts), 'excerpt')}, {choice.model}"
            outbound_log.record(self._store.folder, destination, what)
        order = prompt.order_in(llm.complete(prompt.message(question, excerpts)), len(excerpts))
        if order is None:
            raise RerankFailed(f"{llm.title} did not reply with an order.", "A larger model may do better.")
        return order

    def _sendable(self, hits: Sequence[Hit]) -> list[int]:
        remote = Store(self._store.folder, Audience.REMOTE)
        try:
            numbers = [drawer_number(hit.drawer_id) for hit in hits]
            sql = "SELECT id FROM visible_drawers WHERE id IN (SELECT value FROM json_each(?))"
            visible = {number for (number,) in remote.rows(sql, id_list(numbers))}
        finally:
            remote.close()
        return [place for place, number in enumerate(numbers) if number in visible]

    def _require_consent(self, destination: Destination | None) -> None:
        if destination and not self.has_consent(destination):
            raise ConsentNeeded(destination.recipient)

    def _connect(self, choice: LlmChoice) -> "LlmClient":
        from palazzo.llm import connect

        key = "" if choice.provider == "ollama" and not choice.from_environment else self.keys.find(choice)
        if choice.kind.is_cloud and not key:
            raise RerankFailed(f"There is no key for {choice.kind.title}.", "Enter it on Palazzo’s Reranking page.")
        return connect(choice, key)

    def _reach(self, choice: LlmChoice, purpose: str) -> "LlmClient":
        llm = self._connect(choice)
        if destination := destination_of(choice):
            outbound_log.record(self._store.folder, destination, purpose)
        return llm

    def _ollama(self, choice: LlmChoice, purpose: str) -> "Ollama":
        from palazzo.llm.ollama_provider import Ollama

        if not choice.model or not isinstance(llm := self._reach(choice, purpose), Ollama):
            raise InvalidRequest("Name one of Ollama’s models first.")
        return llm
