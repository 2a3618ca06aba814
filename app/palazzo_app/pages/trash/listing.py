"""The list of archived or trashed items. Only the rows in view are painted."""

from typing import Any

from PySide6 import QtCore
from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QKeyEvent, QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from palazzo.api.trash import RemovedItem
from palazzo_app.components.live_views import client_name
from palazzo_app.widgets.formatting import day_and_time, one_line, wing_name
from palazzo_app.widgets.icons import icon
from palazzo_app.widgets.link_list import dotted, draw_line
from palazzo_app.widgets.theme import colours, scaled_font

PADDING = 14
BOX = 18

Index = QModelIndex | QPersistentModelIndex


class _ItemModel(QtCore.QAbstractListModel):
    def __init__(self, parent: QListView) -> None:
        super().__init__(parent)
        self.items: list[RemovedItem] = []

    def rowCount(self, parent: Index | None = None) -> int:
        return 0 if parent is not None and parent.isValid() else len(self.items)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return ". ".join(self.lines(index.row()))
        return None

    def lines(self, row: int) -> tuple[str, str, str]:
        item = self.items[row]
        title = one_line(item.title)
        said = f"{one_line(item.speaker, 40)}: {one_line(item.preview)}" if item.preview else ""
        kind = self.tr("Whole conversation") if item.is_room else self.tr("One message")
        who = self.tr("Put here by {0}").format(one_line(client_name(item.by), 40)) if item.by else ""
        return title, said, dotted(kind, wing_name(item.wing, 40), who, day_and_time(item.at))


class RemovedList(QListView):
    """A click or the space bar ticks a row, and Enter or a double click opens it."""

    opened = Signal(RemovedItem)

    def __init__(self) -> None:
        super().__init__()
        self._model = _ItemModel(self)
        self.setModel(self._model)
        self.setProperty("look", "plain")
        self.setItemDelegate(_RowPainter(self, self._model))
        self.setSelectionMode(self.SelectionMode.MultiSelection)
        self.setUniformItemSizes(True)
        self.setLayoutMode(self.LayoutMode.Batched)
        self.setMouseTracking(True)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.doubleClicked.connect(self._open)

    @property
    def items(self) -> list[RemovedItem]:
        return self._model.items

    def chosen(self) -> list[RemovedItem]:
        selection = self.selectionModel().selection()
        runs = [selection.at(number) for number in range(selection.count())]
        return [item for run in runs for item in self.items[run.top() : run.bottom() + 1]]

    def show_items(self, items: list[RemovedItem]) -> None:
        """Replace the items, keeping the ticks of those that remain."""
        if items == self.items:
            return
        chosen = {item.id for item in self.chosen()}
        self._model.beginResetModel()
        self._model.items = items
        self._model.endResetModel()
        kept, first = QtCore.QItemSelection(), None
        for row, is_chosen in enumerate([*(item.id in chosen for item in items), False]):
            if is_chosen and first is None:
                first = row
            elif not is_chosen and first is not None:
                kept.select(self._model.index(first), self._model.index(row - 1))
                first = None
        self.selectionModel().select(kept, QtCore.QItemSelectionModel.SelectionFlag.Select)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._open(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def _open(self, index: Index) -> None:
        if index.isValid():
            self.opened.emit(self.items[index.row()])


class _RowPainter(QStyledItemDelegate):
    def __init__(self, view: QListView, model: _ItemModel) -> None:
        super().__init__(view)
        self._model = model
        self._fonts = scaled_font(1, QFont.Weight.DemiBold), scaled_font(), scaled_font(0.9)
        self._line = QFontMetrics(self._fonts[0]).height() + 3

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, 3 * self._line + 2 * PADDING)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        shades, states = colours(), QStyle.StateFlag
        is_chosen = states.State_Selected in option.state
        plain = shades.hover if states.State_MouseOver in option.state else shades.card
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QColor(shades.accent if states.State_HasFocus in option.state else shades.line))
        painter.setBrush(QColor(shades.accent_soft if is_chosen else plain))
        painter.drawRoundedRect(option.rect.toRectF().adjusted(0.5, 3.5, -0.5, -3.5), 10, 10)

        box = QRect(option.rect.left() + PADDING, option.rect.center().y() - BOX // 2, BOX, BOX)
        if is_chosen:
            icon("done", shades.accent, BOX + 4).paint(painter, box.adjusted(-2, -2, 2, 2))
        else:
            painter.setPen(QColor(shades.muted))
            painter.drawEllipse(box.toRectF().adjusted(1, 1, -1, -1))

        left = box.right() + PADDING
        line = QRect(left, option.rect.top() + PADDING, option.rect.right() - left - PADDING, self._line)
        inks = shades.text, shades.text, shades.muted
        for text, font, ink in zip(self._model.lines(index.row()), self._fonts, inks, strict=True):
            draw_line(painter, line, text, font, ink)
            line.translate(0, self._line)
        painter.restore()
