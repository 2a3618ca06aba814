"""How the window speaks up: an error that stays until it is closed, and a confirmation that passes."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QFrame, QWidget

from palazzo_app.widgets import Button, Glyph, Label, row

TOAST_MILLISECONDS = 2000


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
        self.setText(text)
        self.adjustSize()
        self.move((self._over.width() - self.width()) // 2, self._over.height() - self.height() - 28)
        self.show()
        self.raise_()
        self._timer.start()
        read_aloud(self, text)
