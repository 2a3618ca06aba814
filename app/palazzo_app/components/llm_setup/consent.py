"""The dialog that asks for consent before the user's words go to a language model elsewhere."""

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from palazzo.api.llm_feature import Destination
from palazzo_app.components.llm_setup.wording import Wording
from palazzo_app.widgets.consent_dialog import ConsentDialog
from palazzo_app.widgets.messages import translated


class LlmConsent(ConsentDialog):
    def __init__(self, wording: Wording, destination: Destination, message: str, parent: QWidget) -> None:
        super().__init__(parent)
        example = QPlainTextEdit(message, readOnly=True)
        example.setAccessibleName(self.tr("An example of what is sent"))
        example.setTabChangesFocus(True)
        example.setFixedHeight(self.fontMetrics().lineSpacing() * 7)
        self.explain(
            wording.consent_question.format(translated(destination.recipient)),
            wording.consent_sent,
            example,
            " → ".join(filter(None, (destination.address, destination.relay))),
            wording.consent_never,
            is_encrypted=destination.is_encrypted,
            terms=self.tr("They may keep it, learn from it and charge you for it, as their own terms say."),
        )
