"""Pages that show what imports and assistants may change at any time."""

from typing import Generic, TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent

from palazzo_app.context import Context
from palazzo_app.pages.base import Page

# While an import runs the palace changes without pause.
REST_MILLISECONDS = 1500

T = TypeVar("T")


class LivePage(Page, Generic[T]):
    """Reads only while it is on screen, and lets a read finish before it starts the next."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.store = context.palace.store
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

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.refresh()

    def _finish(self, found: T) -> None:
        self._is_reading = False
        self.present(found)
        if self._is_stale:
            self._rest.start(REST_MILLISECONDS if self.context.imports.is_running else 0)

    def _fail(self, reason: str) -> None:
        self._is_reading = False
        self.context.jobs.failed.emit(reason)
