"""The error bar, which stays until it is closed, and toasts, which go by themselves."""

from typing import cast

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QKeySequence
from PySide6.QtWidgets import QFrame, QWidget

from palazzo_app.widgets.basic import Action, Button, Frame, Glyph, Label, row
from palazzo_app.widgets.formatting import key_text

TOAST_MILLISECONDS = 2000
UNDO_MILLISECONDS = 8000


def read_aloud(widget: QWidget, text: str) -> None:
    if QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


class ErrorBar(Frame):
    def __init__(self) -> None:
        super().__init__("footer")
        self.message = Label(wrap=True)
        self.message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        close = Button("", self.hide, "quiet", icon="close", name=self.tr("Close this message"))
        glyph = Glyph("warning", 20, "danger")
        self.setLayout(row(glyph, self.message, close, spacing=12, margins=(24, 14, 18, 14), grow=self.message))
        self.hide()

    def show_error(self, text: str) -> None:
        self.message.setText(text)
        self.show()
        read_aloud(self, text)


class Toast(Label):
    def __init__(self, over: QWidget) -> None:
        super().__init__(look="toast")
        self.setParent(over)
        _KeepAtFoot(self)
        self._timer = QTimer(self, singleShot=True, interval=TOAST_MILLISECONDS)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def announce(self, text: str) -> None:
        _show_toast(self, self, text, 80)
        self._timer.start()


class UndoToast(QFrame):
    """A toast with an Undo button. It stays while the pointer is on it."""

    def __init__(self, over: QWidget, undo: Action) -> None:
        super().__init__(over)
        _KeepAtFoot(self)
        self.setProperty("look", "card")
        self.setProperty("floating", True)
        self.message = Label()
        self.button = Button(self.tr("Undo"), undo, "link")
        self.button.setToolTip(key_text(QKeySequence.StandardKey.Undo))
        self.button.clicked.connect(self.hide)
        self.setLayout(row(self.message, self.button, spacing=14, margins=(16, 8, 10, 8)))
        self._timer = QTimer(self, interval=UNDO_MILLISECONDS)
        self._timer.timeout.connect(self._hide_unless_hovered)
        self.hide()

    def offer(self, text: str) -> None:
        _show_toast(self, self.message, text, 180)
        self._timer.start()

    def _hide_unless_hovered(self) -> None:
        if not self.underMouse():
            self._timer.stop()
            self.hide()


class _KeepAtFoot(QObject):
    """Moves a toast when its parent changes size, as when a bar appears below the page."""

    def __init__(self, toast: QWidget) -> None:
        super().__init__(toast)
        if over := toast.parentWidget():
            over.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            _move_to_foot(cast(QWidget, self.parent()), cast(QWidget, watched))
        return False


def _move_to_foot(toast: QWidget, over: QWidget) -> None:
    toast.move((over.width() - toast.width()) // 2, over.height() - toast.height() - 28)


def _show_toast(toast: QWidget, label: Label, text: str, spare_width: int) -> None:
    """Shows a toast at the foot of its parent, with its text cut to leave `spare_width`."""
    over = toast.parentWidget()
    assert over
    width = max(over.width() - spare_width, 300)
    label.setText(toast.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, width))
    toast.show()
    toast.adjustSize()
    _move_to_foot(toast, over)
    toast.raise_()
    read_aloud(toast, text)
