"""One foldable heading of the sidebar, for a wing or for what is pinned, with the rooms that have been read so far."""

from dataclasses import dataclass

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QColor, QFont
from PySide6.QtWidgets import QTreeWidgetItem

from palazzo.api.palace import Palace
from palazzo.api.rooms import Room
from palazzo.api.wings import Wing
from palazzo_app.widgets import formatting
from palazzo_app.widgets.icons import icon
from palazzo_app.widgets.marked_rows import show_marks
from palazzo_app.widgets.theme import colours, scaled_font

ROOM_ID = Qt.ItemDataRole.UserRole
PINNED = ""  # No wing has this name.


@dataclass(frozen=True, slots=True)
class RoomRow:
    room: Room
    month: str
    is_locked: bool  # Marked as private itself, since it is not listed under its wing.


def read_entries(palace: Palace, name: str, limit: int, offset: int = 0) -> list[RoomRow]:
    """Reads a page of a branch's rooms. Runs off the GUI thread."""
    if name == PINNED:
        private = {wing.name for wing in palace.wings.list() if wing.private}
        return [RoomRow(room, "", room.wing in private) for room in palace.rooms.pinned(limit=limit, offset=offset)]
    undated = QCoreApplication.translate("Sidebar", "No date")
    rooms = palace.rooms.page(name, limit=limit, offset=offset)
    return [RoomRow(room, formatting.month(room.ended_at) or undated, False) for room in rooms]


class Branch:
    def __init__(self, wing: Wing) -> None:
        self.wing = wing
        self.item = QTreeWidgetItem()
        self.item.setChildIndicatorPolicy(QTreeWidgetItem.ChildIndicatorPolicy.ShowIndicator)
        self.item.setFont(0, scaled_font(1, QFont.Weight.DemiBold))
        if wing.name == PINNED:
            self.item.setFlags(Qt.ItemFlag.ItemIsEnabled)
        self.entries: list[RoomRow] = []
        self.rows: list[Room | None] = []  # One for each child; None for a month.
        self.is_loading = False
        self._months: list[QTreeWidgetItem] = []
        self._items: dict[str, tuple[RoomRow, QTreeWidgetItem]] = {}

    @property
    def is_complete(self) -> bool:
        return len(self.entries) >= self.wing.rooms

    def show_wing(self, wing: Wing) -> None:
        self.wing = wing
        self.item.setText(0, formatting.wing_name(wing.name) or QCoreApplication.translate("Sidebar", "Pinned"))
        show_marks(self.item, f"{wing.rooms:,}", private=wing.private)
        self.show_folding()

    def show_folding(self) -> None:
        self.item.setIcon(0, icon("down" if self.item.isExpanded() else "right", colours().muted))

    def recolour(self) -> None:
        self.show_folding()
        for heading in self._months:
            heading.setForeground(0, QColor(colours().muted))

    def replace(self, entries: list[RoomRow]) -> None:
        """Replaces the rows, reusing the items of unchanged rooms because items are slow to make."""
        spare = self._items
        self.item.takeChildren()
        self.entries, self.rows, self._months, self._items = [], [], [], {}
        self.extend(entries, spare)

    def extend(self, entries: list[RoomRow], spare: dict[str, tuple[RoomRow, QTreeWidgetItem]] | None = None) -> None:
        children = []
        for entry in entries:
            room = entry.room
            if room.room_id in self._items:  # Pages overlap when rooms arrive between two reads.
                continue
            if entry.month != (self.entries[-1].month if self.entries else ""):
                children.append(self._heading(entry.month))
                self.rows.append(None)
            known = spare.get(room.room_id) if spare else None
            self._items[room.room_id] = known if known and known[0] == entry else (entry, self._room_item(entry))
            children.append(self._items[room.room_id][1])
            self.rows.append(room)
            self.entries.append(entry)
        self.item.addChildren(children)

    def _room_item(self, entry: RoomRow) -> QTreeWidgetItem:
        item = QTreeWidgetItem([formatting.one_line(entry.room.title)])
        item.setData(0, ROOM_ID, entry.room.room_id)
        if entry.room.pinned:
            show_marks(item, private=entry.is_locked, pinned=self.wing.name != PINNED)
        return item

    def _heading(self, month: str) -> QTreeWidgetItem:
        heading = QTreeWidgetItem([month])
        heading.setFlags(Qt.ItemFlag.NoItemFlags)
        heading.setFont(0, scaled_font(0.85, QFont.Weight.DemiBold))
        heading.setForeground(0, QColor(colours().muted))
        heading.setTextAlignment(0, Qt.AlignmentFlag.AlignBottom)
        self._months.append(heading)
        return heading
