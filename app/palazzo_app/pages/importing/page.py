from functools import partial

from PySide6.QtWidgets import QButtonGroup, QWidget

from palazzo_app.context import Context
from palazzo_app.pages.base import Page
from palazzo_app.pages.importing.adding import AddingTab
from palazzo_app.pages.importing.history import HistoryTab
from palazzo_app.pages.importing.watching import WatchingTab
from palazzo_app.widgets import STRETCH, Button, Label, centred, column, row, scrolling


class ImportPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.adding, self.watching, self.history = AddingTab(context), WatchingTab(context), HistoryTab(context)
        self.tab_buttons: dict[QWidget, Button] = {}
        group = QButtonGroup(self)
        titles = self.tr("Add"), self.tr("Find automatically"), self.tr("History")
        for tab, title in zip((self.adding, self.watching, self.history), titles, strict=True):
            button = self.tab_buttons[tab] = Button(title, partial(self.show_tab, tab), "tab")
            button.setCheckable(True)
            group.addButton(button)
        heading = row(Label(self.tr("Import"), "title"), STRETCH, *self.tab_buttons.values(), spacing=4)
        self.setLayout(column(scrolling(centred(column(heading, 2, *self.tab_buttons, STRETCH, spacing=14)))))
        self.show_tab(self.adding)

    def show_tab(self, chosen: QWidget) -> None:
        self.tab_buttons[chosen].setChecked(True)
        for tab in self.tab_buttons:
            tab.setVisible(tab is chosen)
