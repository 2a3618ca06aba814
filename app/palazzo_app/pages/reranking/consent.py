"""The dialog that asks for consent before searches and excerpts go to a language model elsewhere."""

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from palazzo.api.reranking import DEPTH, Destination
from palazzo_app.widgets.consent_dialog import ConsentDialog
from palazzo_app.widgets.messages import translated


class RerankConsent(ConsentDialog):
    def __init__(self, destination: Destination, message: str, parent: QWidget) -> None:
        super().__init__(parent)
        sent = self.tr(
            "For each search, from this window, the command line or an assistant: the words that were searched for, "
            "and up to {0} excerpts of your chats, each a paragraph or so with its speaker and date. For example:"
        )
        example = QPlainTextEdit(message, readOnly=True)
        example.setAccessibleName(self.tr("An example of what is sent"))
        example.setTabChangesFocus(True)
        example.setFixedHeight(self.fontMetrics().lineSpacing() * 7)
        self.explain(
            self.tr("Send your searches to {0}?").format(translated(destination.recipient)),
            sent.format(DEPTH),
            example,
            " → ".join(filter(None, (destination.address, destination.relay))),
            self.tr("Anything in a private wing, and the titles of your wings and conversations."),
            is_encrypted=destination.is_encrypted,
            terms=self.tr("They may keep it, learn from it and charge you for it, as their own terms say."),
        )
