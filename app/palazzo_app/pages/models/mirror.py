"""The site that models are downloaded from, for places where Hugging Face is blocked or slow."""

from PySide6.QtWidgets import QFrame, QLineEdit

from palazzo_app.controllers.context import Context
from palazzo_app.widgets.basic import Button, Label, column, row
from palazzo_app.widgets.notices import read_aloud


class MirrorField(QFrame):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.setProperty("look", "card")
        self._models, self._work = context.palace.models, context.jobs.lane(self)
        self.address = QLineEdit(maxLength=500)
        self.address.setAccessibleName(self.tr("Where models are downloaded from"))
        self.save, self.outcome = Button(self.tr("Save"), self._save), Label(wrap=True)
        about = self.tr(
            "If Hugging Face is blocked or slow where you are, enter a mirror that you trust, such as "
            "https://hf-mirror.com. It is told only which model you want. Empty the box to go back."
        )
        self.setLayout(column(row(self.address, self.save), Label(about, "small", wrap=True), self.outcome, margins=18))
        self.outcome.hide()
        self.address.returnPressed.connect(self._save)
        self._work.run(self._models.download_site, self.address.setText)

    def _save(self) -> None:
        address = self.address.text().strip()
        self._work.run(lambda: self._models.set_mirror(address), lambda _: self._say(self.tr("Saved.")), self._say)

    def _say(self, text: str) -> None:
        self.outcome.show_text(text)
        read_aloud(self, text)
