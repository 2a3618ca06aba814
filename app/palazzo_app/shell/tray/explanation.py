"""Where the window went, said at its first close. It is a dialog because a desktop may show no notifications."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog

from palazzo_app.widgets.basic import STRETCH, Button, Label, column, row
from palazzo_app.widgets.icons import app_icon
from palazzo_app.widgets.theme import with_text


class Explanation(QDialog):
    answered = Signal(bool)  # Whether to keep running. Dismissing the dialog means yes.

    def __init__(self) -> None:
        super().__init__()
        self.setWindowTitle("Palazzo")
        picture = Label()
        picture.setPixmap(app_icon().pixmap(48))
        detail = self.tr(
            "Look for this icon near the clock. It opens the window or a quick search, and has Quit in its menu. "
            "You can change this in Settings."
        )
        words = column(Label(self.tr("Palazzo is still running"), "heading"), Label(detail, "muted", wrap=True))
        self.keep = Button(self.tr("Keep running"), self.reject, "primary")
        self.leave = Button(self.tr("Quit when I close the window"), self.accept)
        top = row(column(picture, STRETCH), words, spacing=18)
        top.setStretchFactor(words, 1)
        self.setLayout(column(top, row(STRETCH, self.leave, self.keep), spacing=20, margins=24))
        self.setMinimumWidth(with_text(500))
        self.keep.setFocus()
        self.finished.connect(lambda result: self.answered.emit(result != self.DialogCode.Accepted))
