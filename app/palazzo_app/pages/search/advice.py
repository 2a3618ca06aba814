"""What stands between the search box and the results: a corrected query, notices, and the offer of a model."""

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QLineEdit, QWidget

from palazzo.api.models import multilingual_model
from palazzo.base.messages import Message
from palazzo.base.text import counted
from palazzo_app.controllers.context import Context
from palazzo_app.pages.search.session import SearchOutcome
from palazzo_app.widgets.basic import STRETCH, Button, Label, column, row
from palazzo_app.widgets.formatting import button_text
from palazzo_app.widgets.messages import translated


class Advice(QWidget):
    def __init__(self, context: Context, box: QLineEdit) -> None:
        super().__init__()
        self._context, self._box, self._corrected = context, box, ""
        self.suggestion = Button("", self._correct, "link")
        self.notices = Label(look="note", wrap=True)
        self.offer = Button("", self._use_multilingual_model, "link")
        links = row(self.suggestion, self.offer, STRETCH, spacing=16, margins=(14, 0, 14, 0))
        self.setLayout(column(self.notices, links, spacing=6))
        self.hide()

    def show_outcome(self, found: SearchOutcome) -> None:
        """A search by keyword alone corrects more freely, so only the final answer is shown."""
        if not found.is_final:
            return
        self._corrected = found.suggestion or ""
        self.suggestion.setText(self.tr("Did you mean “{0}”?").format(button_text(self._corrected, 60)))
        self.suggestion.setVisible(bool(self._corrected))
        notices = list(map(translated, found.notices))
        needs_model = any(isinstance(each, Message) and each.code == "search.other_language" for each in found.notices)
        if needs_model and (status := self._context.index.status) and status.is_switching:
            needs_model, notices = False, [self._switching()]
        elif needs_model:
            offer = self.tr("Use “Many languages” (a download of {0:,.0f} MB)")
            self.offer.setText(offer.format(multilingual_model().size / 1e6))
        self.offer.setVisible(needs_model)
        self.notices.show_text("\n".join(notices))
        self.setVisible(bool(self._corrected or notices))

    def _switching(self) -> str:
        return self.tr("The new model is getting ready. The sidebar shows how far it is.")

    def _correct(self) -> None:
        self._box.setText(self._corrected)
        self._box.setFocus()

    def _use_multilingual_model(self) -> None:
        self._context.index.use_model(multilingual_model())
        self.offer.hide()
        self.notices.show_text(self._switching())


def heading_for(found: SearchOutcome, limit: int) -> str:
    """What the list holds, with the number of close results."""
    if found.is_recent:
        return QCoreApplication.translate("Results", "Recent conversations")
    if not found.close:
        return QCoreApplication.translate("Results", "Nothing matches well")
    if len(found.close) >= limit:
        return QCoreApplication.translate("Results", "{0} or more conversations").format(limit)
    one, many = (
        QCoreApplication.translate("Results", "conversation"),
        QCoreApplication.translate("Results", "conversations"),
    )
    return counted(len(found.close), one, many)
