"""The Undo key takes back typing in a text box, and otherwise the latest step."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from palazzo_app.controllers.undo_history import UndoHistory
from palazzo_app.widgets.basic import shortcut


class UndoKey(QObject):
    """A box claims the key whenever it has the focus, which the search box has most of the time."""

    def __init__(self, window: QWidget, history: UndoHistory) -> None:
        super().__init__(window)
        self._is_step_latest = False
        shortcut(window, QKeySequence.StandardKey.Undo, history.undo).setAutoRepeat(False)
        history.offered.connect(self._note_step)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._watch)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent):
            return False
        if event.matches(QKeySequence.StandardKey.Undo):
            return self._is_step_latest and event.type() == QEvent.Type.ShortcutOverride
        if event.type() == QEvent.Type.KeyPress and event.text():
            self._is_step_latest = False
        return False

    def _note_step(self) -> None:
        self._is_step_latest = True

    def _watch(self, _: QWidget | None, focus: QWidget | None) -> None:
        if isinstance(focus, QLineEdit) and focus.window() is self.parent():
            focus.installEventFilter(self)
