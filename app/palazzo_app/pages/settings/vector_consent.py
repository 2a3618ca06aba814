"""Asked before any vector goes to a server."""

from PySide6.QtWidgets import QWidget

from palazzo.api.vector_store import is_encrypted
from palazzo_app.widgets.basic import Label
from palazzo_app.widgets.consent_dialog import Consent


class VectorConsent(Consent):
    def __init__(self, parent: QWidget, server: str, address: str) -> None:
        super().__init__(parent)
        sent = self.tr(
            "A list of numbers (a vector) for each passage of your chats, now and as you add more, and one for each "
            "search. It is not text, but a program can work out much of a passage’s meaning from it. For example:"
        )
        self.explain(
            self.tr("Send your search index to this server?"),
            sent,
            Label("4182:  0.031, −0.074, 0.012, 0.058, −0.006, …", "note"),
            f"{server}: {address}",
            self.tr("Your words, titles, names and dates, and anything in a private wing."),
            is_encrypted=is_encrypted(address),
        )
