"""Pinned rooms, then wings with their rooms by month. Rooms are read a page at a time, as they scroll into view."""

from collections.abc import Callable
from itertools import groupby

from PySide6.QtCore import QItemSelection, QItemSelectionModel, QModelIndex, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem

from palazzo.api.rooms import Room
from palazzo.api.wings import Wing
from palazzo_app.controllers.context import Context
from palazzo_app.shell.sidebar.branches import PINNED, Branch, RoomRow, read_entries
from palazzo_app.widgets.marked_rows import MarkedRows
from palazzo_app.widgets.theme import colours, scaled_font

PAGE_ROOMS = 50
SELECTING_PAGE_ROOMS = 400

_Read = list[tuple[Wing, list[RoomRow] | None]]


class WingList(QTreeWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._lane = context.jobs.lane(self)
        self._branches: list[Branch] = []
        self._has_loaded = self._was_edited = False
        self._selecting: Branch | None = None  # It is being read to its end, to select all of it.
        self.setProperty("look", "plain")
        self.setAccessibleName(self.tr("Wings and their conversations"))
        self.setHeaderHidden(True)
        self.setIndentation(0)
        self.setUniformRowHeights(True)
        self.setExpandsOnDoubleClick(False)
        self.setItemDelegate(MarkedRows(self))
        self.setSelectionMode(self.SelectionMode.ExtendedSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.itemExpanded.connect(self._on_folded)
        self.itemCollapsed.connect(self._on_folded)
        self.itemPressed.connect(self._stop_selecting)
        self.verticalScrollBar().valueChanged.connect(self._load_visible)
        context.history.changed.connect(self._mark_edited)
        context.palace_changed.connect(self.refresh)
        context.theme.changed.connect(self._recolour)
        context.started.connect(self.refresh)

    def refresh(self) -> None:
        palace = self._context.palace
        wanted = {each.wing.name: len(each.entries) for each in self._branches if each.item.isExpanded()}

        def read() -> _Read:
            wings = palace.wings.list()
            counts = {PINNED: 0} | ({wings[0].name: 0} if len(wings) == 1 else {}) | wanted
            if pinned := palace.rooms.pinned_count():
                wings.insert(0, Wing(PINNED, False, pinned))
            limits = {name: max(count, PAGE_ROOMS) for name, count in counts.items()}
            return [(w, read_entries(palace, w.name, limits[w.name]) if w.name in limits else None) for w in wings]

        self._lane.run(read, self._show_wings)

    def branch_at(self, index: QModelIndex) -> Branch | None:
        top = index.parent() if index.parent().isValid() else index
        return self._branches[top.row()] if top.isValid() else None

    def room_at(self, index: QModelIndex) -> Room | None:
        return self._branches[index.parent().row()].rows[index.row()] if index.parent().isValid() else None

    def selected_rooms(self) -> list[Room]:
        """The selected rooms, without those in a folded wing, since the user cannot see them."""
        shown = (room for branch in self._branches if branch.item.isExpanded() for room in self._selected_in(branch))
        return list({room.room_id: room for room in shown}.values())

    def selected_wings(self) -> list[Wing]:
        return [branch.wing for branch in self._branches if branch.item.isSelected()]

    def selectAll(self) -> None:
        """Selects every room of the current wing, loading those not yet read."""
        if branch := self.branch_at(self.currentIndex()):
            self.clearSelection()
            self._selecting = branch
            branch.item.setExpanded(True)
            self._continue_selecting(branch)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._has_loaded and not self._branches:
            with QPainter(self.viewport()) as painter:
                painter.setPen(QColor(colours().muted))
                painter.setFont(scaled_font(0.9))
                text = self.tr("They appear here once you import.")
                painter.drawText(self.viewport().rect().adjusted(10, 0, -10, 0), Qt.TextFlag.TextWordWrap, text)

    def _show_wings(self, read: _Read) -> None:
        position = self.verticalScrollBar().value()
        names = {wing.name for wing, _ in read}
        gone = [branch for branch in self._branches if branch.wing.name not in names]
        new = names - {branch.wing.name for branch in self._branches} - {PINNED}
        is_renamed = len(new) == len(gone) == 1 and gone[0].item.isExpanded()
        for branch in gone:
            self.takeTopLevelItem(row := self._branches.index(branch))
            del self._branches[row]
        for row, (wing, entries) in enumerate(read):
            is_new = row == len(self._branches) or self._branches[row].wing.name != wing.name
            if is_new:
                self._branches.insert(row, Branch(wing))
                self.insertTopLevelItem(row, self._branches[row].item)
            branch = self._branches[row]
            branch.show_wing(wing)
            if new and not is_new and (len(new) > 1 or not self._was_edited) and wing.name != PINNED:
                branch.item.setExpanded(False)  # An unfolded wing would push the new ones out of sight.
            self._show_entries(branch, entries or [])
            if is_new and (entries is not None or is_renamed):
                branch.item.setExpanded(True)
        self._has_loaded, self._was_edited = True, False
        self.doItemsLayout()
        self.verticalScrollBar().setValue(position)
        self._load_visible()

    def _show_entries(self, branch: Branch, entries: list[RoomRow]) -> None:
        if entries == branch.entries:
            return
        selected = {room.room_id for room in self._selected_in(branch)}
        index = self.currentIndex()
        current = self.room_at(index) if self.branch_at(index) is branch else None
        branch.replace(entries)
        self._select(branch, lambda room: room.room_id in selected)
        rows = {room.room_id: row for row, room in enumerate(branch.rows) if room}
        if current and rows:
            row = rows.get(current.room_id, min(rows.values(), key=lambda other: abs(other - index.row())))
            index = self.model().index(row, 0, self.indexFromItem(branch.item))
            self.selectionModel().setCurrentIndex(index, QItemSelectionModel.SelectionFlag.NoUpdate)

    def _selected_in(self, branch: Branch) -> list[Room]:
        parent = self.indexFromItem(branch.item)
        runs = (run for run in self.selectionModel().selection().toList() if run.parent() == parent)
        return [room for run in runs for room in branch.rows[run.top() : run.bottom() + 1] if room]

    def _select(self, branch: Branch, is_wanted: Callable[[Room], bool]) -> None:
        """Selects rooms in runs, because Qt is slow to select many items one by one."""
        parent, selection = self.indexFromItem(branch.item), QItemSelection()
        for wanted, run in groupby(enumerate(branch.rows), lambda each: bool(each[1] and is_wanted(each[1]))):
            if wanted:
                rows = [row for row, _ in run]
                selection.select(self.model().index(rows[0], 0, parent), self.model().index(rows[-1], 0, parent))
        self.selectionModel().select(selection, QItemSelectionModel.SelectionFlag.Select)

    def _continue_selecting(self, branch: Branch) -> None:
        if not branch.is_complete:
            self._load_more(branch)
            return
        self._selecting = None
        self._select(branch, lambda _: True)
        self._context.announced.emit(self.tr("Conversations selected: {0}").format(f"{len(branch.entries):,}"))

    def _stop_selecting(self) -> None:
        self._selecting = None

    def _mark_edited(self) -> None:
        self._was_edited = True

    def _recolour(self) -> None:
        for branch in self._branches:
            branch.recolour()

    def _on_folded(self, item: QTreeWidgetItem) -> None:
        if not item.parent():  # The * key also “unfolds” rooms.
            branch = self._branches[self.indexOfTopLevelItem(item)]
            branch.show_folding()
            if item.isExpanded() and not branch.entries:
                self._load_more(branch)

    def _load_visible(self) -> None:
        for branch in self._branches:
            if not branch.is_complete and branch.item.isExpanded():
                last = branch.item.child(len(branch.rows) - 1)
                if not last or 0 <= self.visualItemRect(last).top() < 2 * self.height():
                    self._load_more(branch)

    def _load_more(self, branch: Branch) -> None:
        palace, name, offset = self._context.palace, branch.wing.name, len(branch.entries)
        limit = SELECTING_PAGE_ROOMS if branch is self._selecting else PAGE_ROOMS

        def add(entries: list[RoomRow]) -> None:
            branch.is_loading = False
            if branch not in self._branches:
                return
            if offset != len(branch.entries):  # A refresh came between.
                self._load_more(branch)
                return
            branch.extend(entries)
            if branch is self._selecting and len(branch.entries) > offset:
                self._continue_selecting(branch)

        def fail(reason: str) -> None:
            branch.is_loading = False
            self._context.jobs.failed.emit(reason)

        if not branch.is_loading:
            branch.is_loading = True
            self._context.jobs.run(lambda: read_entries(palace, name, limit, offset), add, fail, owner=self)
