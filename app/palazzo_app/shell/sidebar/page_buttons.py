"""The buttons that lead to pages: in the sidebar, in the rail that stands in for it, and as tabs."""

from functools import partial

from PySide6.QtWidgets import QBoxLayout

from palazzo_app.controllers.context import Context
from palazzo_app.pages import PAGES, page_entry, page_title
from palazzo_app.widgets.basic import Button, Frame, column, row, wrapping


class PageButtons(Frame):
    """The pages of one place in the sidebar."""

    def __init__(self, context: Context, place: str) -> None:
        super().__init__("ruled" if place == "bottom" else "plain")
        self.buttons = {
            entry.key: Button(
                page_title(entry.title), partial(context.page_requested.emit, entry.key), "nav", icon=entry.icon
            )
            for entry in PAGES
            if entry.place == place
        }
        for button in self.buttons.values():
            button.setCheckable(True)
        self._layout = column(*self.buttons.values(), spacing=2, margins=(0, 4 * (place == "bottom"), 0, 0))
        self.setLayout(self._layout)

    def mark_page(self, key: str) -> None:
        for button_key, button in self.buttons.items():
            button.setChecked(button_key in (key, page_entry(key).under))

    def show_icons_only(self, is_on: bool, *, in_a_row: bool = False) -> None:
        directions = QBoxLayout.Direction
        self._layout.setDirection(directions.LeftToRight if is_on and in_a_row else directions.TopToBottom)
        for button in self.buttons.values():
            button.show_icon_only(is_on)


class PageTabs(Frame):
    def __init__(self, context: Context) -> None:
        super().__init__("tabs")
        self.buttons = {
            entry.key: Button(page_title(entry.tab), partial(context.page_requested.emit, entry.key), "tab")
            for entry in PAGES
            if entry.tab
        }
        for button in self.buttons.values():
            button.setCheckable(True)
        self.setLayout(row(wrapping(*self.buttons.values(), centred=True), margins=6))

    def mark_page(self, key: str) -> None:
        shown = page_entry(key)
        self.setVisible(bool(shown.under))
        for button_key, button in self.buttons.items():
            button.setVisible(page_entry(button_key).under == shown.under)
            button.setChecked(button_key in (key, shown.within))
