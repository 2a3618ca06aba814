"""The list of results. Only the rows in view are laid out and painted."""

from PySide6 import QtWidgets
from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPoint, QPointF, QRect, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetrics,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QTextCharFormat,
    QTextLayout,
    QTextOption,
)
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyledItemDelegate, QStyleOptionViewItem

from palazzo_app.controllers.context import Place
from palazzo_app.pages.search.result_items import SearchResult
from palazzo_app.widgets.formatting import tooltip
from palazzo_app.widgets.link_list import draw_line
from palazzo_app.widgets.theme import colours, scaled_font

PADDING = 14
GAP = 3
SNIPPET_LINES = 2


class ResultList(QListWidget):
    opened = Signal(Place)
    near_end = Signal()
    occurrences_requested = Signal(SearchResult)

    def __init__(self, *, offers_occurrences: bool = False) -> None:
        super().__init__()
        self.offers_occurrences = offers_occurrences
        self.entries: list[SearchResult] = []
        self._painter = _EntryPainter(self)
        self.setProperty("look", "plain")
        self.setAccessibleName(self.tr("Results"))
        self.setItemDelegate(self._painter)
        self.setMouseTracking(True)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setResizeMode(self.ResizeMode.Adjust)
        self.verticalScrollBar().setSingleStep(24)
        self.verticalScrollBar().valueChanged.connect(self._note_scrolling)
        self.itemClicked.connect(self.open_current)

    def show_entries(self, entries: list[SearchResult], *, keep_place: bool = False) -> None:
        """With `keep_place`, a row that the user moved to stays chosen."""
        position, row = self.verticalScrollBar().value(), self.currentRow()
        chosen = self.entries[row].place.room_id if keep_place and row > 0 else None
        self.clear()
        self.entries = entries
        for entry in entries:
            item = QListWidgetItem(self)
            item.setData(Qt.ItemDataRole.AccessibleTextRole, entry.description)
            item.setSizeHint(QSize(1, self._painter.height_of(entry, self.viewport().width())))
            if entry.why:
                item.setToolTip(tooltip(self.tr("Why it matched: {0}").format(entry.why)))
        self.setCurrentRow(next((row for row, entry in enumerate(entries) if entry.place.room_id == chosen), 0))
        self.doItemsLayout()
        self.verticalScrollBar().setValue(position if keep_place else 0)

    def open_current(self) -> None:
        if self.currentRow() >= 0:
            self.opened.emit(self.entries[self.currentRow()].place)

    def request_occurrences(self) -> None:
        if self.currentRow() >= 0 and self.entries[self.currentRow()].duplicates:
            self.occurrences_requested.emit(self.entries[self.currentRow()])

    def link_box(self, row: int) -> QRect:
        """Where “Said 7 times” is. Empty if the row has no such link."""
        if row < 0 or not self.offers_occurrences or not self.entries[row].duplicates:
            return QRect()
        return self._painter.repeats_box(self.entries[row], self.visualItemRect(self.item(row)))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        is_on_link = self._is_on_link(event.position().toPoint())
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor if is_on_link else Qt.CursorShape.ArrowCursor)
        super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self._is_on_link(event.position().toPoint()):
            self.request_occurrences()
        else:
            super().mouseReleaseEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.open_current()
        else:
            super().keyPressEvent(event)

    def _is_on_link(self, point: QPoint) -> bool:
        return self.link_box(self.indexAt(point).row()).contains(point)

    def _note_scrolling(self, value: int) -> None:
        if value and self.verticalScrollBar().maximum() - value < self.height():
            self.near_end.emit()


