"""The offer of the multilingual model to a palace that is mostly not in English."""

from PySide6.QtWidgets import QWidget

from palazzo.api.index import Model
from palazzo_app.controllers.index_monitor import IndexMonitor
from palazzo_app.widgets.basic import STRETCH, Button, Label, column, row


class Recommendation(QWidget):
    def __init__(self, monitor: IndexMonitor) -> None:
        super().__init__()
        self.detail = Label(look="small", wrap=True)
        self.accept = Button(self.tr("Use it"), lambda: monitor.answer_recommendation(True), "link")
        self.accept.setAccessibleName(self.tr("Use the model for many languages"))
        self.decline = Button(self.tr("No, thanks"), lambda: monitor.answer_recommendation(False), "link")
        title = Label(self.tr("Mostly not in English?"), "strong", wrap=True)
        buttons = row(STRETCH, self.decline, self.accept, spacing=0)
        self.setLayout(column(title, self.detail, buttons, spacing=6))
        monitor.recommendation_changed.connect(self._show)
        self.hide()

    def _show(self, model: Model | None) -> None:
        if model:
            detail = self.tr("A model for many languages will understand your chats better. It is {0:,.0f} MB.")
            self.detail.setText(detail.format(model.size / 1e6))
        self.setVisible(model is not None)
