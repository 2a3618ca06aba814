"""One search after another: keyword hits at once, then the answer that also knows meaning, then a reranker's order."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from PySide6.QtCore import QObject, QTimer, Signal

from palazzo.api.reranking import DEPTH, LlmChoice
from palazzo.api.searches import Answer, SearchRequest
from palazzo_app.controllers.context import Context
from palazzo_app.pages.search.result_items import SearchResult, entry_of_hit, entry_of_room

# Meaning costs more than keywords, so it waits for a pause in the typing.
PAUSE_MILLISECONDS = 120
# A language model may be paid by the call, so it waits until the typing has surely ended.
LLM_PAUSE_MILLISECONDS = 1200
BUILT_IN_PAUSE_MILLISECONDS = 200


@dataclass(frozen=True, slots=True)
class Found:
    entries: list[SearchResult]
    is_final: bool = True
    is_recent: bool = False  # The newest rooms, for an empty search.
    weak: bool = False
    notices: tuple[str, ...] = ()


class SearchSession(QObject):
    found = Signal(Found)
    failed = Signal(str)
    refining = Signal(bool)

    def __init__(self, context: Context, parent: QObject, may_rerank: Callable[[], bool] = lambda: False) -> None:
        """A search is reranked at most once, however often it is refreshed or extended."""
        super().__init__(parent)
        self._may_rerank = may_rerank
        self._reranking = context.jobs.lane(self)
        self._ordinary: tuple[Found, Answer, LlmChoice] | None = None
        self._refined: Answer | None = None
        self._is_refinement_asked = False
        self._settling = QTimer(self, singleShot=True)
        self._settling.timeout.connect(self._refine)
        self._palace = context.palace
        self._quick = context.jobs.lane(self)
        self._thorough = context.jobs.lane(self)
        self._request = SearchRequest("")
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self._ask_thoroughly)

    def search(self, request: SearchRequest, *, keywords_first: bool = True) -> None:
        if keywords_first:
            self.stop()
        self._thorough.cancel()
        self._request = request = replace(request, rerank=False)
        if keywords_first:
            self._quick.run(lambda: self._find(replace(request, mode="keyword"))[0], self.found.emit, self.failed.emit)
        self._pause.start()

    def list_recent(self, wing: str | None, limit: int) -> None:
        def read() -> Found:
            return Found([entry_of_room(room) for room in self._palace.rooms.page(wing, limit=limit)], is_recent=True)

        self.stop()
        self._quick.run(read, self.found.emit, self.failed.emit)

    def stop(self) -> None:
        self._pause.stop()
        self._quick.cancel()
        self._thorough.cancel()
        self._settling.stop()
        self._reranking.cancel()
        self._ordinary, self._refined, self._is_refinement_asked = None, None, False
        self.refining.emit(False)

    def _ask_thoroughly(self) -> None:
        request = self._request
        self._thorough.run(
            lambda: (*self._find(request), self._palace.reranking.choice()), self._finish, self.failed.emit
        )

    def _finish(self, ordinary: tuple[Found, Answer, LlmChoice]) -> None:
        self._quick.cancel()
        self._ordinary, choice = ordinary, ordinary[2]
        if choice.is_on and not self._is_refinement_asked and not self._settling.isActive():
            self._settling.start(LLM_PAUSE_MILLISECONDS if choice.is_llm else BUILT_IN_PAUSE_MILLISECONDS)
        self._show_best_order()

    def _refine(self) -> None:
        def refine() -> Answer:
            choice = self._palace.reranking.choice()
            return self._palace.reranking.refine(replace(answer, notices=[]), choice, says_what_was_sent=False)

        def finish(refined: Answer) -> None:
            self._refined = refined
            self._show_best_order()
            self.refining.emit(False)

        if self._ordinary and self._may_rerank():
            answer, self._is_refinement_asked = self._ordinary[1], True
            self.refining.emit(True)
            self._reranking.run(refine, finish, lambda reason: finish(replace(answer, notices=[reason])))

    def _show_best_order(self) -> None:
        if self._ordinary:
            found = self._ordinary[0]
            self.found.emit(_reordered(found, self._refined) if self._refined else found)

    def _find(self, request: SearchRequest) -> tuple[Found, Answer]:
        answer = self._palace.searches.run(request)
        entries = [entry_of_hit(hit) for hit in answer.results]
        return Found(entries, request.mode != "keyword", weak=answer.weak, notices=tuple(answer.notices)), answer


def _reordered(found: Found, refined: Answer) -> Found:
    """Entries that have appeared since the reranker was asked keep their places."""
    ranks: dict[str | None, int] = {hit.drawer_id: rank for rank, hit in enumerate(refined.results[:DEPTH])}
    known = [entry for entry in found.entries if entry.place.drawer_id in ranks]
    better = iter(sorted(known, key=lambda entry: ranks[entry.place.drawer_id]))
    entries = [next(better) if entry.place.drawer_id in ranks else entry for entry in found.entries]
    return replace(found, entries=entries, notices=(*found.notices, *refined.notices))