class _EntryPainter(QStyledItemDelegate):
    def __init__(self, view: ResultList) -> None:
        super().__init__(view)
        self._view = view
        self._title_font = scaled_font(1.05, QFont.Weight.DemiBold)
        self._body_font = scaled_font()
        self._small_font = scaled_font(0.9)
        self._link_font = scaled_font(0.9, QFont.Weight.DemiBold)
        self._line = QFontMetrics(self._body_font).height() + 2

    def height_of(self, entry: SearchResult, width: int) -> int:
        if not entry.snippet:
            return self._line + 2 * (PADDING - 2)
        room = width - 3 * PADDING  # A scroll bar may yet take some.
        fits = len(entry.snippet) < room / 5 and QFontMetrics(self._body_font).horizontalAdvance(entry.snippet) < room
        return (2 + (1 if fits else SNIPPET_LINES)) * self._line + 2 * (PADDING - 2 + GAP)

    def repeats_box(self, entry: SearchResult, row: QRect) -> QRect:
        left = row.left() + PADDING + QFontMetrics(self._small_font).horizontalAdvance(entry.facts) + PADDING
        width = QFontMetrics(self._link_font).horizontalAdvance(entry.repeats) + 2
        left = min(left, row.right() - PADDING - width)
        return QRect(left, row.bottom() + 3 - PADDING - self._line, width, self._line)

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        entry, shades = self._view.entries[index.row()], colours()
        states = QtWidgets.QStyle.StateFlag  # Importing QStyle by name would build its many enums at start.
        is_chosen, is_hovered = states.State_Selected in option.state, states.State_MouseOver in option.state
        painter.save()
        self._paint_background(painter, option.rect, is_chosen, is_hovered)
        box = option.rect.adjusted(PADDING, PADDING - 2, -PADDING, 2 - PADDING)
        top = QRect(box.left(), box.top(), box.width(), self._line)
        beside = entry.date if entry.snippet else "  ·  ".join(filter(None, (entry.facts, entry.date)))
        taken = draw_line(painter, top, beside, self._small_font, shades.muted, Qt.AlignmentFlag.AlignRight)
        title_font = self._title_font if entry.snippet else self._body_font
        draw_line(painter, top.adjusted(0, 0, -taken - PADDING, 0), entry.title, title_font, shades.text)
        if entry.snippet:
            self._paint_snippet(painter, box.adjusted(0, self._line + GAP, 0, -self._line - GAP), entry)
            bottom = QRect(box.left(), box.bottom() - self._line + 1, box.width(), self._line)
            link = self.repeats_box(entry, option.rect)
            before_link = bottom.adjusted(0, 0, link.left() - bottom.right() - GAP, 0)
            taken = draw_line(painter, before_link, entry.facts, self._small_font, shades.muted)
            if entry.duplicates:
                colour = shades.accent if self._view.offers_occurrences else shades.muted
                taken += PADDING + draw_line(painter, link, entry.repeats, self._link_font, colour)
            if is_chosen or is_hovered:
                rest = bottom.adjusted(taken + 2 * PADDING, 0, 0, 0)
                draw_line(painter, rest, entry.why, self._small_font, shades.accent, Qt.AlignmentFlag.AlignRight)
        painter.restore()

    def _paint_background(self, painter: QPainter, box: QRect, is_chosen: bool, is_hovered: bool) -> None:
        shades = colours()
        if is_chosen:
            painter.setPen(QColor(shades.accent if self._view.hasFocus() else shades.strong_line))
            painter.setBrush(QColor(shades.card))
        elif is_hovered:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(shades.hover))
        else:
            return
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.drawRoundedRect(box.toRectF().adjusted(0.5, 1.5, -0.5, -1.5), 10, 10)

    def _paint_snippet(self, painter: QPainter, box: QRect, entry: SearchResult) -> None:
        lines = max(1, round(box.height() / self._line))
        layout = self._laid_out(entry.snippet, box.width(), lines)
        last = layout.lineAt(layout.lineCount() - 1)
        units = entry.snippet.encode("utf-16-le")
        if 2 * (last.textStart() + last.textLength()) < len(units):
            head, rest = (
                part.decode("utf-16-le", "ignore")
                for part in (units[: 2 * last.textStart()], units[2 * last.textStart() :])
            )
            rest = QFontMetrics(self._body_font).elidedText(rest, Qt.TextElideMode.ElideRight, box.width() - 2)
            layout = self._laid_out(head + rest, box.width(), lines)
        look = QTextCharFormat()
        look.setBackground(QColor(colours().mark))
        marks = []
        for start, length in entry.marks:
            mark = QTextLayout.FormatRange()
            mark.start, mark.length, mark.format = start, length, look
            marks.append(mark)
        painter.setPen(QColor(colours().text))
        layout.draw(painter, QPointF(box.topLeft()), marks)

    def _laid_out(self, text: str, width: int, lines: int) -> QTextLayout:
        layout = QTextLayout(text, self._body_font)
        option = QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        layout.setTextOption(option)
        layout.beginLayout()
        for number in range(lines):
            if (line := layout.createLine()).isValid():
                line.setLineWidth(width)
                line.setPosition(QPointF(0, number * self._line + 1))
        layout.endLayout()
        return layout
