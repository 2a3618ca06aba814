"""Wings, and their rooms by month. Rooms are read a page at a time, as they scroll into view."""

from dataclasses import dataclass, field

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from palazzo.store.records import Room, Wing
from palazzo_app import display
from palazzo_app.context import Context, Place
from palazzo_app.icons import icon
from palazzo_app.theme import colours, scaled_font

PAGE_ROOMS = 50
# A change to the palace reloads at most this many rooms of a wing. Scrolling brings the rest back.
MOST_RELOADED = 400
ROOM_ID = Qt.ItemDataRole.UserRole
WING_NUMBER = Qt.ItemDataRole.UserRole + 1


@dataclass(slots=True)
class _Branch:
    wing: Wing
    item: QTreeWidgetItem
    rooms: list[Room] = field(default_factory=list)
    loading: bool = False
    complete: bool = False


class RoomTree(QTreeWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._lane = context.jobs.lane(self)
        self._branches: list[_Branch] = []
        self._has_loaded = False
        self.setProperty("look", "plain")
        self.setAccessibleName(self.tr("Wings and their conversations"))
        self.setColumnCount(2)
        self.setHeaderHidden(True)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.header().resizeSection(1, self.fontMetrics().horizontalAdvance("00,000") + 18)
        self.setIndentation(0)
        self.setUniformRowHeights(True)
        self.setExpandsOnDoubleClick(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.itemClicked.connect(self._open)
        self.itemExpanded.connect(self._note_folding)
        self.itemCollapsed.connect(self._note_folding)
        self.verticalScrollBar().valueChanged.connect(self._load_what_shows)
        context.palace_changed.connect(self.refresh)
        context.theme.changed.connect(self._repaint_items)
        context.started.connect(self.refresh)

    def refresh(self) -> None:
        browse = self._context.palace.browse
        shown = {
            each.wing.name: min(len(each.rooms), MOST_RELOADED) for each in self._branches if each.item.isExpanded()
        }
        known = {branch.wing.name for branch in self._branches}

        def read() -> list[tuple[Wing, list[Room] | None]]:
            wings = browse.wings()
            wanted = shown
            if any(wing.name not in known for wing in wings):  # An unfolded wing would push a new one out of sight.
                wanted = {wings[0].name: 0} if len(wings) == 1 else {}
            return [
                (
                    wing,
                    browse.rooms(wing.name, limit=max(wanted[wing.name], PAGE_ROOMS)) if wing.name in wanted else None,
                )
                for wing in wings
            ]

        self._lane.run(read, self._show_wings)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and (item := self.currentItem()):
            self._open(item)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._has_loaded and not self._branches:
            with QPainter(self.viewport()) as painter:
                painter.setPen(QColor(colours().muted))
                painter.setFont(scaled_font(0.9))
                words = self.tr("Your conversations will appear here, in a wing for each source.")
                painter.drawText(self.viewport().rect().adjusted(10, 0, -10, 0), Qt.TextFlag.TextWordWrap, words)

    def _show_wings(self, wings: list[tuple[Wing, list[Room] | None]]) -> None:
        current, position = self.currentItem(), self.verticalScrollBar().value()
        current_room = current.data(0, ROOM_ID) if current and current.isSelected() else None
        self._branches, self._has_loaded = [], True
        self.clear()
        for number, (wing, rooms) in enumerate(wings):
            item = QTreeWidgetItem(self, [display.one_line(wing.name), f"{wing.rooms:,}"])
            item.setData(0, WING_NUMBER, number)
            item.setChildIndicatorPolicy(QTreeWidgetItem.ChildIndicatorPolicy.ShowIndicator)
            item.setFont(0, scaled_font(1, QFont.Weight.DemiBold))
            item.setFont(1, scaled_font(0.9))
            item.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            item.setForeground(1, QColor(colours().muted))
            item.setIcon(0, icon("right", colours().muted))
            self._branches.append(branch := _Branch(wing, item))
            if rooms is not None:
                self._add_rooms(branch, rooms, current_room)
                item.setExpanded(True)
        self.doItemsLayout()
        self.verticalScrollBar().setValue(position)

    def _repaint_items(self) -> None:
        self._show_wings([(each.wing, each.rooms if each.item.isExpanded() else None) for each in self._branches])

    def _add_rooms(self, branch: _Branch, rooms: list[Room], current_room: str | None = None) -> None:
        last_month = display.month(branch.rooms[-1].ended_at) if branch.rooms else None
        for room in rooms:
            if (month := display.month(room.ended_at)) != last_month:
                last_month = month
                heading = QTreeWidgetItem(branch.item, [month or self.tr("No date")])
                heading.setFlags(Qt.ItemFlag.NoItemFlags)
                heading.setFont(0, scaled_font(0.85, QFont.Weight.DemiBold))
                heading.setForeground(0, QColor(colours().muted))
                heading.setTextAlignment(0, Qt.AlignmentFlag.AlignBottom)
                heading.setFirstColumnSpanned(True)
            title = display.one_line(room.title)
            item = QTreeWidgetItem(branch.item, [title])
            item.setData(0, ROOM_ID, room.room_id)
            item.setToolTip(0, display.tooltip(f"{title}\n{display.day(room.ended_at)}"))
            item.setFirstColumnSpanned(True)
            if room.room_id == current_room:
                self.setCurrentItem(item)
        branch.rooms += rooms
        branch.complete = not rooms or len(branch.rooms) >= branch.wing.rooms

    def _note_folding(self, item: QTreeWidgetItem) -> None:
        if item.parent():  # The * key also “unfolds” rooms.
            return
        item.setIcon(0, icon("down" if item.isExpanded() else "right", colours().muted))
        if item.isExpanded() and not item.childCount():
            self._load_more(self._branches[item.data(0, WING_NUMBER)])

    def _load_what_shows(self) -> None:
        for branch in self._branches:
            if not branch.complete and branch.rooms and branch.item.isExpanded():
                last = branch.item.child(branch.item.childCount() - 1)
                if last and 0 <= self.visualItemRect(last).top() < 2 * self.height():
                    self._load_more(branch)

    def _load_more(self, branch: _Branch) -> None:
        def add(rooms: list[Room]) -> None:
            branch.loading = False
            if any(known is branch for known in self._branches):
                self._add_rooms(branch, rooms)

        if not branch.loading:
            branch.loading = True
            browse, offset = self._context.palace.browse, len(branch.rooms)
            self._context.jobs.run(
                lambda: browse.rooms(branch.wing.name, limit=PAGE_ROOMS, offset=offset), add, owner=self
            )

    def _open(self, item: QTreeWidgetItem) -> None:
        if room_id := item.data(0, ROOM_ID):
            self._context.place_requested.emit(Place(room_id))
        else:
            item.setExpanded(not item.isExpanded())
