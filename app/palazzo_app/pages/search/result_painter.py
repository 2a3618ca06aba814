"""Painting one row of the results."""

from collections.abc import Callable

from PySide6 import QtWidgets
from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPointF, QRect, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QTextCharFormat, QTextLayout, QTextOption
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QWidget

from palazzo_app.pages.search.result_items import SearchResult
from palazzo_app.widgets.icons import icon
from palazzo_app.widgets.link_list import dotted, draw_line
from palazzo_app.widgets.theme import colours, scaled_font

PADDING = 14
GAP = 3
SNIPPET_LINES = 2

# Of the row that is no result, but the fold above those that are less related.
IS_UNFOLDED = Qt.ItemDataRole.UserRole


class ResultPainter(QStyledItemDelegate):
    def __init__(self, view: QWidget, result_in: Callable[[int], SearchResult | None], has_actions: bool) -> None:
        super().__init__(view)
        self._view, self._result_in, self._has_actions = view, result_in, has_actions
        self._title_font = scaled_font(1.05, QFont.Weight.DemiBold)
        self._body_font = scaled_font()
        self._small_font = scaled_font(0.9)
        self._link_font = scaled_font(0.9, QFont.Weight.DemiBold)
        self._line = QFontMetrics(self._body_font).height() + 2

    def height_of(self, result: SearchResult | None, width: int) -> int:
        if not (result and result.snippet):
            return self._line + 2 * (PADDING - 2)
        room = width - 3 * PADDING  # A scroll bar may yet take some.
        fits = len(result.snippet) < room / 5 and QFontMetrics(self._body_font).horizontalAdvance(result.snippet) < room
        return (2 + (1 if fits else SNIPPET_LINES)) * self._line + 2 * (PADDING - 2 + GAP)

    def repeats_box(self, result: SearchResult, row: QRect) -> QRect:
        left = row.left() + PADDING + QFontMetrics(self._small_font).horizontalAdvance(result.facts) + PADDING
        width = QFontMetrics(self._link_font).horizontalAdvance(result.repeats) + 2
        left = min(left, row.right() - PADDING - width)
        return QRect(left, row.bottom() + 3 - PADDING - self._line, width, self._line)

    def menu_box(self, row: QRect) -> QRect:
        return QRect(row.right() - PADDING - self._line, row.top() + PADDING - 2, self._line, self._line)

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        result, shades = self._result_in(index.row()), colours()
        states = QtWidgets.QStyle.StateFlag  # Importing QStyle by name would build its many enums at start.
        is_chosen, is_hovered = states.State_Selected in option.state, states.State_MouseOver in option.state
        painter.save()
        self._paint_background(painter, option.rect, is_chosen, is_hovered)
        box = option.rect.adjusted(PADDING, PADDING - 2, -PADDING, 2 - PADDING)
        top = QRect(box.left(), box.top(), box.width(), self._line)
        if result is None:
            arrow = icon("down" if index.data(IS_UNFOLDED) else "right", shades.muted)
            arrow.paint(painter, top, Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
            draw_line(painter, top.adjusted(self._line + GAP, 0, 0, 0), index.data(), self._link_font, shades.muted)
            painter.restore()
            return
        if self._has_actions:
            top.adjust(0, 0, -self._line - 2 * GAP, 0)
            colour = shades.text if is_chosen or is_hovered else shades.muted
            icon("more", colour).paint(painter, self.menu_box(option.rect).adjusted(2, 2, -2, -2))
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
                colour = shades.accent if self._has_actions else shades.muted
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
