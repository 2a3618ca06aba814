"""Reordering a search's best hits, and choosing which of them a language model may be sent."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import lru_cache

from palazzo.base.errors import InvalidRequest, ModelUnavailable, PalaceError
from palazzo.base.messages import Message, joined
from palazzo.base.text import counted
from palazzo.ipc.client import ServiceClient
from palazzo.llm.addresses import Destination, address_of
from palazzo.llm.choice import LlmChoice
from palazzo.llm.gateway import Gateway
from palazzo.llm.records import LlmError, OfferedModel
from palazzo.masking.finding import masked
from palazzo.masking.settings import is_on
from palazzo.models.catalogue import reranker_model
from palazzo.models.downloader import statuses
from palazzo.search.masked_hits import masked_hits
from palazzo.search.query import parse_query
from palazzo.search.records import Answer, Hit
from palazzo.search.rerank import prompt
from palazzo.search.rerank.blend import blended_order
from palazzo.search.rerank.settings import DEPTH, RerankSettings
from palazzo.store.audience import Audience
from palazzo.store.database import Store
from palazzo.store.parameters import LISTED, id_list
from palazzo.store.records import drawer_number
from palazzo.store.settings import PalaceSettings

REMEMBERED_ORDERS = 64
QUESTION_CHARACTERS = 500
_REMEDIES = {
    "llm.bad_key": "rerank.enter_valid_key",
    "llm.no_key": "rerank.enter_key",
    "llm.no_consent": "rerank.agree",
    "llm.not_in_ollama": "rerank.download_it",
}


@contextmanager
def _own_wording() -> Iterator[None]:
    """Word the client's errors for reranking: it does not know what was asked, or on which page it is set up."""
    try:
        yield
    except LlmError as error:
        cause = Message("rerank.declined", title=error.params["title"]) if error.code == "llm.declined" else error.cause
        remedy = Message(_REMEDIES[error.code]) if error.code in _REMEDIES else error.remedy
        raise LlmError(cause, remedy, error.detail) from None
    except InvalidRequest as error:
        if error.code != "llm.no_such_provider":
            raise
        raise InvalidRequest(Message("rerank.no_such_reranker", name=error.params["name"]), error.remedy) from None


class Reranker:
    def __init__(self, store: Store, service: ServiceClient, llm: Gateway) -> None:
        self._store, self._service, self._llm = store, service, llm
        # Paging through an answer, or typing a search again, costs no second call.
        self._remembered_order = lru_cache(REMEMBERED_ORDERS)(self._ask)

    def refine(self, answer: Answer, choice: LlmChoice, says_what_was_sent: bool) -> Answer:
        # Parsing drops the quotation marks and dashes by which a secret may be known.
        query = masked(answer.query) if choice.is_llm and is_on(self._store) else answer.query
        question, best = parse_query(query).words, answer.results[:DEPTH]
        if not (choice.is_on and question) or len(best) < 2:
            return answer
        try:
            destination = self.destination(choice)
            places = self._sendable(best) if destination else list(range(len(best)))
            if len(places) < 2:
                return answer
            order = self._order(choice, destination, question, hits := [best[place] for place in places])
        except PalaceError as error:
            return replace(answer, notices=[*answer.notices, joined(Message("rerank.not_reranked"), error.message)])
        results, notices = list(answer.results), list(answer.notices)
        if destination and says_what_was_sent:
            notices.append(Message("rerank.sent", recipient=destination.recipient, excerpts=len(hits)))
        for place, index in zip(places, order, strict=True):
            # A hit that takes the place of a close one is close.
            results[place] = replace(hits[index], close=hits[index].close or best[place].close)
        results.sort(key=lambda hit: not hit.close)
        # A score stays with its place, so that scores still order the answer.
        results = [replace(hit, score=placed.score) for hit, placed in zip(results, answer.results, strict=True)]
        return replace(answer, results=results, notices=notices)

    @_own_wording()
    def destination(self, choice: LlmChoice) -> Destination | None:
        if choice.is_llm and address_of(choice) and not choice.model:
            raise InvalidRequest(Message("rerank.no_model"))
        return self._llm.destination(choice) if choice.is_llm else None

    @_own_wording()
    def turn_on(self, choice: LlmChoice) -> None:
        if choice.is_llm:
            self._llm.require_consent(self.destination(choice))
            self._llm.require_key(choice)
        address, settings = address_of(choice) if choice.is_llm else "", PalaceSettings(self._store)
        settings.update(RerankSettings, provider=choice.provider, model=choice.model, address=address)

    @_own_wording()
    def models(self, choice: LlmChoice) -> list[OfferedModel]:
        return self._llm.models(choice)

    def test(self, choice: LlmChoice) -> bool:
        if not choice.is_llm:
            wrong, right = self._logits(prompt.SAMPLE_QUESTION, [excerpt.text for excerpt in prompt.SAMPLE])
            return right > wrong
        try:
            return self._ask(choice, self.destination(choice), prompt.SAMPLE_QUESTION, prompt.SAMPLE, "test")[0] == 1
        except LlmError as error:
            raise error.with_detail() from None

    @_own_wording()
    def _order(self, choice: LlmChoice, destination: Destination | None, question: str, hits: list[Hit]) -> list[int]:
        if not choice.is_llm:
            return blended_order(self._store, question, hits, self._logits)
        self._llm.require_consent(destination)
        if is_on(self._store):
            hits = masked_hits(self._store, hits)
        return self._remembered_order(choice, destination, question, tuple(map(prompt.excerpt_of, hits)), "search")

    @_own_wording()
    def _ask(
        self, choice: LlmChoice, to: Destination | None, question: str, excerpts: Sequence[prompt.Excerpt], purpose: str
    ) -> list[int]:
        purpose = f"{purpose} with {counted(len(excerpts), 'excerpt')}"
        reply = self._llm.complete(choice, to, prompt.ranking(question, excerpts), purpose)
        if (order := prompt.order_in(reply, len(excerpts))) is None:
            raise LlmError(Message("rerank.no_order", title=choice.kind.title))
        return order

    def _logits(self, question: str, passages: list[str]) -> list[float]:
        """The built-in model's score for each passage. The service runs it."""
        if statuses([reranker_model()], self._service)[0].state != "ready":
            raise ModelUnavailable(Message("rerank.not_downloaded"))
        return list(self._service.call("score", question=question[:QUESTION_CHARACTERS], passages=passages))

    def _sendable(self, hits: Sequence[Hit]) -> list[int]:
        """The places of the hits that may leave this computer."""
        numbers, sql = (
            [drawer_number(hit.drawer_id) for hit in hits],
            f"SELECT id FROM visible_drawers WHERE id IN {LISTED}",
        )
        with closing(Store(self._store.folder, Audience.REMOTE)) as remote:
            visible = {number for (number,) in remote.rows(sql, id_list(numbers))}
        return [place for place, number in enumerate(numbers) if number in visible]
