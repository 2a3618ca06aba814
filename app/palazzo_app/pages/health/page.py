"""Checking and repairing the palace, making it smaller, and reading its logs."""

from palazzo_app.components.page import Page
from palazzo_app.controllers.context import Context
from palazzo_app.pages.health.checkup import CheckupSection
from palazzo_app.pages.health.logs import LogsSection
from palazzo_app.pages.health.space import SpaceSection
from palazzo_app.widgets.basic import STRETCH, Label, centred, column, scrolling


class HealthPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.checkup, self.space, self.logs = CheckupSection(context), SpaceSection(context), LogsSection(context)
        title = Label(self.tr("Health"), "title")
        content = column(title, 2, self.checkup, self.space, self.logs, STRETCH, spacing=14)
        self.setLayout(column(scrolling(centred(content))))
        # Both rewrite the indexes, so they take turns.
        self.checkup.busy.connect(self.space.setDisabled)
        self.space.busy.connect(self.checkup.setDisabled)

    def enter(self) -> None:
        super().enter()
        self.checkup.load()
