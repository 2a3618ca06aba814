"""What Palazzo is, and how to fill it."""

from PySide6.QtGui import QShowEvent

from palazzo_app.context import Context
from palazzo_app.importing.drop_zone import DropZone
from palazzo_app.importing.export_steps import ExportSteps
from palazzo_app.indexing.monitor import model_megabytes
from palazzo_app.pages.base import Page
from palazzo_app.widgets import STRETCH, Glyph, Label, centred, column, row, scrolling


class WelcomePage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.drop_zone = DropZone(context.imports, offer_sample=True)
        promise = self.tr(
            "Nothing of yours leaves this computer. To search by meaning, Palazzo downloads one {0} MB model, "
            "once, with your first import."
        )
        self.notice = Label(promise.format(model_megabytes()), "muted", wrap=True)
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
            row(Glyph("lock", 20, "accent"), self.notice, spacing=12, margins=(18, 0, 18, 0)),
            6,
            ExportSteps(),
            STRETCH,
        )
        self.setLayout(column(scrolling(centred(content, width=680))))

    def showEvent(self, event: QShowEvent) -> None:
        self.context.index.user_was_told = True
        super().showEvent(event)
