"""Having a language model answer from the evidence: what it may be sent, what fits, and what it made of it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime
from itertools import takewhile

from palazzo.asking import citations, prompt
from palazzo.asking.evidence import Gather, evidence_for
from palazzo.asking.records import AskResult, Mark, Question
from palazzo.base.errors import PalaceError
from palazzo.base.messages import Message, joined
from palazzo.base.text import counted
from palazzo.llm.addresses import Destination
from palazzo.llm.choice import LlmChoice
from palazzo.llm.gateway import Gateway
from palazzo.llm.records import LlmError, Prompt
from palazzo.llm.stopping import Stop
from palazzo.masking.finding import masked
from palazzo.masking.settings import is_on
from palazzo.search.masked_hits import masked_hits
from palazzo.search.records import Answer, Hit
from palazzo.store.database import Store
from palazzo.store.parameters import LISTED, id_list
from palazzo.store.records import drawer_number

EARLIER_EXCHANGES = 3
EARLIER_CHARACTERS = 1200
FEWEST_USEFUL_TOKENS = 50
# How often a server that does not tell its context's length, and refuses a prompt, is tried with half.
RETRIES = 3

_REMEDIES = {
    "llm.bad_key": "asking.enter_key",
    "llm.no_key": "asking.enter_key",
    "llm.no_consent": "asking.agree",
    "llm.not_in_ollama": "asking.download_it",
}


@dataclass(frozen=True, slots=True)
class Listener:
    """`on_progress` gets the result so far, when the model is asked and with each piece of its answer."""

    on_progress: Callable[[AskResult], object] = lambda _: None
    stop: Stop = field(default_factory=Stop)


def explained(error: PalaceError) -> str:
    """An error in words, with the remedy that fits asking."""
    return joined(error.cause, Message(_REMEDIES[error.code]) if error.code in _REMEDIES else error.remedy)


class Answerer:
    """`store` and `gather` show only what may go to the model, whose `destination` is None if it runs here."""

    def __init__(
        self, store: Store, gather: Gather, llm: Gateway, choice: LlmChoice, destination: Destination | None
    ) -> None:
        self._store, self._gather, self._llm, self._choice, self._to = store, gather, llm, choice, destination
        self._masks = destination is not None or is_on(store)

    def answer(self, question: Question, own: AskResult, listener: Listener) -> AskResult:
        """`own` is the user's evidence, which is what they get if no word of an answer comes."""
        withheld = self._hidden(own.evidence)
        budget, context = question.tokens, self._llm.context_tokens(self._choice, self._to)
        for retries_left in reversed(range(RETRIES + 1)):
            found, asked, budget = self._fitted(question, budget, context)
            if found.weak:
                return replace(own, notices=[*own.notices, Message("asking.only_private")])
            notices = [*own.notices, *[Message("asking.private_left_out")] * withheld]
            notices += [Message("asking.shortened")] * (budget < question.tokens)
            try:
                return self._streamed(asked, replace(own, evidence=found.results, notices=notices), listener)
            except LlmError as error:
                if error.code != "llm.context_too_short" or not retries_left:
                    raise
                context = prompt.needed_tokens(asked) // 2
        raise AssertionError("The last try returns or raises.")

    def _fitted(self, question: Question, budget: int, context: int | None) -> tuple[Answer, Prompt, int]:
        """The most evidence that fits the model's context, its prompt, and the budget that gave it."""
        today = prompt.local_day(question.now or datetime.now().astimezone().isoformat())
        earlier = list(self._exchanges(question))
        while True:
            found = evidence_for(question, budget, self._gather)
            hits = masked_hits(self._store, found.results) if self._masks else found.results
            excerpts = list(map(prompt.excerpt_of, hits))
            asked = prompt.answering(self._shown(question.text), today, excerpts, earlier, context)
            if (needed := prompt.needed_tokens(asked)) <= asked.context_tokens:
                return replace(found, results=hits), asked, budget
            fixed = prompt.needed_tokens(prompt.answering(question.text, today, [], earlier, context))
            if earlier and 2 * fixed > asked.context_tokens:
                earlier.pop(0)
                continue
            budget = int(0.9 * budget * (asked.context_tokens - fixed) / max(needed - fixed, 1))
            if budget < FEWEST_USEFUL_TOKENS:
                raise LlmError(Message("asking.no_room", model=self._choice.model))

    def _exchanges(self, question: Question) -> Iterator[prompt.Exchange]:
        """The latest exchanges, up to the first that drew on what may not be sent: later ones may repeat it."""
        answered = (result for result in question.earlier if result.answer)
        sendable = list(takewhile(lambda result: not self._hidden(result.evidence), answered))
        for result in sendable[-EARLIER_EXCHANGES:]:
            said = (result.question, citations.without_citations(result.answer or ""))
            yield prompt.Exchange(*(self._shown(text)[:EARLIER_CHARACTERS] for text in said))

    def _streamed(self, asked: Prompt, result: AskResult, listener: Listener) -> AskResult:
        result, reply, ending = replace(result, model=self._choice.model), "", []
        listener.on_progress(result)
        purpose = f"question with {counted(len(result.evidence), 'passage')}"
        try:
            for piece in self._llm.stream(self._choice, self._to, asked, purpose, listener.stop):
                reply += piece
                listener.on_progress(replace(result, answer=prompt.without_thinking(reply) or None))
        except LlmError as error:
            if not prompt.without_thinking(reply):
                raise
            result, ending = replace(result, failed=True), [explained(error)]
        answer = prompt.without_thinking(reply).rstrip()
        if listener.stop.is_set:
            ending = [Message("asking.stopped")]
        elif not answer:
            raise LlmError(Message("asking.no_words", model=self._choice.model))
        marks = citations.check(answer, result.evidence, result.question)
        sent = [Message("asking.sent", recipient=self._to.recipient, passages=len(result.evidence))] if self._to else []
        notices = [*result.notices, *sent, *_doubts(answer, marks, is_whole=not ending), *ending]
        return replace(result, answer=answer or None, marks=marks, notices=notices)

    def _shown(self, text: str) -> str:
        return masked(text) if self._masks else text

    def _hidden(self, hits: list[Hit]) -> bool:
        """Whether the model may not be sent one of these."""
        numbers = {drawer_number(hit.drawer_id) for hit in hits}
        sql = f"SELECT count(*) FROM visible_drawers WHERE id IN {LISTED}"
        return int(self._store.value(sql, id_list(numbers))) < len(numbers)


def _doubts(answer: str, marks: list[Mark], *, is_whole: bool) -> Iterator[str]:
    for number in dict.fromkeys(mark.number for mark in marks if mark.kind == "bad_citation"):
        yield Message("asking.bad_citation", number=number)
    for mark in marks:
        if mark.kind == "bad_quotation":
            yield Message("asking.bad_quotation", words=answer[mark.start : mark.end])
    if is_whole and not any(mark.number for mark in marks):
        yield Message("asking.no_citation")
