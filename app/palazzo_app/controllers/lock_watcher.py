"""Noticing that the palace was locked, and putting the idle lock off while the user is at work in the window."""

import time

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QWindow

from palazzo.api.launching import is_locked, note_use
from palazzo_app.controllers.context import Context

LOOK_MILLISECONDS = 500
USE_SECONDS = 5
_INPUT = (QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress, QEvent.Type.Wheel, QEvent.Type.InputMethod)


class LockWatcher(QObject):
    locked = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._palace = context.palace
        self._used_at = 0.0
        self._timer = QTimer(self, interval=LOOK_MILLISECONDS)
        self._timer.timeout.connect(self._look)
        self._timer.start()
        context.jobs.failed.connect(self._look)
        # A filter on the application would make Python see every event of every widget.
        if isinstance(app := QGuiApplication.instance(), QGuiApplication):
            app.focusWindowChanged.connect(self._watch)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _INPUT and time.monotonic() - self._used_at > USE_SECONDS:
            self._used_at = time.monotonic()
            note_use(self._palace.folder)
        return False

    def _watch(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self)

    def _look(self) -> None:
        if self._timer.isActive() and is_locked(self._palace.folder):
            self._timer.stop()
            self.locked.emit()
