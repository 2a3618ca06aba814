"""The sidebar tree's input handling: opening, menus, keys and dragging."""

from PySide6 import QtGui
from PySide6.QtCore import QEvent, QMimeData, QModelIndex, QPoint, QRectF, Qt
from PySide6.QtGui import QColor, QDrag, QPainter, QPen
from PySide6.QtWidgets import QApplication, QMenu, QToolTip

from palazzo.api.rooms import Room
from palazzo_app.components.editing.menus import bind_keys
from palazzo_app.controllers.context import Context, Place
from palazzo_app.shell.sidebar.branches import PINNED, Branch
from palazzo_app.shell.sidebar.wing_list import WingList
from palazzo_app.widgets import formatting
from palazzo_app.widgets.basic import Label
from palazzo_app.widgets.theme import colours

_SELECTING = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.ShiftModifier


class DraggedRooms(QMimeData):
    """The rooms of a drag. It gives other programs no data."""

    def __init__(self, rooms: list[Room]) -> None:
        super().__init__()
        self.rooms = rooms
        self.setData("application/x-palazzo-rooms", b"")


class RoomTree(WingList):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._target: Branch | None = None  # Where a drop would go.
        self.setDragDropMode(self.DragDropMode.DragDrop)
        self.setDropIndicatorShown(False)
        self.setAutoScrollMargin(32)
        self.clicked.connect(self._open_unless_selecting)
        bind_keys(self, self.menu)

    def menu(self) -> QMenu | None:
        from palazzo_app.components.editing.room_menu import RoomMenu
        from palazzo_app.components.editing.wing_menu import WingMenu

        if rooms := self.selected_rooms():
            return RoomMenu(self._context, self, rooms)
        if not (wings := self.selected_wings()):
            return None
        menu = WingMenu(self._context, self, wings)
        if len(wings) == 1 and wings[0].rooms:
            menu.addSeparator()
            menu.add(self.tr("Select all its conversations"), self.selectAll, "Ctrl+A")
        return menu

    def contextMenuEvent(self, event: QtGui.QContextMenuEvent) -> None:
        place = event.globalPos()
        if event.reason() == QtGui.QContextMenuEvent.Reason.Keyboard:
            place = self.viewport().mapToGlobal(self.visualRect(self.currentIndex()).center())
        elif not self.selectionModel().isSelected(self.indexAt(event.pos())):
            self.clearSelection()
        from palazzo_app.components.editing.wing_menu import AddMenu

        (self.menu() or AddMenu(self._context, self)).popup(place)

    def keyPressEvent(self, event: QtGui.QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._open(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QtGui.QHelpEvent) and (hint := self._hint(self.indexAt(event.pos()))):
            QToolTip.showText(event.globalPos(), formatting.tooltip(hint), self)
            return True
        return super().viewportEvent(event)

    def startDrag(self, supported: Qt.DropAction) -> None:
        if rooms := self.selected_rooms():
            many = self.tr("{0} conversations").format(f"{len(rooms):,}")
            drag = QDrag(self)
            drag.setMimeData(data := DraggedRooms(rooms))
            text = many if len(data.rooms) > 1 else formatting.one_line(rooms[0].title, 30)
            drag.setPixmap(Label(text, "toast").grab())
            drag.setHotSpot(QPoint(-12, -12))
            drag.exec(Qt.DropAction.MoveAction)

    def dragEnterEvent(self, event: QtGui.QDragEnterEvent) -> None:
        event.setAccepted(isinstance(event.mimeData(), DraggedRooms))

    def dragMoveEvent(self, event: QtGui.QDragMoveEvent) -> None:
        super().dragMoveEvent(event)  # It scrolls near the edges.
        self._set_drop_target(self._destination(event))
        event.setAccepted(self._target is not None)

    def dragLeaveEvent(self, event: QtGui.QDragLeaveEvent) -> None:
        super().dragLeaveEvent(event)
        self._set_drop_target(None)

    def dropEvent(self, event: QtGui.QDropEvent) -> None:
        self.dragLeaveEvent(QtGui.QDragLeaveEvent())
        if (branch := self._destination(event)) and isinstance(data := event.mimeData(), DraggedRooms):
            event.accept()
            from palazzo_app.components.editing.room_menu import RoomActions

            actions = RoomActions(self._context, self, data.rooms)
            if branch.wing.name == PINNED:
                actions.pin()
            else:
                actions.move_to(branch.wing.name)

    def paintEvent(self, event: QtGui.QPaintEvent) -> None:
        super().paintEvent(event)
        if self._target:
            item = self._target.item
            last = (item.isExpanded() and item.child(item.childCount() - 1)) or item
            area = QRectF(self.visualItemRect(item).united(self.visualItemRect(last)))
            with QPainter(self.viewport()) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(QColor(colours().accent), 2))
                painter.drawRoundedRect(area.adjusted(1, 1, -1, -1), 6, 6)

    def _destination(self, event: QtGui.QDropEvent) -> Branch | None:
        branch, data = self.branch_at(self.indexAt(event.position().toPoint())), event.mimeData()
        if not branch or not isinstance(data, DraggedRooms):
            return None
        name = branch.wing.name
        return None if all(room.pinned if name == PINNED else room.wing == name for room in data.rooms) else branch

    def _set_drop_target(self, branch: Branch | None) -> None:
        self._target = branch
        self.viewport().update()

    def _hint(self, index: QModelIndex) -> str:
        if room := self.room_at(index):
            title, wing = formatting.one_line(room.title), formatting.wing_name(room.wing)
            return f"{title}\n{wing} · {formatting.day(room.ended_at)}".strip(" ·")
        branch = self.branch_at(index)
        return self.tr("Private: assistants cannot read this wing.") if branch and branch.wing.private else ""

    def _open_unless_selecting(self, index: QModelIndex) -> None:
        if not QApplication.keyboardModifiers() & _SELECTING:
            self._open(index)
        elif self.room_at(index):  # Unfolding its wing selected that too.
            for branch in self._branches:
                branch.item.setSelected(False)

    def _open(self, index: QModelIndex) -> None:
        if room := self.room_at(index):
            self._context.place_requested.emit(Place(room.room_id))
        elif not index.parent().isValid():
            self.setExpanded(index, not self.isExpanded(index))
