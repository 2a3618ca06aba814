"""What Palazzo is, and how to fill it."""

from PySide6.QtCore import QLocale
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox

from palazzo.indexing.queue import IndexStatus
from palazzo_app.context import Context
from palazzo_app.importing.drop_zone import DropZone
from palazzo_app.importing.export_steps import ExportSteps
from palazzo_app.indexing.monitor import model_megabytes
from palazzo_app.pages.base import Page
from palazzo_app.widgets import STRETCH, Glyph, Label, centred, column, row, scrolling


def system_is_english() -> bool:
    return next(iter(QLocale.system().uiLanguages()), "C").partition("-")[0] in ("en", "C")


class WelcomePage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.drop_zone = DropZone(context.imports, offer_sample=True)
        self._choosing = context.jobs.lane(self)
        self.notice = Label(look="muted", wrap=True)
        self.multilingual = QCheckBox(self.tr("Understand many languages, not only English (a larger model)"))
        self.multilingual.hide()
        self.multilingual.clicked.connect(self._choose_model)
        self._show_notice(context.index.status)
        context.index.changed.connect(self._show_notice)
        words = column(self.notice, self.multilingual)
        content = column(
            STRETCH,
            Label(self.tr("Find anything you ever asked"), "hero", wrap=True, centred=True),
            Label(
                self.tr("Palazzo keeps your chats word for word, and finds them again."),
                "lead",
                wrap=True,
                centred=True,
            ),
            16,
            self.drop_zone,
            6,
            row(Glyph("lock", 20, "accent"), words, spacing=12, margins=(18, 0, 18, 0)),
            6,
            ExportSteps(),
            STRETCH,
        )
        self.setLayout(column(scrolling(centred(content, width=680))))

    def showEvent(self, event: QShowEvent) -> None:
        self.context.index.user_was_told = True
        if not system_is_english():
            self._choose_model(None)
        super().showEvent(event)

    def _choose_model(self, multilingual: bool | None) -> None:
        def show(is_multilingual: bool) -> None:
            self.multilingual.setChecked(is_multilingual)
            self.multilingual.show()
            self.context.index.refresh()

        self._choosing.run(lambda: self.context.palace.models.set_first_model(multilingual=multilingual), show)

    def _show_notice(self, status: IndexStatus | None) -> None:
        promise = self.tr(
            "Nothing of yours leaves this computer. To search by meaning, Palazzo downloads one {0} MB model, "
            "once, with your first import."
        )
        if status and status.state in ("ready", "waiting", "indexing", "paused"):
            promise = self.tr("Nothing of yours leaves this computer, not even to search by meaning.")
        self.notice.setText(promise.format(model_megabytes(status)))
