"""A list whose rows have a title and a line of detail. Rows are added a page at a time, as they scroll into view."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from PySide6 import QtWidgets
from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QKeyEvent, QPainter
from PySide6.QtWidgets import QApplication, QListWidget, QListWidgetItem, QStyledItemDelegate, QStyleOptionViewItem

from palazzo.api.rooms import Room
from palazzo_app.widgets import formatting
from palazzo_app.widgets.theme import colours, scaled_font

PAGE_ROWS = 60
PADDING = 10
DOT = "  ·  "


Align = Qt.AlignmentFlag
Index = QModelIndex | QPersistentModelIndex


class Caption(NamedTuple):
    title: str
    detail: str


def caption_of_room(room: Room) -> Caption:
    return Caption(room.title, dotted(formatting.wing_name(room.wing, 40), formatting.day(room.ended_at)))


def dotted(*parts: str) -> str:
    return DOT.join(filter(None, parts))


def draw_line(painter: QPainter, box: QRect, text: str, font: QFont, colour: str, side: Align = Align.AlignLeft) -> int:
    """Draws one line, cut to the box. Returns its width."""
    metrics = QFontMetrics(font)
    text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, box.width())
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(box, side | Align.AlignVCenter, text)
    return metrics.horizontalAdvance(text)


class LinkList(QListWidget):
    opened = Signal(object)  # The thing of the row that was clicked, or on which Enter was pressed.

    def __init__(self, name: str, caption: Callable[[Any], Caption], *, marks_choice: bool = False) -> None:
        """With `marks_choice` the chosen row stays marked when the focus is elsewhere."""
        super().__init__()
        self.things: Sequence[Any] = ()
        self.captions: list[Caption] = []
        self.marks_choice = marks_choice
        self.title_font, self.small_font = scaled_font(), scaled_font(0.9)
        self.line = QFontMetrics(self.title_font).height()
        self._caption = caption
        self.setProperty("look", "plain")
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # While it has no row to show the focus on.
        self.setItemDelegate(_RowPainter(self))
        self.setUniformItemSizes(True)
        self.setMouseTracking(True)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().setSingleStep(24)
        self.verticalScrollBar().valueChanged.connect(self._add_rows_near_end)
        self.itemClicked.connect(self._open_clicked)

    @property
    def current_thing(self) -> Any:
        return self.things[self.currentRow()] if 0 <= self.currentRow() < len(self.things) else None

    @property
    def chosen_things(self) -> list[Any]:
        return [self.things[row] for row in sorted(index.row() for index in self.selectedIndexes())]

    def show_things(self, things: Sequence[Any], *, keep_place: bool = False) -> None:
        if things == self.things:
            return
        position, row, rows = self.verticalScrollBar().value(), self.currentRow(), self.count()
        was, before = self.current_thing, len(self.things)
        self.clear()
        self.things, self.captions = things, []
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if things else Qt.FocusPolicy.NoFocus)
        self._add_rows(max(PAGE_ROWS, min(rows, 10 * PAGE_ROWS)) if keep_place else PAGE_ROWS)
        if keep_place and was in (listed := things[: self.count()]):
            self.setCurrentRow(listed.index(was))
        elif keep_place and len(things) <= before:  # It was changed or removed.
            self.setCurrentRow(min(row, self.count() - 1))
        self.doItemsLayout()
        self.verticalScrollBar().setValue(position if keep_place else 0)

    def choose(self, row: int) -> None:
        self._add_rows(row + 1 - self.count())
        self.setCurrentRow(row)

    def row_height(self) -> int:
        return 2 * self.line + PADDING + 4

    def paint_row(self, painter: QPainter, box: QRect, row: int) -> None:
        title, detail = self.captions[row]
        top = QRect(box.left(), box.top(), box.width(), self.line)
        draw_line(painter, top, title, self.title_font, colours().text)
        draw_line(painter, top.translated(0, self.line), detail, self.small_font, colours().muted)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.currentRow() >= 0:
            self.opened.emit(self.current_thing)
        else:
            super().keyPressEvent(event)

    def _add_rows(self, count: int) -> None:
        for thing in self.things[self.count() : self.count() + max(count, 0)]:
            caption = Caption(*(formatting.one_line(part, 300) for part in self._caption(thing)))
            self.captions.append(caption)
            item = QListWidgetItem(self)
            item.setData(Qt.ItemDataRole.AccessibleTextRole, "\n".join(caption))
            item.setToolTip(formatting.tooltip("\n".join(caption)))

    def _open_clicked(self) -> None:
        if QApplication.keyboardModifiers() == Qt.KeyboardModifier.NoModifier and self.currentRow() >= 0:
            self.opened.emit(self.current_thing)

    def _add_rows_near_end(self, value: int) -> None:
        if value and self.verticalScrollBar().maximum() - value < self.height():
            self._add_rows(PAGE_ROWS)


class _RowPainter(QStyledItemDelegate):
    def __init__(self, view: LinkList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, self._view.row_height())

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        states, scheme = QtWidgets.QStyle.StateFlag, colours()
        is_chosen = states.State_Selected in option.state and (self._view.hasFocus() or self._view.marks_choice)
        has_focus = states.State_HasFocus in option.state
        painter.save()
        if is_chosen or has_focus or states.State_MouseOver in option.state:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(scheme.accent if has_focus else "transparent"))
            painter.setBrush(QColor(scheme.accent_soft if is_chosen else scheme.hover))
            painter.drawRoundedRect(option.rect.toRectF().adjusted(0.5, 1.5, -0.5, -1.5), 8, 8)
        self._view.paint_row(painter, option.rect.adjusted(PADDING, 7, -PADDING, -7), index.row())
        painter.restore()
