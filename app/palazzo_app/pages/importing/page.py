from PySide6.QtWidgets import QWidget

from palazzo_app.components.page import Page
from palazzo_app.controllers.context import Context
from palazzo_app.pages.importing.adding import AddingTab
from palazzo_app.pages.importing.history import HistoryTab
from palazzo_app.pages.importing.watching import WatchingTab
from palazzo_app.widgets.basic import STRETCH, Label, centred, column, row, scrolling, tab_group


class ImportPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.adding, self.watching, self.history = AddingTab(context), WatchingTab(context), HistoryTab(context)
        titles: dict[QWidget, str] = {
            self.adding: self.tr("Add"),
            self.watching: self.tr("Find automatically"),
            self.history: self.tr("History"),
        }
        self.tab_buttons = tab_group(self, titles, self.show_tab)
        heading = row(Label(self.tr("Import"), "title"), STRETCH, *self.tab_buttons.values(), spacing=4)
        self.setLayout(column(scrolling(centred(column(heading, 2, *self.tab_buttons, STRETCH, spacing=14)))))
        self.show_tab(self.adding)

    def show_tab(self, chosen: QWidget) -> None:
        self.tab_buttons[chosen].setChecked(True)
        for tab in self.tab_buttons:
            tab.setVisible(tab is chosen)
