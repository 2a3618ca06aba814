"""`palace.searches`: running a search in the service, or by keyword in this process when there is none."""

from dataclasses import replace
from datetime import datetime
from functools import cached_property
from typing import TYPE_CHECKING

from palazzo.api.part import Part, reads
from palazzo.api.reranking import DEPTH, Reranking
from palazzo.base.errors import ServiceUnavailable
from palazzo.search.duplicates import Occurrence, occurrences
from palazzo.search.masked_hits import shown_answer, shown_evidence
from palazzo.search.query import Operator, parse_query
from palazzo.search.recent import clear_searches, recent_searches, remember_search
from palazzo.search.records import (
    EVIDENCE_TOKENS,
    FEWEST_TOKENS,
    MAX_QUERY_CHARACTERS,
    MOST_TOKENS,
    Answer,
    Hit,
    Mode,
    Per,
    SearchRequest,
    Sort,
    answer_from,
)

# These load NumPy, which most processes never need.
if TYPE_CHECKING:
    from palazzo.search.near_duplicates import SimilarDrawer
    from palazzo.search.searcher import Searcher

__all__ = [
    "EVIDENCE_TOKENS",
    "FEWEST_TOKENS",
    "MAX_QUERY_CHARACTERS",
    "MOST_TOKENS",
    "Answer",
    "Hit",
    "Mode",
    "Occurrence",
    "Operator",
    "Per",
    "SearchRequest",
    "Searches",
    "Sort",
    "parse_query",
]

EVIDENCE_CANDIDATES = 50


class Searches(Part):
    occurrences = reads(occurrences)
    recent = reads(recent_searches)
    remember = reads(remember_search)
    forget_recent = reads(clear_searches)

    def run(self, request: SearchRequest) -> Answer:
        """Search, and rerank if a reranker is on."""
        may_rerank = request.rerank and request.mode != "keyword" and request.sort == "relevance"
        if may_rerank and (choice := self._reranking.choice()).is_on:
            answer = self._reranking.refine(self._ranked(replace(request, limit=max(request.limit, DEPTH))), choice)
            answer = replace(answer, results=answer.results[: request.limit])
        else:
            answer = self._ranked(request)
        return shown_answer(self._store, answer)

    def evidence(self, request: SearchRequest, tokens: int = EVIDENCE_TOKENS) -> Answer:
        """The passages that best answer the request's query within `tokens`, oldest first."""
        request = replace(request, limit=EVIDENCE_CANDIDATES, per="drawer", sort="relevance", tokens=tokens)
        return shown_evidence(self._store, self._ranked(request))

    @cached_property
    def _reranking(self) -> Reranking:
        return Reranking(self._store, self._service)

    def worded_like(self, text: str, threshold: float) -> "list[SimilarDrawer]":
        """The drawers whose wording is at least this similar to the text."""
        from palazzo.search.near_duplicates import similar_drawers

        return similar_drawers(self._store, self._searcher, text, threshold)

    def release_memory(self) -> None:
        vars(self).pop("_searcher", None)

    @cached_property
    def _searcher(self) -> "Searcher":
        from palazzo.search.searcher import Searcher

        return Searcher()

    def _ranked(self, request: SearchRequest) -> Answer:
        if request.now is None:
            request = replace(request, now=datetime.now().astimezone().isoformat())
        try:
            if request.mode != "keyword":
                call = self._service.call if self._has_model() else self._service.call_if_running
                if reply := call("search", request=request, audience=self._store.audience):
                    return answer_from(reply)
        except ServiceUnavailable as error:
            answer = self._searcher.search(self._store, request, None)
            return replace(answer, notices=[*answer.notices, error.message])
        return self._searcher.search(self._store, request, None)
