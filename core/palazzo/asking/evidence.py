"""The evidence for a question, which may follow others, as its reader may have it."""

from collections.abc import Callable
from dataclasses import replace

from palazzo.asking.records import Question
from palazzo.search.records import FEWEST_TOKENS, Answer, SearchRequest
from palazzo.store.records import drawer_number, room_number

Gather = Callable[[SearchRequest, int], Answer]

CARRIED_QUESTIONS = 2
CARRIED_CHARACTERS = 500


def evidence_for(question: Question, budget: int, gather: Gather) -> Answer:
    """A follow-up may lean on the earlier questions or start a new subject, so each reading gets half of the budget."""

    def gathered(text: str, tokens: int) -> Answer:
        return gather(SearchRequest(text, wing=question.wing, now=question.now), tokens)

    if not question.earlier or budget < 2 * FEWEST_TOKENS:
        return gathered(question.text, budget)
    alone = gathered(question.text, budget // 2)
    carried = [*(result.question for result in question.earlier[-CARRIED_QUESTIONS:]), question.text]
    joined = gathered(" ".join(text[:CARRIED_CHARACTERS] for text in carried), budget if alone.weak else budget // 2)
    if alone.weak:
        return joined
    by_drawer = {hit.drawer_id: hit for hit in sorted([*joined.results, *alone.results], key=lambda hit: hit.close)}
    hits = sorted(
        by_drawer.values(),
        key=lambda hit: (hit.authored_at or "", room_number(hit.room_id), drawer_number(hit.drawer_id)),
    )
    return replace(alone, results=hits)
