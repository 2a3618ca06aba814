"""Asked before anything of the user's leaves the computer."""

from PySide6.QtWidgets import QDialog, QPlainTextEdit, QWidget

from palazzo.search.rerankers import prompt
from palazzo.search.rerankers.addresses import Destination
from palazzo.search.rerankers.choice import DEPTH
from palazzo_app.widgets import STRETCH, Button, Label, column, row

WIDTH = 620


class ConsentDialog(QDialog):
    def __init__(self, destination: Destination, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Send to another computer?"))
        self.heading = Label(self.tr("Send your searches to {0}?").format(destination.recipient), "heading", wrap=True)
        sent = self.tr(
            "For each search, from this window, the command line or an assistant: the words that were searched for, "
            "and up to {0} excerpts of your chats, each a paragraph or so with its speaker and date. For example:"
        ).format(DEPTH)
        example = QPlainTextEdit(prompt.message(prompt.SAMPLE_QUESTION, prompt.SAMPLE), readOnly=True)
        example.setAccessibleName(self.tr("An example of what is sent"))
        example.setTabChangesFocus(True)
        example.setFixedHeight(self.fontMetrics().lineSpacing() * 7)
        self.address = Label(" → ".join(filter(None, (destination.address, destination.relay))), wrap=True)
        terms = self.tr("They may keep it, learn from it and charge you for it, as their own terms say.")
        self.warning = Label(
            self.tr("This address is not encrypted: others on the network could read what is sent."),
            "danger",
            wrap=True,
        )
        self.refuse = Button(self.tr("Don’t send"), self.reject)
        self.agree = Button(self.tr("Agree and send"), self.accept, "primary")
        never = self.tr("Anything in a private wing, and the titles of your wings and conversations.")
        self.setLayout(
            column(
                self.heading,
                column(Label(self.tr("What is sent"), "strong"), Label(sent, wrap=True), example, spacing=4),
                column(Label(self.tr("To whom"), "strong"), self.address, Label(terms, "muted", wrap=True), spacing=4),
                self.warning,
                column(Label(self.tr("What is never sent"), "strong"), Label(never, wrap=True), spacing=4),
                row(STRETCH, self.refuse, self.agree),
                spacing=16,
                margins=24,
            )
        )
        self.warning.setVisible(not destination.is_encrypted)
        self.setMinimumWidth(WIDTH)
        self.resize(WIDTH, self.heightForWidth(WIDTH))
        self.agree.setAutoDefault(False)
        self.refuse.setFocus()
