"""The sidebar beside the page. In a narrow window it folds to a rail of icons, and opens over the page."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from palazzo_app.controllers.context import Context
from palazzo_app.shell.sidebar.page_buttons import PageButtons
from palazzo_app.shell.sidebar.sidebar import Sidebar
from palazzo_app.widgets.basic import STRETCH, Button, Frame, column, frame
from palazzo_app.widgets.theme import scaled_length

UNFOLDED_FROM_WIDTH = 860


class FoldingSidebar(Frame):
    def __init__(self, context: Context, sidebar: Sidebar, page: QWidget) -> None:
        super().__init__()
        self.is_folded = False
        self._sidebar = sidebar
        self._pages = PageButtons(context, "top"), PageButtons(context, "bottom")
        for buttons in self._pages:
            buttons.show_icons_only(True)
        name = self.tr("Wings, which are like folders for conversations")
        self.wings_button = Button("", self.open_over_page, "nav", icon="wing", name=name)
        name = self.tr("Search by meaning: see how it is doing")
        self.status_button = Button("", self.open_over_page, "nav", icon="status", name=name)
        top, bottom = self._pages
        icons = column(
            top, 6, self.wings_button, STRETCH, self.status_button, bottom, spacing=2, margins=(6, 10, 7, 10)
        )
        self.rail = frame(icons, "sidebar")
        self._shade = Button("", self.close_over_page, "shade", name=self.tr("Close the list of wings"))
        self._shade.setSizePolicy(page.sizePolicy())
        self._grid = QGridLayout(self)
        self._grid.setSpacing(0)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setColumnStretch(1, 1)
        for widget, place in ((self.rail, 0), (sidebar, 0), (page, 1), (self._shade, 1)):
            self._grid.addWidget(widget, 0, place)
        for widget in (self.rail, self.status_button, self._shade):
            widget.hide()
        # After the sidebar's own, which decide whether it has something to tell.
        for signal in (context.index.changed, context.index.recommendation_changed, sidebar.server_badge.changed):
            signal.connect(self._show_status)

    def mark_page(self, key: str) -> None:
        self._sidebar.mark_page(key)
        for buttons in self._pages:
            buttons.mark_page(key)
        self.close_over_page()

    def open_over_page(self) -> None:
        """Show the wings, and put the focus on them."""
        if self.is_folded:
            for widget in (self._shade, self._sidebar):
                widget.show()
                widget.raise_()
        self._sidebar.rooms.setFocus()

    def close_over_page(self) -> None:
        self._shade.hide()
        self._sidebar.setVisible(not self.is_folded)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self._shade.isVisible():
            self.close_over_page()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.is_folded != (self.width() < scaled_length(UNFOLDED_FROM_WIDTH)):
            self.is_folded = not self.is_folded
            self.rail.setVisible(self.is_folded)
            self._grid.removeWidget(self._sidebar)
            self._grid.addWidget(self._sidebar, 0, 0, 1, 1 + self.is_folded, Qt.AlignmentFlag.AlignLeft)
            self.close_over_page()

    def _show_status(self) -> None:
        self.status_button.setHidden(self._sidebar.index_panel.isHidden() and self._sidebar.server_badge.isHidden())
