"""The row of tabs above pages that share one button in the sidebar."""

from functools import partial

from PySide6.QtWidgets import QFrame

from palazzo_app.controllers.context import Context
from palazzo_app.pages import PAGES, page_entry, translated
from palazzo_app.widgets.basic import STRETCH, Button, row


class PageTabs(QFrame):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.setProperty("look", "tabs")
        self.buttons = {
            entry.key: Button(translated(entry.tab), partial(context.page_requested.emit, entry.key), "tab")
            for entry in PAGES
            if entry.under
        }
        for button in self.buttons.values():
            button.setCheckable(True)
        self.setLayout(row(STRETCH, *self.buttons.values(), STRETCH, spacing=4, margins=10))

    def mark_page(self, key: str) -> None:
        under = page_entry(key).under
        self.setVisible(bool(under))
        for button_key, button in self.buttons.items():
            button.setVisible(page_entry(button_key).under == under)
            button.setChecked(button_key == key)
