"""The column at the window's left."""

from functools import partial

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QFrame, QVBoxLayout

from palazzo_app.controllers.context import Context
from palazzo_app.pages import PAGES, page_entry, translated
from palazzo_app.shell.sidebar.index_panel import IndexPanel
from palazzo_app.shell.sidebar.room_tree import RoomTree
from palazzo_app.shell.sidebar.vector_server_badge import VectorSign
from palazzo_app.widgets.basic import STRETCH, Button, Glyph, Label, column, row, scrolling_if_cramped
from palazzo_app.widgets.theme import beside_page

WIDTH = 256
LEAST_WING_LINES = 3


class Sidebar(QFrame):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.setProperty("look", "sidebar")
        self.setFixedWidth(beside_page(WIDTH))
        self._context = context
        self.buttons: dict[str, Button] = {}
        top = self._page_buttons("top")
        self.rooms = RoomTree(context)
        self.rooms.setMinimumHeight(self.fontMetrics().height() * LEAST_WING_LINES)
        self.index_panel = IndexPanel(context.index)
        self.add = Button("", self._offer_to_add, "quiet", icon="plus", name=self.tr("Add a note, a wing or an export"))
        content = column(
            row(Glyph("palazzo", 28), Label("Palazzo", "heading"), STRETCH, spacing=10, margins=(6, 4, 0, 10)),
            top,
            row(Label(self.tr("Wings"), "caption"), STRETCH, self.add, margins=(10, 8, 0, 0)),
            self.rooms,
            self.index_panel,
            VectorSign(context),
            self._page_buttons("bottom"),
            spacing=6,
            margins=12,
        )
        self.setLayout(column(scrolling_if_cramped(content)))

    def mark_page(self, key: str) -> None:
        for button_key, button in self.buttons.items():
            button.setChecked(button_key in (key, page_entry(key).under))
        if key != "conversation":
            self.rooms.clearSelection()

    def _offer_to_add(self) -> None:
        from palazzo_app.components.editing.wing_menu import AddMenu

        AddMenu(self._context, self).popup(self.add.mapToGlobal(self.add.rect().bottomLeft()))

    def _page_buttons(self, place: str) -> QVBoxLayout:
        layout = column(spacing=2)
        for entry in PAGES:
            if entry.place == place:
                title = translated(entry.title)
                show = partial(self._context.page_requested.emit, entry.key)
                button = self.buttons[entry.key] = Button(f" {title}", show, "nav", icon=entry.icon)
                button.setCheckable(True)
                button.setAccessibleName(title)
                if entry.shortcuts:
                    button.setToolTip(QKeySequence(entry.shortcuts[0]).toString(QKeySequence.SequenceFormat.NativeText))
                layout.addWidget(button)
        return layout
