"""Asked before any vector goes to a server."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QVBoxLayout, QWidget

from palazzo.indexing.backends.choice import is_encrypted
from palazzo_app.widgets import STRETCH, Button, Label, column, row


class VectorConsent(QDialog):
    def __init__(self, parent: QWidget, server: str, address: str) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        title = self.tr("Send your search index to this server?")
        self.setWindowTitle(title)
        sent = self.tr(
            "A list of numbers (a vector) for each passage of your chats, now and as you add more, and one for each "
            "search. It is not text, but a program can work out much of a passage’s meaning from it. For example:"
        )
        example = Label("4182:  0.031, −0.074, 0.012, 0.058, −0.006, …", "note")
        never = self.tr("Your words, titles, names and dates, and anything in a private wing.")
        self.address = Label(f"{server}: {address}", wrap=True)
        recipient = [self.address]
        if not is_encrypted(address):
            exposed = self.tr("This address is not encrypted: on a network, others could read what is sent.")
            recipient.append(Label(exposed, "danger", wrap=True))
        self.refuse = Button(self.tr("Don’t send"), self.reject)
        self.agree = Button(self.tr("Agree and send"), self.accept, "primary")
        self.setLayout(
            column(
                Label(title, "heading"),
                _part(self.tr("What is sent"), Label(sent, wrap=True), example),
                _part(self.tr("To whom"), *recipient),
                _part(self.tr("What is never sent"), Label(never, wrap=True)),
                row(STRETCH, self.refuse, self.agree),
                spacing=16,
                margins=24,
            )
        )
        self.setMinimumWidth(620)
        self.agree.setAutoDefault(False)
        self.refuse.setFocus()


def _part(title: str, *labels: Label) -> QVBoxLayout:
    return column(Label(title, "strong"), *labels, spacing=4)
