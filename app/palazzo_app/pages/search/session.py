"""One search after another: keyword hits at once, then the answer that also knows meaning."""

from dataclasses import dataclass, replace

from PySide6.QtCore import QObject, QTimer, Signal

from palazzo.search.request import SearchRequest
from palazzo_app.context import Context
from palazzo_app.pages.search.entries import Entry, entry_of_hit, entry_of_room

# Meaning costs more than keywords, so it waits for a pause in the typing.
PAUSE_MILLISECONDS = 120


@dataclass(frozen=True, slots=True)
class Found:
    entries: list[Entry]
    is_final: bool = True
    is_recent: bool = False  # The newest rooms, for an empty search.
    weak: bool = False
    notices: tuple[str, ...] = ()


class SearchSession(QObject):
    found = Signal(Found)
    failed = Signal(str)

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self._palace = context.palace
        self._quick = context.jobs.lane(self)
        self._thorough = context.jobs.lane(self)
        self._request = SearchRequest("")
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self._ask_thoroughly)

    def search(self, request: SearchRequest, *, keywords_first: bool = True) -> None:
        self.stop()
        self._request = request
        if keywords_first:
            self._quick.run(lambda: self._find(replace(request, mode="keyword")), self.found.emit, self.failed.emit)
        self._pause.start()

    def list_recent(self, wing: str | None, limit: int) -> None:
        def read() -> Found:
            return Found([entry_of_room(room) for room in self._palace.browse.rooms(wing, limit=limit)], is_recent=True)

        self.stop()
        self._quick.run(read, self.found.emit, self.failed.emit)

    def stop(self) -> None:
        self._pause.stop()
        self._quick.cancel()
        self._thorough.cancel()

    def _ask_thoroughly(self) -> None:
        request = self._request
        self._thorough.run(lambda: self._find(request), self._finish, self.failed.emit)

    def _finish(self, found: Found) -> None:
        self._quick.cancel()
        self.found.emit(found)

    def _find(self, request: SearchRequest) -> Found:
        answer = self._palace.run_search(request)
        entries = [entry_of_hit(hit) for hit in answer.results]
        return Found(entries, request.mode != "keyword", weak=answer.weak, notices=tuple(answer.notices))
