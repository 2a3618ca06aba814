"""The list of results, of which only the rows in view are painted, and the dialog of a repeated one."""

from dataclasses import replace

from PySide6 import QtGui, QtWidgets
from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPoint, QPointF, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QTextCharFormat, QTextLayout, QTextOption
from PySide6.QtWidgets import QDialog, QListWidget, QListWidgetItem, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from palazzo.api.searches import Occurrence
from palazzo_app.controllers.context import Context, Place
from palazzo_app.pages.search.result_items import SearchResult
from palazzo_app.widgets import formatting
from palazzo_app.widgets.basic import STRETCH, Button, Label, column, frame, row
from palazzo_app.widgets.formatting import tooltip
from palazzo_app.widgets.link_list import Caption, LinkList, dotted, draw_line
from palazzo_app.widgets.theme import colours, scaled_font, window_size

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
        self._painter = _ResultPainter(self)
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

    def show_results(self, entries: list[SearchResult], *, keep_place: bool = False) -> None:
        """Replace the rows. With `keep_place`, a row that the user moved to stays chosen."""
        position, row = self.verticalScrollBar().value(), self.currentRow()
        chosen = self.entries[row].place.room_id if keep_place and row > 0 else None
        self.clear()
        self.entries = entries
        for result in entries:
            item = QListWidgetItem(self)
            item.setData(Qt.ItemDataRole.AccessibleTextRole, result.description)
            item.setSizeHint(QSize(1, self._painter.height_of(result, self.viewport().width())))
            if result.why:
                item.setToolTip(tooltip(self.tr("Why it matched: {0}").format(result.why)))
        self.setCurrentRow(next((row for row, result in enumerate(entries) if result.place.room_id == chosen), 0))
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

    def mouseMoveEvent(self, event: QtGui.QMouseEvent) -> None:
        is_on_link = self._is_on_link(event.position().toPoint())
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor if is_on_link else Qt.CursorShape.ArrowCursor)
        super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QtGui.QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self._is_on_link(event.position().toPoint()):
            self.request_occurrences()
        else:
            super().mouseReleaseEvent(event)

    def keyPressEvent(self, event: QtGui.QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.open_current()
        else:
            super().keyPressEvent(event)

    def _is_on_link(self, point: QPoint) -> bool:
        return self.link_box(self.indexAt(point).row()).contains(point)

    def _check_near_end(self, value: int) -> None:
        if value and self.verticalScrollBar().maximum() - value < self.height():
            self.near_end.emit()


class _ResultPainter(QStyledItemDelegate):
    def __init__(self, view: ResultList) -> None:
        super().__init__(view)
        self._view = view
        self._title_font = scaled_font(1.05, QFont.Weight.DemiBold)
        self._body_font = scaled_font()
        self._small_font = scaled_font(0.9)
        self._link_font = scaled_font(0.9, QFont.Weight.DemiBold)
        self._line = QFontMetrics(self._body_font).height() + 2

    def height_of(self, result: SearchResult, width: int) -> int:
        if not result.snippet:
            return self._line + 2 * (PADDING - 2)
        room = width - 3 * PADDING  # A scroll bar may yet take some.
        fits = len(result.snippet) < room / 5 and QFontMetrics(self._body_font).horizontalAdvance(result.snippet) < room
        return (2 + (1 if fits else SNIPPET_LINES)) * self._line + 2 * (PADDING - 2 + GAP)

    def repeats_box(self, result: SearchResult, row: QRect) -> QRect:
        left = row.left() + PADDING + QFontMetrics(self._small_font).horizontalAdvance(result.facts) + PADDING
        width = QFontMetrics(self._link_font).horizontalAdvance(result.repeats) + 2
        left = min(left, row.right() - PADDING - width)
        return QRect(left, row.bottom() + 3 - PADDING - self._line, width, self._line)

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        result, shades = self._view.entries[index.row()], colours()
        states = QtWidgets.QStyle.StateFlag  # Importing QStyle by name would build its many enums at start.
        is_chosen, is_hovered = states.State_Selected in option.state, states.State_MouseOver in option.state
        painter.save()
        self._paint_background(painter, option.rect, is_chosen, is_hovered)
        box = option.rect.adjusted(PADDING, PADDING - 2, -PADDING, 2 - PADDING)
        top = QRect(box.left(), box.top(), box.width(), self._line)
        beside = result.date if result.snippet else dotted(result.facts, result.date)
        taken = draw_line(painter, top, beside, self._small_font, shades.muted, Qt.AlignmentFlag.AlignRight)
        title_font = self._title_font if result.snippet else self._body_font
        draw_line(painter, top.adjusted(0, 0, -taken - PADDING, 0), result.title, title_font, shades.text)
        if result.snippet:
            self._paint_snippet(painter, box.adjusted(0, self._line + GAP, 0, -self._line - GAP), result)
            bottom = QRect(box.left(), box.bottom() - self._line + 1, box.width(), self._line)
            link = self.repeats_box(result, option.rect)
            before_link = bottom.adjusted(0, 0, link.left() - bottom.right() - GAP, 0)
            taken = draw_line(painter, before_link, result.facts, self._small_font, shades.muted)
            if result.duplicates:
                colour = shades.accent if self._view.offers_occurrences else shades.muted
                taken += PADDING + draw_line(painter, link, result.repeats, self._link_font, colour)
            if is_chosen or is_hovered:
                rest = bottom.adjusted(taken + 2 * PADDING, 0, 0, 0)
                draw_line(painter, rest, result.why, self._small_font, shades.accent, Qt.AlignmentFlag.AlignRight)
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

    def _paint_snippet(self, painter: QPainter, box: QRect, result: SearchResult) -> None:
        lines = max(1, round(box.height() / self._line))
        layout = self._laid_out(result.snippet, box.width(), lines)
        last = layout.lineAt(layout.lineCount() - 1)
        units, split = result.snippet.encode("utf-16-le"), 2 * last.textStart()
        if split + 2 * last.textLength() < len(units):
            head, rest = (part.decode("utf-16-le", "ignore") for part in (units[:split], units[split:]))
            rest = QFontMetrics(self._body_font).elidedText(rest, Qt.TextElideMode.ElideRight, box.width() - 2)
            layout = self._laid_out(head + rest, box.width(), lines)
        look = QTextCharFormat()
        look.setBackground(QColor(colours().mark))
        marks = []
        for start, length in result.marks:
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


class OccurrencesDialog(QDialog):
    """Every place where the words of one result were said."""

    def __init__(self, context: Context, parent: QWidget, result: SearchResult, found: list[Occurrence]) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("Where this was said"))
        self._context, self._place = context, result.place
        self.places = LinkList(self.windowTitle(), _caption)
        self.places.show_things(found)
        self.places.setCurrentRow(0)
        self.places.opened.connect(self._open)
        close = Button(self.tr("Close"), self.reject)
        close.setAutoDefault(False)
        heading, words = Label(self.windowTitle(), "heading"), Label(result.snippet, "note", wrap=True)
        listed = frame(column(self.places, margins=6), "card")
        footer = row(Label(self.tr("Each one is kept, in its own words."), "small"), STRETCH, close)
        layout = column(heading, words, listed, footer, spacing=10, margins=22, grow=listed)
        self.setLayout(layout)
        self.resize(window_size(560, 520))

    def _open(self, occurrence: Occurrence) -> None:
        drawer = occurrence.drawer
        self.accept()
        self._context.place_requested.emit(replace(self._place, room_id=drawer.room_id, drawer_id=drawer.drawer_id))


def _caption(occurrence: Occurrence) -> Caption:
    room, when = occurrence.room, formatting.day_and_time(occurrence.drawer.authored_at)
    return Caption(room.title, dotted(formatting.one_line(room.wing, 40), when))
