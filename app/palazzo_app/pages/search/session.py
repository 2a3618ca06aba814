"""One search after another: keyword hits at once, then the answer that also knows meaning, then a reranker's order."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from PySide6.QtCore import QObject, QTimer, Signal

from palazzo.api.llm_feature import LlmChoice
from palazzo.api.reranking import DEPTH
from palazzo.api.searches import Answer, SearchRequest
from palazzo_app.controllers.context import Context
from palazzo_app.pages.search.result_items import SearchResult, result_of_hit, result_of_room

# Meaning costs more than keywords, so it waits for a pause in the typing.
PAUSE_MILLISECONDS = 120
# A language model may be paid by the call, so it waits until the typing has surely ended.
LLM_PAUSE_MILLISECONDS = 1200
BUILT_IN_PAUSE_MILLISECONDS = 200


@dataclass(frozen=True, slots=True)
class SearchOutcome:
    entries: list[SearchResult]
    is_final: bool = True
    is_recent: bool = False  # The newest rooms, for an empty search.
    notices: tuple[str, ...] = ()
    suggestion: str | None = None
    mentions: int = 0

    @property
    def close(self) -> list[SearchResult]:
        return [result for result in self.entries if result.close]


class SearchSession(QObject):
    """Runs the newest search. It is reranked at most once, however often it is refreshed or extended."""

    found = Signal(SearchOutcome)
    failed = Signal(str)
    reranking = Signal(bool)

    def __init__(self, context: Context, parent: QObject, may_rerank: Callable[[], bool] = lambda: False) -> None:
        super().__init__(parent)
        self._may_rerank = may_rerank
        self._reranker = context.jobs.lane(self)
        self._unranked: tuple[SearchOutcome, Answer, LlmChoice] | None = None
        self._reranked: Answer | None = None
        self._was_rerank_requested = False
        self._rerank_timer = QTimer(self, singleShot=True)
        self._rerank_timer.timeout.connect(self._rerank)
        self._palace = context.palace
        self._keywords = context.jobs.lane(self)
        self._full = context.jobs.lane(self)
        self._request = SearchRequest("")
        self._typing_timer = QTimer(self, singleShot=True, interval=PAUSE_MILLISECONDS)
        self._typing_timer.timeout.connect(self._run_full_search)

    def search(self, request: SearchRequest, *, keywords_first: bool = True) -> None:
        if keywords_first:
            self.stop()
        self._full.cancel()
        self._request = request = replace(request, rerank=False)
        if keywords_first:
            self._keywords.run(
                lambda: self._find(replace(request, mode="keyword"))[0], self.found.emit, self.failed.emit
            )
        self._typing_timer.start()

    def list_recent(self, wing: str | None, limit: int) -> None:
        def read() -> SearchOutcome:
            return SearchOutcome(
                [result_of_room(room) for room in self._palace.rooms.page(wing, limit=limit)], is_recent=True
            )

        self.stop()
        self._keywords.run(read, self.found.emit, self.failed.emit)

    def stop(self) -> None:
        self._typing_timer.stop()
        self._keywords.cancel()
        self._full.cancel()
        self._rerank_timer.stop()
        self._reranker.cancel()
        self._unranked, self._reranked, self._was_rerank_requested = None, None, False
        self.reranking.emit(False)

    def _run_full_search(self) -> None:
        request = self._request
        self._full.run(lambda: (*self._find(request), self._palace.reranking.choice()), self._finish, self.failed.emit)

    def _finish(self, unranked: tuple[SearchOutcome, Answer, LlmChoice]) -> None:
        self._keywords.cancel()
        self._unranked, choice = unranked, unranked[2]
        is_wanted = choice.is_on and self._request.sort == "relevance"
        if is_wanted and not self._was_rerank_requested and not self._rerank_timer.isActive():
            self._rerank_timer.start(LLM_PAUSE_MILLISECONDS if choice.is_llm else BUILT_IN_PAUSE_MILLISECONDS)
        self._show_best_order()

    def _rerank(self) -> None:
        def refine() -> Answer:
            choice = self._palace.reranking.choice()
            return self._palace.reranking.refine(replace(answer, notices=[]), choice, says_what_was_sent=False)

        def finish(reranked: Answer) -> None:
            self._reranked = reranked
            self._show_best_order()
            self.reranking.emit(False)

        if self._unranked and self._may_rerank():
            answer, self._was_rerank_requested = self._unranked[1], True
            self.reranking.emit(True)
            self._reranker.run(refine, finish, lambda reason: finish(replace(answer, notices=[reason])))

    def _show_best_order(self) -> None:
        if self._unranked:
            found = self._unranked[0]
            self.found.emit(_reordered(found, self._reranked) if self._reranked else found)

    def _find(self, request: SearchRequest) -> tuple[SearchOutcome, Answer]:
        answer = self._palace.searches.run(request)
        entries = [result_of_hit(hit) for hit in answer.results]
        is_final, notices = request.mode != "keyword", tuple(answer.notices)
        return SearchOutcome(entries, is_final, False, notices, answer.suggestion, answer.mentions), answer


def _reordered(found: SearchOutcome, reranked: Answer) -> SearchOutcome:
    """The results in the reranker's order. Those that have appeared since it was asked keep their places."""
    ranks: dict[str | None, int] = {hit.drawer_id: rank for rank, hit in enumerate(reranked.results[:DEPTH])}
    known = [result for result in found.entries if result.place.drawer_id in ranks]
    better = iter(sorted(known, key=lambda result: ranks[result.place.drawer_id]))
    entries = [next(better) if result.place.drawer_id in ranks else result for result in found.entries]
    close = {hit.drawer_id for hit in reranked.results if hit.close}
    entries = [replace(result, close=result.close or result.place.drawer_id in close) for result in entries]
    entries.sort(key=lambda result: not result.close)
    return replace(found, entries=entries, notices=(*found.notices, *reranked.notices))
