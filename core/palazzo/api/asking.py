"""`palace.asking`: a question's evidence, a language model's answer to it, and setting that model up."""

from contextlib import ExitStack, closing
from dataclasses import replace
from functools import cached_property

from palazzo.api.llm_feature import Destination, LlmChoice, LlmFeature
from palazzo.api.part import writes
from palazzo.api.searches import Searches, SearchRequest
from palazzo.asking import prompt, saving
from palazzo.asking.answering import Answerer, Listener, explained
from palazzo.asking.evidence import evidence_for
from palazzo.asking.records import AskResult, EvidenceCopy, Mark, Question
from palazzo.asking.settings import AskSettings
from palazzo.base.errors import InvalidRequest, PalaceError
from palazzo.base.messages import Message, joined
from palazzo.base.settings import UserSettings
from palazzo.exporting import quoting
from palazzo.llm.addresses import address_of
from palazzo.llm.records import LlmError
from palazzo.store.audience import Audience
from palazzo.store.database import Store
from palazzo.store.settings import PalaceSettings

__all__ = ["AskResult", "Asking", "EvidenceCopy", "Listener", "Mark", "Question"]


class Asking(LlmFeature):
    _settings = AskSettings

    save = writes(saving.save)

    def release_memory(self) -> None:
        self._searches.release_memory()

    def ask(self, question: Question, listener: Listener | None = None) -> AskResult:
        """Gather the evidence and, if a model is chosen and something is close, have it answer.

        If the model fails, the result has the evidence and a notice.
        """
        if not question.text.strip():
            raise InvalidRequest(Message("asking.no_question"))
        found = evidence_for(question, question.tokens, self._searches.evidence)
        notices = [*found.notices, *[Message("asking.nothing_close")] * found.weak]
        own = AskResult(question.text, found.results, found.weak, notices)
        if question.evidence_only or own.weak or not (choice := self.choice()).is_llm:
            return own
        try:
            return self._answer(choice, question, own, listener or Listener())
        except PalaceError as error:
            return replace(
                own, failed=True, notices=[*notices, joined(Message("asking.not_answered"), explained(error))]
            )

    def copy(self, question: str) -> EvidenceCopy:
        """The question and its evidence as one text for a web chat, without private wings and secrets."""
        with self._remote() as remote:
            shared = Searches(remote, self._service).evidence(SearchRequest(question))
            quotes = [] if shared.weak else quoting.quotes_of_evidence(remote, shared.results)
        fitted = quoting.bundle(quotes, UserSettings().read(quoting.QuotingSettings).characters, question=question)
        own = self._searches.evidence(SearchRequest(question)).results
        has_private = any(q.private for q in quoting.quotes_of_evidence(self._store, own))
        return EvidenceCopy(fitted.text, len(fitted.taken), has_private)

    def destination(self, choice: LlmChoice) -> Destination | None:
        if not (choice.is_llm and address_of(choice) and choice.model):
            raise InvalidRequest(Message("asking.no_model"))
        return self._llm.destination(choice)

    def turn_on(self, choice: LlmChoice) -> None:
        self._llm.require_consent(self.destination(choice))
        self._llm.require_key(choice)
        chosen = {"provider": choice.provider, "model": choice.model, "address": address_of(choice)}
        PalaceSettings(self._store).update(AskSettings, **chosen)

    def test(self, choice: LlmChoice) -> bool:
        try:
            reply = "".join(self._llm.stream(choice, self.destination(choice), prompt.sample(), "test of answers"))
        except LlmError as error:
            raise error.with_detail() from None
        return prompt.SAMPLE_ANSWER in prompt.without_thinking(reply).casefold()

    def example(self) -> str:
        return prompt.sample().message

    def _answer(self, choice: LlmChoice, question: Question, own: AskResult, listener: Listener) -> AskResult:
        self._llm.require_consent(destination := self.destination(choice))
        with ExitStack() as stack:
            store, searches = self._store, self._searches
            if destination:
                store = stack.enter_context(self._remote())
                searches = Searches(store, self._service)
            return Answerer(store, searches.evidence, self._llm, choice, destination).answer(question, own, listener)

    def _remote(self) -> closing[Store]:
        """The palace as it may leave this computer."""
        return closing(Store(self._store.folder, Audience.REMOTE))

    @cached_property
    def _searches(self) -> Searches:
        return Searches(self._store, self._service)
