"""The search box, its filters and its results."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShowEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QStackedWidget

from palazzo.api.index import IndexStatus
from palazzo.api.searches import Operator, SearchRequest, parse_query
from palazzo.base.errors import InvalidRequest
from palazzo.base.text import counted
from palazzo_app.components.page import Page
from palazzo_app.controllers.context import Context
from palazzo_app.pages.search.badge import SendingBadge
from palazzo_app.pages.search.filters import FilterBar
from palazzo_app.pages.search.result_items import SearchResult
from palazzo_app.pages.search.results import ResultList
from palazzo_app.pages.search.session import Found, SearchSession
from palazzo_app.widgets.basic import Button, EmptyState, Label, centred, column, row, shortcut
from palazzo_app.widgets.icons import icon
from palazzo_app.widgets.messages import translated
from palazzo_app.widgets.theme import colours

PAGE_RESULTS = 30
MOST_RESULTS = 300
TICKED_FOR_COPYING = 5


class SearchBox(QLineEdit):
    """Keeps the focus while the arrow keys move through the results."""

    def __init__(self, results: ResultList) -> None:
        super().__init__()
        self._results = results
        self._glass = self.addAction(icon("search", colours().muted), QLineEdit.ActionPosition.LeadingPosition)
        self._cross = self.addAction(icon("close", colours().muted), QLineEdit.ActionPosition.TrailingPosition)
        self._cross.setText(self.tr("Clear the search"))
        self._cross.setVisible(False)
        self._cross.triggered.connect(self.clear)
        self.textChanged.connect(lambda text: self._cross.setVisible(bool(text)))
        self.setProperty("look", "search")
        self.setAccessibleName(self.tr("Search"))
        self.setPlaceholderText(self.tr("Search by a word, or by what it was about"))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            self._glass.setIcon(icon("search", colours().muted))
            self._cross.setIcon(icon("close", colours().muted))
        super().changeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            QApplication.sendEvent(self._results, event)
            event.accept()
        elif event.key() == Qt.Key.Key_Escape:
            self.clear()
        else:
            super().keyPressEvent(event)


class SearchPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.found: Found | None = None  # None until the newest search has an answer.
        self._limit = PAGE_RESULTS
        self._is_stale = False
        self._opens_when_found = False
        self._index_is_ready = False
        self._session = SearchSession(context, self, may_rerank=self.isVisible)
        self.results = ResultList(offers_occurrences=True)
        self.box = SearchBox(self.results)
        self.filters = FilterBar(context)
        self.heading = Label(look="caption")
        self.notices = Label(look="note", wrap=True)
        self.empty = EmptyState("search")
        self._hint = Label(look="small", wrap=True)
        self._hint.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._refining = Label(look="small")
        self.copy_button = Button(self.tr("Copy for any AI…"), self._copy, "link")
        self.copy_button.hide()
        self.badge = SendingBadge(context)
        self._body = QStackedWidget()
        self._body.addWidget(self.results)
        self._body.addWidget(self.empty)
        captions = row(self.heading, self._refining, self._hint, self.copy_button, margins=(14, 8, 14, 0))
        captions.setStretchFactor(self._hint, 1)
        content = column(self.box, self.filters, self.notices, captions, self._body, spacing=10)
        content.insertWidget(0, self.badge, alignment=Qt.AlignmentFlag.AlignLeft)
        content.setStretchFactor(self._body, 1)
        self.setLayout(centred(content, margins=(32, 28, 32, 0), width=860))
        self.notices.hide()
        self._connect()
        if context.has_started:
            self._search()
        else:
            context.started.connect(self._fill)

    def enter(self) -> None:
        self.box.setFocus()
        self.box.selectAll()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self.context.has_started:
            self.badge.load()
        if self._is_stale:
            self._refresh()

    def _connect(self) -> None:
        self.box.textChanged.connect(self._search)
        self.box.returnPressed.connect(self._open_chosen)
        self.filters.changed.connect(self._search)
        self.filters.operator_removed.connect(self._remove_operator)
        self.results.opened.connect(self.context.place_requested)
        self.results.near_end.connect(self._extend)
        self.results.occurrences_requested.connect(self._show_occurrences)
        self._session.found.connect(self._show)
        self._session.failed.connect(self._show_failure)
        self._session.refining.connect(self._note_refining)
        self.context.started.connect(self.badge.load)
        self.context.palace_changed.connect(self._refresh)
        self.context.index.changed.connect(self._note_index)
        shortcut(self, QKeySequence.StandardKey.Find, self.enter)
        shortcut(self, "Alt+Return", self.results.request_occurrences)
        shortcut(self, "Ctrl+Shift+C", self._copy)

    def _show_occurrences(self, entry: SearchResult) -> None:
        from palazzo_app.pages.search.occurrences import show_occurrences

        show_occurrences(self.context, self, entry)

    def _copy(self) -> None:
        from palazzo_app.components.copy_dialog import copy_for_any_ai

        ids = [entry.place.drawer_id for entry in self.results.entries if entry.place.drawer_id]
        if ids:
            copy_for_any_ai(
                self.context, self, ids, {*ids[:TICKED_FOR_COPYING], ids[max(self.results.currentRow(), 0)]}
            )

    def _fill(self) -> None:
        if not self.box.text():
            self._search()

    def _search(self) -> None:
        self.found, self._limit = None, PAGE_RESULTS
        self._opens_when_found = self._is_stale = False
        self._ask()

    def _refresh(self) -> None:
        # A search that is still under way is left to finish, or a long import would starve it.
        self._is_stale = not (self.isVisible() and self.found and self.found.is_final)
        if not self._is_stale:
            self._ask()

    def _extend(self) -> None:
        if self.found and len(self.results.entries) == self._limit < MOST_RESULTS:
            self._limit += PAGE_RESULTS
            self._ask()

    def _note_index(self, status: IndexStatus) -> None:
        was_ready, self._index_is_ready = self._index_is_ready, status.state == "ready"
        if self._index_is_ready and not was_ready and self.box.text():
            self._refresh()

    def _note_refining(self, is_refining: bool) -> None:
        self._refining.setText(self.tr("Reranking…") if is_refining else "")
        if is_refining:
            self.badge.load()

    def _ask(self) -> None:
        text = self.box.text()
        try:
            request = self.filters.applied_to(SearchRequest(text, self._limit))
        except InvalidRequest as error:
            self._session.stop()
            self._show_failure(translated(error.message))
            return
        self.filters.show_operators(parse_query(text).operators)
        if text.strip() or request.source or request.speaker or request.since:
            self._session.search(request, keywords_first=self.found is None)
        else:
            self._session.list_recent(request.wing, self._limit)

    def _show(self, found: Found) -> None:
        if not found.entries and not found.is_final:
            self.heading.setText(self.tr("Searching…"))
            self.results.show_entries([])
            return
        self.results.show_entries(found.entries, keep_place=self.found is not None)
        self.found = found
        self.heading.setText(self._heading(found))
        self._hint.setText(self._hint_for(found))
        self.copy_button.setVisible(bool(found.entries) and not found.is_recent)
        if found.is_final:
            self.notices.show_text("\n".join(map(translated, found.notices)))
        if found.entries:
            self._body.setCurrentWidget(self.results)
        else:
            advice = self.tr("Try other words, or describe what the conversation was about.")
            if self.filters.is_narrowing or self.filters.chips:
                advice = self.tr("A filter may be hiding it. Try removing one.")
            self._show_empty(self.tr("Nothing matches"), advice)
        if self._opens_when_found:
            self._opens_when_found = False
            self.results.open_current()
        if self._is_stale:
            self._refresh()

    def _heading(self, found: Found) -> str:
        if not found.entries:
            return ""
        if found.is_recent:
            return self.tr("Recent conversations")
        if found.weak and found.is_final:
            return self.tr("Nothing matches well. These come closest.")
        if len(found.entries) == self._limit:
            return self.tr("Best matches")
        return counted(len(found.entries), self.tr("conversation"), self.tr("conversations"))

    def _hint_for(self, found: Found) -> str:
        if found.is_recent:
            return self.tr("Try  “exact words”   -word   from:You   after:2025")
        return self.tr("↑ ↓ to choose, Enter to open") if found.entries else ""

    def _show_failure(self, reason: str) -> None:
        self.results.show_entries([])
        self.heading.clear()
        self._hint.clear()
        self.copy_button.hide()
        self._show_empty(self.tr("The search did not work"), reason)

    def _show_empty(self, title: str, detail: str) -> None:
        self.empty.title.setText(title)
        self.empty.detail.setText(detail)
        self._body.setCurrentWidget(self.empty)

    def _open_chosen(self) -> None:
        # The rows in view may still be those of an earlier text.
        if self.found:
            self.results.open_current()
        else:
            self._opens_when_found = True

    def _remove_operator(self, operator: Operator) -> None:
        text = self.box.text()
        self.box.setText(f"{text[: operator.start].rstrip()} {text[operator.end :].lstrip()}".strip())
        self.box.setFocus()
