"""The Help page."""

from PySide6.QtCore import QLocale

from palazzo import __version__
from palazzo_app.components.page import Page
from palazzo_app.controllers.context import Context
from palazzo_app.pages.help.manual_view import CONTENTS, ManualView
from palazzo_app.widgets.basic import STRETCH, Button, Label, column, frame, row


class HelpPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._visited: list[str] = []
        self.view = ManualView()
        self.back = Button(self.tr("Back"), self._go_back, "quiet", icon="back")
        self.contents = Button(self.tr("Contents"), lambda: self.open(CONTENTS), "quiet")
        self.welcome = Button(self.tr("Welcome"), context.welcome_requested.emit, "quiet")
        is_english = QLocale().language() in (QLocale.Language.English, QLocale.Language.C)
        about = [f"Palazzo {__version__}", *([] if is_english else [self.tr("The manual is in English.")])]
        version = Label(" · ".join(about), "small")
        bar = row(self.back, self.contents, self.welcome, STRETCH, version, margins=(16, 10, 20, 10))
        self.setLayout(column(frame(bar, "header"), self.view, spacing=0))
        self.view.link_followed.connect(self.open)
        context.theme.changed.connect(self._redraw)
        self.open(CONTENTS)

    def enter(self) -> None:
        self.view.setFocus()

    def open(self, page: str, anchor: str = "") -> None:
        if self._visited[-1:] != [page]:
            self._visited.append(page)
        self.view.show_page(page, anchor)
        self.back.setVisible(len(self._visited) > 1)

    def _go_back(self) -> None:
        self._visited.pop()
        self.open(self._visited[-1])

    def _redraw(self) -> None:
        self.view.show_page(self.view.page)
