"""All the conversations of a group, which are read only when it is unfolded."""

from functools import partial
from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QTreeView, QWidget

from palazzo.api.rooms import Room
from palazzo_app.controllers.context import Context, Place
from palazzo_app.widgets import formatting
from palazzo_app.widgets.basic import Button, ElidedLabel, Label, column, row
from palazzo_app.widgets.link_list import Index, dotted

MOST_ROWS_IN_VIEW = 10
ROWS_AT_A_TIME = 200

Role = Qt.ItemDataRole


class RoomList(QWidget):
    """A line of sample titles, and a button that unfolds the whole list. With `left_out`, each row has a tick."""

    changed = Signal()  # A conversation was ticked or unticked.

    def __init__(self, context: Context, room_ids: list[str], titles: list[str], left_out: set[str] | None) -> None:
        super().__init__()
        self._context, self._room_ids, self._left_out = context, room_ids, left_out
        self.view: RoomView | None = None
        self.is_unfolded = False
        self._samples = ElidedLabel(dotted(*(formatting.one_line(title, 80) for title in titles)), "small")
        can_untick = self.tr("Click one to read it. Untick one to leave it out.")
        self._hint = Label(self.tr("Click one to read it.") if left_out is None else can_untick, "small", wrap=True)
        self._hint.hide()
        self.fold_button = Button(self.tr("Show all"), lambda: self.unfold(not self.is_unfolded), "link")
        words = column(self._samples, self._hint, spacing=0)
        self._column = column(row(words, self.fold_button, grow=words), spacing=4)
        self.setLayout(self._column)

    def controls(self) -> list[QWidget]:
        return [self.fold_button, *([self.view] if self.view else [])]

    def unfold(self, is_unfolded: bool) -> None:
        self.is_unfolded = is_unfolded
        self.fold_button.setText(self.tr("Show fewer") if is_unfolded else self.tr("Show all"))
        self._samples.setVisible(not is_unfolded)
        self._hint.setVisible(is_unfolded)
        if self.view:
            self.view.setVisible(is_unfolded)
        elif is_unfolded:
            self._context.jobs.run(partial(self._context.palace.topics.rooms, self._room_ids), self._show, owner=self)

    def _show(self, rooms: list[Room]) -> None:
        if self.view:
            return
        self.view = RoomView(_Rooms(rooms, self._left_out))
        self.view.opened.connect(lambda room_id: self._context.place_requested.emit(Place(room_id)))
        self.view.model().dataChanged.connect(self.changed)
        self._column.addWidget(self.view)
        self.view.setVisible(self.is_unfolded)
        self.setTabOrder(self.fold_button, self.view)


class RoomView(QTreeView):
    opened = Signal(str)

    def __init__(self, rooms: "_Rooms") -> None:
        super().__init__()
        self._rooms = rooms
        rooms.setParent(self)
        self.setProperty("look", "plain")
        self.setAccessibleName(self.tr("Conversations"))
        self.setHeaderHidden(True)
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.ensurePolished()  # Or the rows are laid out without the style's padding.
        self.setModel(rooms)
        rows = min(rooms.rowCount(), MOST_ROWS_IN_VIEW)
        self.setFixedHeight(rows * self.sizeHintForRow(0) + 2 * self.frameWidth())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """A click opens a conversation, unless it was on the tick."""
        index = self.indexAt(event.position().toPoint())
        tick = index.data(Role.CheckStateRole)
        super().mouseReleaseEvent(event)
        is_click = event.button() == Qt.MouseButton.LeftButton and index == self.currentIndex()
        is_by_tick = tick is not None and event.position().x() < self.sizeHintForRow(0)
        if is_click and not is_by_tick and tick == index.data(Role.CheckStateRole):
            self._open(index)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._open(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def _open(self, index: QModelIndex) -> None:
        if index.isValid():
            self.opened.emit(self._rooms.rooms[index.row()].room_id)


class _Rooms(QAbstractListModel):
    def __init__(self, rooms: list[Room], left_out: set[str] | None) -> None:
        super().__init__()
        self.rooms, self._left_out = rooms, left_out
        self._count = min(len(rooms), ROWS_AT_A_TIME)

    def rowCount(self, parent: Index | None = None) -> int:
        return 0 if parent is not None and parent.isValid() else self._count

    def canFetchMore(self, parent: Index) -> bool:
        return not parent.isValid() and self._count < len(self.rooms)

    def fetchMore(self, parent: Index) -> None:
        if self.canFetchMore(parent):
            count = min(len(self.rooms), self._count + ROWS_AT_A_TIME)
            self.beginInsertRows(parent, self._count, count - 1)
            self._count = count
            self.endInsertRows()

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        return flags if self._left_out is None else flags | Qt.ItemFlag.ItemIsUserCheckable

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        room = self.rooms[index.row()]
        if role == Role.DisplayRole:
            return formatting.one_line(room.title)
        if role == Role.ToolTipRole:
            return formatting.tooltip(f"{formatting.one_line(room.title)}\n{formatting.day(room.ended_at)}".strip())
        if role == Role.CheckStateRole and self._left_out is not None:
            return Qt.CheckState.Unchecked if room.room_id in self._left_out else Qt.CheckState.Checked
        return None

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        if role != Role.CheckStateRole or self._left_out is None:
            return False
        is_ticked = Qt.CheckState(value) == Qt.CheckState.Checked
        (self._left_out.discard if is_ticked else self._left_out.add)(self.rooms[index.row()].room_id)
        self.dataChanged.emit(index, index, [role])
        return True
