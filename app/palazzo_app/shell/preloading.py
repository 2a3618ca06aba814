"""Loading what the user will soon want, a step at a time, so that no later click pays for it all."""

from collections import deque
from collections.abc import Callable, Iterable

from PySide6.QtCore import QObject, QTimer, Signal

from palazzo_app.widgets.basic import Action

STEP_MILLISECONDS = 150


class Preloader(QObject):
    finished = Signal()

    def __init__(self, parent: QObject, steps: Iterable[Action], is_busy: Callable[[], bool]) -> None:
        """The steps wait while `is_busy`: beside a thread that computes, a step takes three times as long."""
        super().__init__(parent)
        self._steps, self._is_busy = deque(steps), is_busy
        self._timer = QTimer(self, interval=STEP_MILLISECONDS)
        self._timer.timeout.connect(self._step)

    def start(self) -> None:
        self._timer.start()

    def _step(self) -> None:
        if not self._steps:
            self._timer.stop()
            self.finished.emit()
        elif not self._is_busy():
            self._steps.popleft()()
