"""Quick search: a small window, over whatever the user is doing, that needs only the keyboard."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QPoint, Qt, Signal
from PySide6.QtGui import QCloseEvent, QColor, QCursor, QKeyEvent, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QStackedWidget, QWidget

from palazzo.api.asking import EvidenceCopy
from palazzo.api.searches import SearchRequest
from palazzo.base.errors import InvalidRequest
from palazzo_app.controllers.context import Context, Place
from palazzo_app.pages.search.advice import Advice, heading_for
from palazzo_app.pages.search.box import SearchBox
from palazzo_app.pages.search.recent_searches import remember
from palazzo_app.pages.search.result_menu import quotation
from palazzo_app.pages.search.results import ResultList
from palazzo_app.pages.search.session import SearchOutcome, SearchSession
from palazzo_app.widgets import formatting
from palazzo_app.widgets.basic import STRETCH, EmptyState, Label, column, frame, row, shortcut
from palazzo_app.widgets.messages import translated
from palazzo_app.widgets.notices import Toast
from palazzo_app.widgets.theme import colours, window_size

RESULTS = 20
SIZE = (720, 520)
COPY_EVIDENCE = "Ctrl+Return"


class _Box(SearchBox):
    copy_requested = Signal()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy) and not self.hasSelectedText():
            self.copy_requested.emit()
        else:
            super().keyPressEvent(event)


class QuickSearch(QWidget):
    opened = Signal(Place)
    closed = Signal()

    def __init__(self, context: Context) -> None:
        kind = Qt.WindowType
        super().__init__(None, kind.Dialog | kind.FramelessWindowHint | kind.WindowStaysOnTopHint)
        self.found: SearchOutcome | None = None  # None until the newest search has an answer.
        self._context = context
        self._when_found: Callable[[], None] | None = None
        self._session = SearchSession(context, self)
        self._copying = context.jobs.lane(self)
        self.results = ResultList()
        self.results.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.box = _Box(self.results)
        self.box.setPlaceholderText(self.tr("Search your palace"))
        self.heading = Label(look="caption")
        self.advice = Advice(context, self.box)
        self.empty = EmptyState("search")
        self._body = QStackedWidget()
        self._body.addWidget(self.results)
        self._body.addWidget(self.empty)
        self.toast = Toast(self._body)
        self._copy_hint = _hint(formatting.key_text(QKeySequence.StandardKey.Copy), self.tr("Copy with source"))
        self._evidence_hint = _hint(formatting.key_text(COPY_EVIDENCE), self.tr("Copy for any AI"))
        self._lay_out()
        self.setWindowTitle(self.tr("Quick search"))

        self.box.textChanged.connect(self._search)
        self.box.returnPressed.connect(lambda: self._once_found(self.results.open_current))
        self.box.copy_requested.connect(lambda: self._once_found(self._copy))
        self.results.opened.connect(self._open)
        self._session.found.connect(self._show)
        self._session.failed.connect(self._show_failure)
        shortcut(self, "Esc", self.close)
        for keys in (COPY_EVIDENCE, "Ctrl+Enter", "Ctrl+Shift+C"):
            shortcut(self, keys, self._copy_evidence)

    def pop_up(self) -> None:
        """Shows it on the screen that has the pointer."""
        if not self.isVisible():
            area = (QApplication.screenAt(QCursor.pos()) or self.screen()).availableGeometry()
            self.resize(window_size(*SIZE).boundedTo(area.size()))
            spare = area.size() - self.size()
            self.move(area.topLeft() + QPoint(spare.width() // 2, spare.height() // 3))
            self.box.clear()
            self.results.show_results([])
            self._search()
        self.show()
        self.raise_()
        self.activateWindow()
        self.box.setFocus()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and self.isVisible() and not self.isActiveWindow():
            self.close()
        super().changeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self._session.stop()
        super().closeEvent(event)
        self.closed.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setPen(QColor(colours().strong_line))
            painter.drawRect(self.rect().adjusted(0, 0, -1, -1))

    def _lay_out(self) -> None:
        heading = row(self.heading, margins=(14, 4, 14, 0))
        content = column(self.box, self.advice, heading, self._body, margins=(14, 14, 14, 0), grow=self._body)
        hints = (_hint(self.tr("Enter"), self.tr("Open")), self._copy_hint, self._evidence_hint)
        keys = row(*hints, STRETCH, _hint(self.tr("Esc"), self.tr("Close")), spacing=20, margins=(28, 9, 28, 9))
        self.setLayout(column(content, frame(keys, "footer"), spacing=0, margins=1))

    def _search(self) -> None:
        self.found = self._when_found = None
        if not self.box.text().strip():
            self._session.list_recent(None, RESULTS)
            return
        try:
            self._session.search(SearchRequest(self.box.text(), RESULTS))
        except InvalidRequest as error:
            self._session.stop()
            self._show_failure(translated(error.message))

    def _show(self, found: SearchOutcome) -> None:
        if not found.close and not found.is_final:
            self.results.show_results([])
            self.heading.setText(self.tr("Searching…"))
            return
        self.results.show_results(found.entries, keep_place=self.found is not None)
        self.found = found
        self._copy_hint.setVisible(not found.is_recent)
        self._evidence_hint.setVisible(not found.is_recent)
        self.advice.show_outcome(found)
        if found.entries:
            self.heading.setText(heading_for(found, RESULTS))
            self._body.setCurrentWidget(self.results)
        elif found.is_recent:
            self._show_empty(
                self.tr("Your palace is empty"), self.tr("Open Palazzo and import your conversations first.")
            )
        else:
            self._show_empty(self.tr("Nothing matches"), self.tr("Try other words, or describe what it was about."))
        if waiting := self._when_found:
            self._when_found = None
            waiting()

    def _show_failure(self, reason: str) -> None:
        self.results.show_results([])
        self._show_empty(self.tr("The search did not work"), reason)

    def _show_empty(self, title: str, detail: str) -> None:
        self.heading.clear()
        self.empty.title.setText(title)
        self.empty.detail.setText(detail)
        self._body.setCurrentWidget(self.empty)

    def _once_found(self, act: Callable[[], None]) -> None:
        # The rows in view may still be those of an earlier text.
        if self.found:
            act()
        else:
            self._when_found = act

    def _open(self, place: Place) -> None:
        remember(self._context, self.box.text())
        self.opened.emit(place)
        self.close()

    def _copy(self) -> None:
        if (chosen := self.results.chosen) and (drawer_id := chosen.place.drawer_id):
            palace = self._context.palace
            self._copying.run(lambda: quotation(palace, drawer_id), self._put_on_clipboard, self._show_failure)

    def _copy_evidence(self) -> None:
        def show(copy: EvidenceCopy) -> None:
            if copy.text:
                QApplication.clipboard().setText(copy.text)
                said = self.tr("Copied your question and {0} excerpts. Paste them into any AI.").format(copy.passages)
                self.toast.announce(said + (" " + self.tr("Private ones were left out.")) * copy.has_private)
            elif copy.has_private:
                self.toast.announce(self.tr("Nothing was copied: all that is close is private."))
            else:
                self.toast.announce(self.tr("Nothing was copied: nothing is close to this."))

        if question := self.box.text().strip():
            self._copying.run(partial(self._context.palace.asking.copy, question), show, self._show_failure)

    def _put_on_clipboard(self, text: str) -> None:
        QApplication.clipboard().setText(text)
        self.toast.announce(self.tr("Copied with its source"))


def _hint(keys: str, action: str) -> QWidget:
    return frame(row(Label(keys, "caption"), Label(action, "small"), spacing=6))
