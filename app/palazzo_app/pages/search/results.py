"""The list of results: the close ones, then a fold that hides the less related."""

from PySide6 import QtGui
from PySide6.QtCore import QPoint, QRect, QSize, Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from palazzo_app.controllers.context import Place
from palazzo_app.pages.search.result_items import SearchResult
from palazzo_app.pages.search.result_painter import IS_UNFOLDED, ResultPainter
from palazzo_app.widgets.formatting import tooltip


class ResultList(QListWidget):
    opened = Signal(Place)
    near_end = Signal()
    occurrences_requested = Signal(SearchResult)
    menu_requested = Signal(SearchResult, QPoint)

    def __init__(self, *, has_actions: bool = False) -> None:
        """With `has_actions`, each result has a menu, and a link to its repeats."""
        super().__init__()
        self._has_actions, self._is_unfolded = has_actions, False
        self._found: list[SearchResult] = []
        self._rows: list[SearchResult | None] = []  # None is the fold.
        self._painter = ResultPainter(self, self._result_in, has_actions)
        self.setProperty("look", "plain")
        self.setAccessibleName(self.tr("Results"))
        self.setItemDelegate(self._painter)
        self.setMouseTracking(True)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setResizeMode(self.ResizeMode.Adjust)
        self.verticalScrollBar().setSingleStep(24)
        self.verticalScrollBar().valueChanged.connect(self._check_near_end)
        self.itemClicked.connect(self.open_current)

    @property
    def entries(self) -> list[SearchResult]:
        """The results that are not folded away."""
        return [result for result in self._rows if result]

    @property
    def chosen(self) -> SearchResult | None:
        return self._result_in(self.currentRow())

    def show_results(self, found: list[SearchResult], *, keep_place: bool = False) -> None:
        """Replace the rows. With `keep_place`, the fold stays as it is, and so does a row that the user moved to."""
        position, row, chosen = self.verticalScrollBar().value(), self.currentRow(), self.chosen
        self._found, self._is_unfolded = found, keep_place and self._is_unfolded
        self.clear()
        self._rows = [result for result in found if result.close]
        if rest := [result for result in found if not result.close]:
            self._rows += [None, *(rest if self._is_unfolded else [])]
        for result in self._rows:
            self._add_row(result)
        self.setCurrentRow(self._row_of(chosen) if keep_place and row > 0 else 0)
        self.doItemsLayout()
        self.verticalScrollBar().setValue(position if keep_place else 0)

    def open_current(self) -> None:
        if self.chosen:
            self.opened.emit(self.chosen.place)
        elif self.currentRow() >= 0:
            self._is_unfolded = not self._is_unfolded
            self.show_results(self._found, keep_place=True)

    def request_occurrences(self) -> None:
        if self.chosen and self.chosen.duplicates:
            self.occurrences_requested.emit(self.chosen)

    def request_menu(self, at: QPoint | None = None) -> None:
        if self.chosen and self._has_actions:
            below = self.viewport().mapToGlobal(self.menu_box(self.currentRow()).bottomLeft())
            self.menu_requested.emit(self.chosen, at or below)

    def link_box(self, row: int) -> QRect:
        """Where “Said 7 times” is. Empty if the row has no such link."""
        if self._has_actions and (result := self._result_in(row)) and result.duplicates:
            return self._painter.repeats_box(result, self.visualItemRect(self.item(row)))
        return QRect()

    def menu_box(self, row: int) -> QRect:
        has_menu = self._has_actions and self._result_in(row)
        return self._painter.menu_box(self.visualItemRect(self.item(row))) if has_menu else QRect()

    def contextMenuEvent(self, event: QtGui.QContextMenuEvent) -> None:
        if event.reason() != event.Reason.Mouse:
            self.request_menu()
        elif (index := self.indexAt(event.pos())).isValid():
            self.setCurrentRow(index.row())
            self.request_menu(event.globalPos())

    def mouseMoveEvent(self, event: QtGui.QMouseEvent) -> None:
        point, shapes = event.position().toPoint(), Qt.CursorShape
        is_on_link = any(box(self.indexAt(point).row()).contains(point) for box in (self.link_box, self.menu_box))
        self.viewport().setCursor(shapes.PointingHandCursor if is_on_link else shapes.ArrowCursor)
        super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QtGui.QMouseEvent) -> None:
        point = event.position().toPoint()
        if event.button() != Qt.MouseButton.LeftButton:
            return
        if self.link_box(self.indexAt(point).row()).contains(point):
            self.request_occurrences()
        elif self.menu_box(self.indexAt(point).row()).contains(point):
            self.request_menu()
        else:
            super().mouseReleaseEvent(event)

    def keyPressEvent(self, event: QtGui.QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.open_current()
        else:
            super().keyPressEvent(event)

    def _add_row(self, result: SearchResult | None) -> None:
        item = QListWidgetItem(self)
        item.setSizeHint(QSize(1, self._painter.height_of(result, self.viewport().width())))
        if result is None:
            item.setText(self.tr("Less related") if self._rows[0] else self.tr("Show the nearest ones anyway"))
            item.setData(IS_UNFOLDED, self._is_unfolded)
            return
        item.setData(Qt.ItemDataRole.AccessibleTextRole, result.description)
        if result.why:
            item.setToolTip(tooltip(self.tr("Why it matched: {0}").format(result.why)))

    def _result_in(self, row: int) -> SearchResult | None:
        return self._rows[row] if 0 <= row < len(self._rows) else None

    def _row_of(self, wanted: SearchResult | None) -> int:
        """Its row, or else that of the same conversation, or else the first."""
        if wanted in self._rows:
            return self._rows.index(wanted)
        rooms = [result and result.place.room_id for result in self._rows]
        return rooms.index(wanted.place.room_id) if wanted and wanted.place.room_id in rooms else 0

    def _check_near_end(self, value: int) -> None:
        if value and self.verticalScrollBar().maximum() - value < self.height():
            self.near_end.emit()
