"""Rows of a tree with a pin, a lock and a small detail at their right."""

from PySide6.QtCore import QCoreApplication, QRect, Qt
from PySide6.QtGui import QFontMetrics, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTreeWidgetItem

from palazzo_app.widgets.icons import icon
from palazzo_app.widgets.link_list import Index, draw_line
from palazzo_app.widgets.theme import colours, scaled_font

MARKS = Qt.ItemDataRole.UserRole + 10
DETAIL = Qt.ItemDataRole.UserRole + 11
MARK_SIZE = 14
GAP = 6


def show_marks(item: QTreeWidgetItem, detail: str = "", *, private: bool = False, pinned: bool = False) -> None:
    marks = {}
    if private:
        marks["lock"] = QCoreApplication.translate("Marks", "Private")
    if pinned:
        marks["pin"] = QCoreApplication.translate("Marks", "Pinned")
    item.setData(0, MARKS, " ".join(marks))
    item.setData(0, DETAIL, detail)
    item.setData(0, Qt.ItemDataRole.AccessibleDescriptionRole, ", ".join(filter(None, [*marks.values(), detail])))


class MarkedRows(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        marks, detail = (index.data(MARKS) or "").split(), index.data(DETAIL) or ""
        if not marks and not detail:
            super().paint(painter, option, index)
            return
        font, rect, style = scaled_font(0.9), option.rect, option.widget.style()
        detail = QFontMetrics(font).elidedText(detail, Qt.TextElideMode.ElideMiddle, rect.width() // 2)
        detail_width = QFontMetrics(font).horizontalAdvance(detail) + GAP if detail else 0
        left = rect.right() - detail_width - len(marks) * (MARK_SIZE + GAP)
        shown = QStyleOptionViewItem(option)
        self.initStyleOption(shown, index)
        start = style.subElementRect(QStyle.SubElement.SE_ItemViewItemText, shown, option.widget).left()
        shown.text = shown.fontMetrics.elidedText(shown.text, Qt.TextElideMode.ElideRight, left - start - GAP)
        style.drawControl(QStyle.ControlElement.CE_ItemViewItem, shown, painter, option.widget)
        painter.save()
        for number, mark in enumerate(marks):
            place = QRect(left + number * (MARK_SIZE + GAP), rect.top(), MARK_SIZE, rect.height())
            icon(mark, colours().muted, MARK_SIZE).paint(painter, place)
        draw_line(painter, rect.adjusted(0, 0, -GAP, 0), detail, font, colours().muted, Qt.AlignmentFlag.AlignRight)
        painter.restore()
