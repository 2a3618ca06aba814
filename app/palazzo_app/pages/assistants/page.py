from PySide6.QtWidgets import QWidget

from palazzo_app.components.connections_tab import ConnectionsTab
from palazzo_app.components.page import Page
from palazzo_app.controllers.context import Context
from palazzo_app.pages.assistants.activity import ActivityTab
from palazzo_app.pages.assistants.privacy import PrivacyTab
from palazzo_app.widgets.basic import STRETCH, Label, centred, column, row, scrolling, tab_group


class AssistantsPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.connections, self.privacy = ConnectionsTab(context), PrivacyTab(context)
        self.activity = ActivityTab(context)
        titles: dict[QWidget, str] = {
            self.connections: self.tr("Connect"),
            self.privacy: self.tr("Privacy"),
            self.activity: self.tr("Activity"),
        }
        self.tab_buttons = tab_group(self, titles, self.show_tab)
        heading = row(Label(self.tr("Assistants"), "title"), STRETCH, *self.tab_buttons.values(), spacing=4)
        self.setLayout(column(scrolling(centred(column(heading, 2, *self.tab_buttons, STRETCH, spacing=14)))))
        self.show_tab(self.connections)

    def show_tab(self, chosen: QWidget) -> None:
        self.tab_buttons[chosen].setChecked(True)
        for tab in self.tab_buttons:
            tab.setVisible(tab is chosen)
