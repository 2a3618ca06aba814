"""Tells of the search model before the first import, and offers a multilingual one."""

from PySide6.QtCore import QLocale
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QWidget

from palazzo_app.controllers.context import Context
from palazzo_app.controllers.index_monitor import model_megabytes
from palazzo_app.widgets.basic import Label, column
from palazzo_app.widgets.language import language_in_use


def system_is_english() -> bool:
    return next(iter(QLocale.system().uiLanguages()), "C").partition("-")[0] in ("en", "C")


class ModelNotice(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._choosing = context.jobs.lane(self)
        self.words = Label(look="muted", wrap=True)
        self.multilingual = QCheckBox(self.tr("Understand many languages"))
        self.multilingual.clicked.connect(self._choose_model)
        self.setLayout(column(self.words, self.multilingual))
        self.multilingual.hide()
        self._show_words()
        context.index.changed.connect(self._show_words)

    def showEvent(self, event: QShowEvent) -> None:
        self._context.index.user_was_told = True
        if not system_is_english() or language_in_use() != "en":
            self._choose_model(None)
        super().showEvent(event)

    def _choose_model(self, multilingual: bool | None) -> None:
        palace = self._context.palace

        def choose() -> bool:
            # A model that is here works at once and offline, so only the user's own tick replaces it.
            if multilingual is None and palace.index.has_default_model():
                return not palace.index.uses_default_model()
            return palace.models.set_first_model(multilingual=multilingual)

        def show(is_multilingual: bool) -> None:
            self.multilingual.setChecked(is_multilingual)
            self.multilingual.show()
            self._context.index.refresh()

        self._choosing.run(choose, show)

    def _show_words(self) -> None:
        if self._context.palace.index.has_model():
            self.words.setText(self.tr("Search by meaning runs on this computer too, and needs no internet."))
            return
        words = self.tr(
            "To search by meaning, Palazzo downloads one {0} MB model, once, with your first import. "
            "Nothing of yours is sent."
        )
        self.words.setText(words.format(model_megabytes(self._context.index.status)))
