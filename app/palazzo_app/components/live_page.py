"""Pages that show what imports and assistants may change at any time."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLayout, QStackedWidget

from palazzo_app.components.live_tab import T, Tab
from palazzo_app.controllers.context import Context
from palazzo_app.widgets.basic import STRETCH, Button, EmptyState, column, frame, row
from palazzo_app.widgets.theme import with_text

PAUSE_MILLISECONDS = 1500  # Between reloads during an import, which changes the palace constantly.


class LivePage(Tab[T]):
    """A page that also reloads when the palace changes. It lets a read finish before it starts the next."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._body = QStackedWidget()
        self._is_reading = self._is_stale = False
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self.refresh)
        context.palace_changed.connect(self.refresh)

    def load(self) -> None:
        self.refresh()

    def refresh(self) -> None:
        if self._is_reading:
            self._is_stale = True
        elif self.isVisible():
            self._is_reading, self._is_stale = True, False
            self._loading.run(self.read, self._finish, self._fail)

    def lay_out(self, contents: QLayout, empty: EmptyState, remedy: Button) -> None:
        """Sets the contents and the empty state. The page is blank until `show_contents` chooses one."""
        self.empty = empty
        empty.setFixedHeight(with_text(210))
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
