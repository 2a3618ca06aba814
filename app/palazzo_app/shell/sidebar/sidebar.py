"""Moving between pages: the column at the window's left, and the tabs of pages that share a button in it."""

from functools import partial

from PySide6.QtWidgets import QVBoxLayout

from palazzo_app.controllers.context import Context
from palazzo_app.pages import PAGES, page_entry, page_title
from palazzo_app.shell.sidebar.index_panel import IndexPanel, VectorServerBadge
from palazzo_app.shell.sidebar.room_tree import RoomTree
from palazzo_app.widgets.basic import STRETCH, Button, Frame, Glyph, Label, column, row, scrolling_if_cramped, wrapping
from palazzo_app.widgets.formatting import key_text
from palazzo_app.widgets.theme import side_width

WIDTH = 256
LEAST_WING_LINES = 3


class Sidebar(Frame):
    def __init__(self, context: Context) -> None:
        super().__init__("sidebar")
        self.setFixedWidth(side_width(WIDTH))
        self._context = context
        self.buttons: dict[str, Button] = {}
        top = self._page_buttons("top")
        self.rooms = RoomTree(context)
        self.rooms.setMinimumHeight(self.fontMetrics().height() * LEAST_WING_LINES)
        self.index_panel = IndexPanel(context.index)
        name = self.tr("Add a note, a wing or an export")
        self.add = Button("", self._show_add_menu, "quiet", icon="plus", name=name)
        self.lock = Button("", context.lock_requested.emit, "quiet", icon="lock", name=self.tr("Lock your palace"))
        title = Label("Palazzo", "heading")
        logo = row(Glyph("palazzo", 28), title, STRETCH, self.lock, spacing=10, margins=(6, 4, 0, 10))
        caption = row(Label(self.tr("Wings"), "caption"), STRETCH, self.add, margins=(10, 8, 0, 0))
        footer = self.index_panel, VectorServerBadge(context), self._page_buttons("bottom")
        content = column(logo, top, caption, self.rooms, *footer, spacing=6, margins=12)
        self.setLayout(column(scrolling_if_cramped(content)))
        context.encryption_changed.connect(self._show_lock)
        self._show_lock()

    def mark_page(self, key: str) -> None:
        for button_key, button in self.buttons.items():
            button.setChecked(button_key in (key, page_entry(key).under))
        if key != "conversation":
            self.rooms.clearSelection()

    def _show_lock(self) -> None:
        self.lock.setVisible(self._context.palace.is_encrypted)

    def _show_add_menu(self) -> None:
        from palazzo_app.components.editing.wing_menu import AddMenu

        AddMenu(self._context, self).popup(self.add.mapToGlobal(self.add.rect().bottomLeft()))

    def _page_buttons(self, place: str) -> QVBoxLayout:
        layout = column(spacing=2)
        for entry in PAGES:
            if entry.place == place:
                title = page_title(entry.title)
                show = partial(self._context.page_requested.emit, entry.key)
                button = self.buttons[entry.key] = Button(f" {title}", show, "nav", icon=entry.icon)
                button.setCheckable(True)
                button.setAccessibleName(title)
                if entry.shortcuts:
                    button.setToolTip(key_text(entry.shortcuts[0]))
                layout.addWidget(button)
        return layout


class PageTabs(Frame):
    def __init__(self, context: Context) -> None:
        super().__init__("tabs")
        self.buttons = {
            entry.key: Button(page_title(entry.tab), partial(context.page_requested.emit, entry.key), "tab")
            for entry in PAGES
            if entry.under
        }
        for button in self.buttons.values():
            button.setCheckable(True)
        self.setLayout(row(wrapping(*self.buttons.values(), centred=True), margins=10))

    def mark_page(self, key: str) -> None:
        under = page_entry(key).under
        self.setVisible(bool(under))
        for button_key, button in self.buttons.items():
            button.setVisible(page_entry(button_key).under == under)
            button.setChecked(button_key == key)
