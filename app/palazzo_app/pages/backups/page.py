"""Backups, restoring and exports."""

from PySide6.QtCore import QTimer

from palazzo_app.components.page import Page
from palazzo_app.controllers.context import Context
from palazzo_app.pages.backups.backup_list import ShelfSection
from palazzo_app.pages.backups.exports import ExportSection
from palazzo_app.pages.backups.plan import PlanSection
from palazzo_app.widgets.basic import STRETCH, Label, centred, column, scrolling

# The service makes backups too.
LOOK_MILLISECONDS = 5000


class BackupsPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.shelf, self.plan, self.exports = ShelfSection(context), PlanSection(context), ExportSection(context)
        self.plan.backed_up.connect(self._load)
        title = Label(self.tr("Backups"), "title")
        content = column(title, 2, self.shelf, self.plan, self.exports, STRETCH, spacing=14)
        self.setLayout(column(scrolling(centred(content))))
        timer = QTimer(self, interval=LOOK_MILLISECONDS)
        timer.timeout.connect(lambda: self._load() if self.isVisible() else None)
        timer.start()

    def enter(self) -> None:
        super().enter()
        self._load()

    def _load(self) -> None:
        self.shelf.load()
        self.plan.load()
