"""How the window speaks up: an error that stays until it is closed, and a confirmation that passes."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QKeySequence
from PySide6.QtWidgets import QFrame, QMessageBox, QWidget

from palazzo_app.widgets.basic import Button, Glyph, Label, message_box, row

TOAST_MILLISECONDS = 2000
UNDO_MILLISECONDS = 8000


def read_aloud(widget: QWidget, text: str) -> None:
    if QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


class ErrorBar(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("look", "footer")
        self.message = Label(wrap=True)
        self.message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        close = Button("", self.hide, "quiet", icon="close", name=self.tr("Close this message"))
        layout = row(Glyph("warning", 20, "danger"), self.message, close, spacing=12, margins=(24, 14, 18, 14))
        layout.setStretchFactor(self.message, 1)
        self.setLayout(layout)
        self.hide()

    def show_error(self, text: str) -> None:
        self.message.setText(text)
        self.show()
        read_aloud(self, text)


class Toast(Label):
    def __init__(self, over: QWidget) -> None:
        super().__init__(look="toast")
        self._over = over
        self.setParent(over)
        self._timer = QTimer(self, singleShot=True, interval=TOAST_MILLISECONDS)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def announce(self, text: str) -> None:
        self.setText(_fitted(self, text, self._over.width() - 80))
        _float(self, self._over)
        self._timer.start()
        read_aloud(self, text)


class UndoToast(QFrame):
    """It stays while the pointer is on it."""

    def __init__(self, over: QWidget, undo: Callable[[], object]) -> None:
        super().__init__(over)
        self._over = over
        self.setProperty("look", "card")
        self.setProperty("floating", True)
        self.message = Label()
        self.button = Button(self.tr("Undo"), undo, "link")
        self.button.setToolTip(
            QKeySequence(QKeySequence.StandardKey.Undo).toString(QKeySequence.SequenceFormat.NativeText)
        )
        self.button.clicked.connect(self.hide)
        self.setLayout(row(self.message, self.button, spacing=14, margins=(16, 8, 10, 8)))
        self._timer = QTimer(self, interval=UNDO_MILLISECONDS)
        self._timer.timeout.connect(self._pass)
        self.hide()

    def offer(self, text: str) -> None:
        self.message.setText(_fitted(self, text, self._over.width() - 180))
        _float(self, self._over)
        self._timer.start()
        read_aloud(self, text)

    def _pass(self) -> None:
        if not self.underMouse():
            self._timer.stop()
            self.hide()


def ask_to_expose(parent: QWidget, question: str, action: str, agreed: Callable[[], object]) -> None:
    """Before anything private is shown to assistants. The default answer is no."""
    detail = QCoreApplication.translate(
        "Privacy", "Conversations that are private now could then be read by the assistants and services you connect."
    )
    box = message_box(parent, question, detail)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.addButton(action, QMessageBox.ButtonRole.AcceptRole).clicked.connect(lambda: agreed())
    box.setDefaultButton(
        box.addButton(QCoreApplication.translate("Privacy", "Cancel"), QMessageBox.ButtonRole.RejectRole)
    )
    box.open()


def _fitted(widget: QWidget, text: str, width: int) -> str:
    return widget.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, max(width, 300))


def _float(toast: QWidget, over: QWidget) -> None:
    toast.show()
    toast.adjustSize()
    toast.move((over.width() - toast.width()) // 2, over.height() - toast.height() - 28)
    toast.raise_()
