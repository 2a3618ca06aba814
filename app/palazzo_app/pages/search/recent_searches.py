"""The latest searches, as chips under an empty search box."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from palazzo_app.controllers.context import Context
from palazzo_app.widgets.basic import STRETCH, Button, Label, column, row
from palazzo_app.widgets.flow_layout import FlowLayout
from palazzo_app.widgets.formatting import button_text, one_line


def remember(context: Context, query: str) -> None:
    """A palace that cannot be written to can still be searched, so a failure is not reported."""
    context.jobs.run(partial(context.palace.searches.remember, query), lambda _: None, lambda _: None)


class RecentSearches(QWidget):
    chosen = Signal(str)

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._searches, self._lane = context.palace.searches, context.jobs.lane(self)
        self._queries: list[str] = []
        self.buttons: list[Button] = []
        chips = QWidget()
        self._flow = FlowLayout(chips)
        self.clear_button = Button(self.tr("Clear"), self._clear, "link", name=self.tr("Clear recent searches"))
        caption = row(Label(self.tr("Recent searches"), "caption"), self.clear_button, STRETCH, spacing=12)
        self.setLayout(column(caption, chips, spacing=6, margins=(14, 8, 14, 0)))
        self.hide()

    def load(self) -> None:
        self._lane.run(self._searches.recent, self._show)

    def put_away(self) -> None:
        self._lane.cancel()
        self._show([])

    def _show(self, queries: list[str]) -> None:
        if queries == self._queries:
            return
        for button in self.buttons:
            self._flow.removeWidget(button)
            button.hide()
            button.deleteLater()
        self._queries = queries
        self.buttons = [
            Button(button_text(query, 32), partial(self.chosen.emit, query), "filter", name=one_line(query))
            for query in queries
        ]
        for button in self.buttons:
            self._flow.addWidget(button)
        self.setVisible(bool(queries))

    def _clear(self) -> None:
        self._lane.run(self._searches.forget_recent, lambda _: self._show([]))
