"""The search box, its filters and its results."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShowEvent
from PySide6.QtWidgets import QStackedWidget

from palazzo.api.index import IndexStatus
from palazzo.api.searches import Operator, SearchRequest, parse_query
from palazzo.base.errors import InvalidRequest
from palazzo.base.text import counted
from palazzo_app.components.page import Page
from palazzo_app.controllers.context import Context
from palazzo_app.pages.search.advice import Advice, heading_for
from palazzo_app.pages.search.box import SearchBox
from palazzo_app.pages.search.filters import FilterBar
from palazzo_app.pages.search.occurrences import OccurrencesDialog
from palazzo_app.pages.search.recent_searches import RecentSearches, remember
from palazzo_app.pages.search.result_items import SearchResult
from palazzo_app.pages.search.result_menu import ResultMenus
from palazzo_app.pages.search.results import ResultList
from palazzo_app.pages.search.session import SearchOutcome, SearchSession
from palazzo_app.widgets.basic import Button, EmptyState, Label, centred, column, row, shortcut, wrapping
from palazzo_app.widgets.messages import translated

PAGE_RESULTS = 30


class SearchPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.found: SearchOutcome | None = None  # None until the newest search has an answer.
        self._limit = PAGE_RESULTS
        self._request: SearchRequest | None = None
        self._is_stale = False
        self._opens_when_found = False
        self._index_is_ready = False
        self._session = SearchSession(context, self, may_rerank=self.isVisible)
        self.results = ResultList(has_actions=True)
        self.box = SearchBox(self.results)
        self.filters = FilterBar(context)
        self.heading = Label(look="caption")
        self.advice = Advice(context, self.box)
        self.notices = self.advice.notices
        self.recent = RecentSearches(context)
        self._menus = ResultMenus(context, self, self.results)
        self._lists_mentions = False
        self.mentions_button = Button("", self._toggle_mentions, "link")
        self.mentions_button.hide()
        self.empty = EmptyState("search")
        self._hint = Label(look="small", wrap=True)
        self._hint.hide()
        self._reranking_note = Label(look="small")
        self.copy_button = Button(self.tr("Copy for any AI…"), self._copy, "link")
        self.copy_button.hide()
        self.badge = SendingBadge(context)
        self._body = QStackedWidget()
        self._body.addWidget(self.results)
        self._body.addWidget(self.empty)
        counts = wrapping(self.heading, self.mentions_button, self._reranking_note)
        captions = column(row(counts, self.copy_button, grow=counts), self._hint, spacing=2, margins=(14, 8, 14, 0))
        content = column(self.box, self.filters, self.advice, self.recent, captions, self._body, spacing=10)
        content.insertWidget(0, self.badge, alignment=Qt.AlignmentFlag.AlignLeft)
        content.setStretchFactor(self._body, 1)
        self.setLayout(centred(content, margins=(32, 28, 32, 0), width=860))
        self._connect()
        if context.has_started:
            self._search()
        else:
            context.started.connect(self._search_if_empty)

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
        self.box.textChanged.connect(self._search_conversations)
        self.box.returnPressed.connect(self._open_chosen)
        self.filters.changed.connect(self._search)
        self.filters.operator_removed.connect(self._remove_operator)
        self.filters.operator_added.connect(self._add_operator)
        self.recent.chosen.connect(self.box.setText)
        self.results.opened.connect(lambda _: remember(self.context, self.box.text()))
        self.results.opened.connect(self.context.place_requested)
        self.results.near_end.connect(self._load_more)
        self.results.occurrences_requested.connect(self._show_occurrences)
        self._session.found.connect(self._show)
        self._session.failed.connect(self._show_failure)
        self._session.reranking.connect(self._show_reranking)
        self.context.started.connect(self.badge.load)
        self.context.palace_changed.connect(self._refresh)
        self.context.imports.stored.connect(self._refresh)
        self.context.imports.finished.connect(self._refresh)
        self.context.index.changed.connect(self._refresh_once_indexed)
        shortcut(self, QKeySequence.StandardKey.Find, self.enter)
        shortcut(self, "Alt+Return", self.results.request_occurrences)
        shortcut(self, "Shift+F10", self.results.request_menu)
        shortcut(self, "Ctrl+Shift+C", self._copy)

    def _show_occurrences(self, result: SearchResult) -> None:
        read = partial(self.context.palace.searches.occurrences, [result.place.drawer_id or "", *result.duplicates])
        context = self.context
        context.jobs.run(read, lambda found: OccurrencesDialog(context, self, result, found).open(), owner=self)

    def _copy(self) -> None:
        from palazzo_app.components.copy_dialog import copy_evidence

        if (request := self._request) and self.copy_button.isVisible():
            searches = self.context.palace.searches
            copy_evidence(self.context, self, request.query.strip(), lambda: searches.evidence(request).results)

    def _search_if_empty(self) -> None:
        if not self.box.text():
            self._search()

    def _search_conversations(self) -> None:
        self._lists_mentions = False
        self._search()

    def _search(self) -> None:
        self.found, self._limit = None, PAGE_RESULTS
        self._opens_when_found = self._is_stale = False
        self._run_search()

    def _refresh(self) -> None:
        # A search that is still under way is left to finish, or a long import would starve it.
        self._is_stale = not (self.isVisible() and self.found and self.found.is_final)
        if not self._is_stale:
            self._run_search()

    def _load_more(self) -> None:
        if self.found and len(self.found.close) == self._limit:
            self._limit *= 2
            self._run_search()

    def _refresh_once_indexed(self, status: IndexStatus) -> None:
        was_ready, self._index_is_ready = self._index_is_ready, status.state == "ready"
        if self._index_is_ready and not was_ready and self.box.text():
            self._refresh()

    def _show_reranking(self, is_reranking: bool) -> None:
        self._reranking_note.setText(self.tr("Improving the order…") if is_reranking else "")
        if is_reranking:
            self.badge.load()

    def _run_search(self) -> None:
        text = self.box.text()
        try:
            request = self.filters.applied_to(SearchRequest(text, self._limit))
        except InvalidRequest as error:
            self._session.stop()
            self._show_failure(translated(error.message))
            return
        self.filters.show_operators(parse_query(text).operators)
        if self._lists_mentions:
            request = replace(request, per="drawer", only_mentions=True)
        self._request = request
        if text.strip():
            self.recent.put_away()
        else:
            self.recent.load()
        if text.strip() or request.source or request.speaker or request.since or request.sort == "oldest":
            self._session.search(request, keywords_first=self.found is None)
        else:
            self._session.list_recent(request.wing, self._limit)

    def _show(self, found: SearchOutcome) -> None:
        if not found.close and not found.is_final:
            self.heading.setText(self.tr("Searching…"))
            self.results.show_results([])
            return
        self.results.show_results(found.entries, keep_place=self.found is not None)
        self.found = found
        self.heading.setText(self._heading(found))
        self._hint.setText(self._hint_for(found))
        self._hint.setVisible(bool(self._hint.text()))
        self.copy_button.setVisible(bool(found.close) and not found.is_recent)
        every = self.tr("Show all {0:,} mentions").format(found.mentions)
        self.mentions_button.setText(self.tr("Show conversations") if self._lists_mentions else every)
        self.mentions_button.setVisible(self._lists_mentions or found.mentions > 1)
        self.advice.show_outcome(found)
        if found.entries:
            self._body.setCurrentWidget(self.results)
        else:
            self._show_empty(*self._why_nothing(found))
        if self._opens_when_found:
            self._opens_when_found = False
            if found.close:
                self.results.open_current()
        if self._is_stale:
            self._refresh()

    def _why_nothing(self, found: SearchOutcome) -> tuple[str, str]:
        if self.filters.is_narrowing or self.filters.chips:
            return self.tr("Nothing matches"), self.tr("A filter may be hiding it. Try removing one.")
        if found.is_recent:
            return self.tr("Your conversations will appear here"), self.tr(
                "You can search them as soon as they are in."
            )
        if self.context.imports.is_running:
            return self.tr("Nothing matches so far"), self.tr("The import is still running.")
        return self.tr("Nothing matches"), self.tr("Try other words, or describe what the conversation was about.")

    def _heading(self, found: SearchOutcome) -> str:
        if not found.entries:
            return ""
        if self._lists_mentions:
            return counted(found.mentions, self.tr("mention"), self.tr("mentions"))
        return heading_for(found, self._limit)

    def _hint_for(self, found: SearchOutcome) -> str:
        if found.entries and not (found.close or found.is_recent):
            return self.tr("Try other words, or describe what the conversation was about.")
        return ""

    def _show_failure(self, reason: str) -> None:
        self.results.show_results([])
        self.heading.clear()
        self._hint.hide()
        self.copy_button.hide()
        self.mentions_button.hide()
        self.advice.hide()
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

    def _toggle_mentions(self) -> None:
        self._lists_mentions = not self._lists_mentions
        self._search()

    def _add_operator(self, operator: str) -> None:
        if operator not in self.box.text().split():
            self.box.setText(f"{self.box.text().rstrip()} {operator} ".lstrip())
        self.box.setFocus()

    def _remove_operator(self, operator: Operator) -> None:
        text = self.box.text()
        self.box.setText(f"{text[: operator.start].rstrip()} {text[operator.end :].lstrip()}".strip())
        self.box.setFocus()


class SendingBadge(Button):
    """Shown for as long as searches leave this computer to be reranked."""

    def __init__(self, context: Context) -> None:
        super().__init__("", lambda: context.page_requested.emit("reranking"), "chip")
        self._reranking = context.palace.reranking
        self._loading = context.jobs.lane(self)
        self.hide()

    def load(self) -> None:
        self._loading.run(lambda: self._reranking.recipient() if self._reranking.choice().is_on else "", self._show)

    def _show(self, recipient: str) -> None:
        self.setText(
            self.tr("Searches are sent to {0} to order the results").format(translated(recipient).replace("&", "&&"))
        )
        self.setVisible(bool(recipient))
