"""The column at the window's left: pages, wings, and the progress of search by meaning."""

from PySide6.QtGui import QResizeEvent

from palazzo_app.controllers.context import Context
from palazzo_app.shell.sidebar.index_panel import IndexPanel, VectorServerBadge
from palazzo_app.shell.sidebar.page_buttons import PageButtons
from palazzo_app.shell.sidebar.room_tree import RoomTree
from palazzo_app.widgets.basic import Button, Frame, Label, column, row, scrolling_if_cramped
from palazzo_app.widgets.theme import scaled_length, side_width

WIDTH = 268
LEAST_WING_LINES = 3
# Below this height, the wings need the room that the last pages' names take.
NAMES_FROM_HEIGHT = 540


class Sidebar(Frame):
    def __init__(self, context: Context) -> None:
        super().__init__("sidebar")
        self.setFixedWidth(side_width(WIDTH))
        self._context = context
        self._top, self._bottom = PageButtons(context, "top"), PageButtons(context, "bottom")
        self.buttons = self._top.buttons | self._bottom.buttons
        self.rooms = RoomTree(context)
        self.rooms.setMinimumHeight(self.fontMetrics().height() * LEAST_WING_LINES)
        self.index_panel = IndexPanel(context.index)
        self.server_badge = VectorServerBadge(context)
        name = self.tr("Add a note, a wing or an export")
        self.add = Button("", self._show_add_menu, "quiet", icon="plus", name=name)
        meaning = Label(self.tr("Like folders for conversations"), "small", wrap=True)
        title = Label(self.tr("Wings"), "strong")
        caption = column(row(title, self.add, grow=title), meaning, spacing=0, margins=(10, 4, 0, 0))
        footer = self.index_panel, self.server_badge, self._bottom
        content = column(self._top, caption, self.rooms, *footer, spacing=6, margins=10, grow=self.rooms)
        self.setLayout(column(scrolling_if_cramped(content)))

    def mark_page(self, key: str) -> None:
        self._top.mark_page(key)
        self._bottom.mark_page(key)
        if key != "conversation":
            self.rooms.clearSelection()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._bottom.show_icons_only(self.height() < scaled_length(NAMES_FROM_HEIGHT), in_a_row=True)

    def _show_add_menu(self) -> None:
        from palazzo_app.components.editing.wing_menu import AddMenu

        AddMenu(self._context, self).popup(self.add.mapToGlobal(self.add.rect().bottomLeft()))
