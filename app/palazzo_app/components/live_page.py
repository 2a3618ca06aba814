"""Pages that show what imports and assistants may change at any time."""

from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtWidgets import QLayout, QStackedWidget

from palazzo_app.components.page import Page
from palazzo_app.controllers.context import Context
from palazzo_app.widgets.basic import STRETCH, Button, EmptyState, column, frame, row
from palazzo_app.widgets.theme import with_text

# While an import runs the palace changes without pause.
REST_MILLISECONDS = 1500

T = TypeVar("T")


class LivePage(Page, Generic[T]):
    """Reads only while it is on screen, and lets a read finish before it starts the next."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.palace = context.palace
        self._body = QStackedWidget()
        self._lane = context.jobs.lane(self)
        self._is_reading = self._is_stale = False
        self._rest = QTimer(self, singleShot=True, interval=REST_MILLISECONDS)
        self._rest.timeout.connect(self.refresh)
        context.palace_changed.connect(self.refresh)

    def read(self) -> T:
        """Runs off the GUI thread."""
        raise NotImplementedError

    def present(self, found: T) -> None:
        raise NotImplementedError

    def refresh(self) -> None:
        if self._is_reading:
            self._is_stale = True
        elif self.isVisible():
            self._is_reading, self._is_stale = True, False
            self._lane.run(self.read, self._finish, self._fail)

    def lay_out(self, contents: QLayout, empty: EmptyState, remedy: Button) -> None:
        """The page is blank until `show_contents` says which of the two it is."""
        self.empty = empty
        empty.setFixedHeight(with_text(210))
        for layout in (column(), contents, column(STRETCH, empty, row(STRETCH, remedy, STRETCH), STRETCH, STRETCH)):
            self._body.addWidget(frame(layout))
        self.setLayout(column(self._body))

    def show_contents(self, has_any: bool) -> None:
        self._body.setCurrentIndex(1 if has_any else 2)

    def event(self, event: QEvent) -> bool:
        # Facts and tunnels change with no signal, while the user is away in an assistant's window.
        if event.type() in (QEvent.Type.Show, QEvent.Type.WindowActivate):
            self.refresh()
        return super().event(event)

    def _finish(self, found: T) -> None:
        self._is_reading = False
        self.present(found)
        if self._is_stale:
            self._rest.start(REST_MILLISECONDS if self.context.imports.is_running else 0)

    def _fail(self, reason: str) -> None:
        self._is_reading = False
        self.context.jobs.failed.emit(reason)
