"""Pages and tabs that show what imports and other programs may change at any time."""

from typing import Generic, TypeVar

from PySide6.QtCore import QCoreApplication, QEvent, QTimer
from PySide6.QtWidgets import QFrame, QLayout, QStackedWidget

from palazzo.api.connections import ASSISTANTS, OTHER_CLIENT
from palazzo_app.components.page import Page
from palazzo_app.controllers.context import Context
from palazzo_app.widgets.basic import STRETCH, Button, EmptyState, clear, column, frame, row
from palazzo_app.widgets.messages import translated
from palazzo_app.widgets.theme import scaled_length

REFRESH_MILLISECONDS = 3000
PAUSE_MILLISECONDS = 1500  # Between reloads during an import, which changes the palace constantly.
ENTRIES_AT_A_TIME = 30

T = TypeVar("T")


def client_name(client: str) -> str:
    if client == OTHER_CLIENT:
        return QCoreApplication.translate("Assistants", "Another assistant")
    return translated(ASSISTANTS[client].name) if client in ASSISTANTS else client


class LiveTab(Page, Generic[T]):
    """A view that reloads when it is shown and when the window is activated, as assistants write with no signal."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.palace = context.palace
        self._loading = context.jobs.lane(self)

    def read(self) -> T:
        """Fetches what `present` shows. Runs off the GUI thread."""
        raise NotImplementedError

    def present(self, found: T) -> None:
        raise NotImplementedError

    def load(self) -> None:
        if self.isVisible():
            self._loading.run(self.read, self.present)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Show, QEvent.Type.WindowActivate):
            self.load()
        return super().event(event)


class ListTab(LiveTab[list[T]]):
    """A list of cards, newest first, that reloads while it is on screen. `read` gives one more than `limit`."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.limit = ENTRIES_AT_A_TIME
        self.shown: list[T] | None = None
        self._cards = column(spacing=10)
        self.more_button = Button(self.tr("Show earlier ones"), self._show_more)
        timer = QTimer(self, interval=REFRESH_MILLISECONDS)
        timer.timeout.connect(self.load)
        timer.start()

    def lay_out(self, heading: QFrame, empty: EmptyState) -> None:
        self._heading, self.empty = heading, empty
        empty.setMinimumHeight(340)
        self.setLayout(column(heading, empty, self._cards, self.more_button, spacing=10))
        for widget in (heading, empty, self.more_button):
            widget.hide()

    def card(self, entry: T) -> QFrame:
        raise NotImplementedError

    def present(self, found: list[T]) -> None:
        if found == self.shown:
            return  # Building the cards again would take the keyboard's focus away.
        self.shown = found
        clear(self._cards)
        for entry in found[: self.limit]:
            self._cards.addWidget(self.card(entry))
        self._heading.setVisible(bool(found))
        self.empty.setVisible(not found)
        self.more_button.setVisible(len(found) > self.limit)

    def _show_more(self) -> None:
        self.limit += ENTRIES_AT_A_TIME
        self.shown = None
        self.load()


class LivePage(LiveTab[T]):
    """A page that also reloads when the palace changes. It lets a read finish before it starts the next."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._body = QStackedWidget()
        self._is_reading = self._is_stale = False
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self.load)
        context.palace_changed.connect(self.load)

    def load(self) -> None:
        if self._is_reading:
            self._is_stale = True
        elif self.isVisible():
            self._is_reading, self._is_stale = True, False
            self._loading.run(self.read, self._finish, self._fail)

    def lay_out(self, contents: QLayout, empty: EmptyState, remedy: Button) -> None:
        """Sets the contents and the empty state. The page is blank until `show_contents` chooses one."""
        self.empty = empty
        empty.setFixedHeight(scaled_length(210))
        for layout in (column(), contents, column(STRETCH, empty, row(STRETCH, remedy, STRETCH), STRETCH, STRETCH)):
            self._body.addWidget(frame(layout))
        self.setLayout(column(self._body))

    def show_contents(self, has_any: bool) -> None:
        self._body.setCurrentIndex(1 if has_any else 2)

    def _finish(self, found: T) -> None:
        self._is_reading = False
        self.present(found)
        if self._is_stale:
            self._pause.start(PAUSE_MILLISECONDS if self.context.imports.is_running else 0)

    def _fail(self, reason: str) -> None:
        self._is_reading = False
        self.context.jobs.failed.emit(reason)
