"""A row of widgets that wraps."""

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtWidgets import QLayout, QLayoutItem, QWidget

GAP = 6


class FlowLayout(QLayout):
    def __init__(self, parent: QWidget, *, centred: bool = False) -> None:
        super().__init__(parent)
        self._is_centred = centred
        self._items: list[QLayoutItem] = []
        self.setContentsMargins(0, 0, 0, 0)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation(0)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return max((place.bottom() + 1 for place in self._places(width)), default=0)

    def sizeHint(self) -> QSize:
        return self._items[0].sizeHint() if self._items else QSize()

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        for item, place in zip(self._items, self._places(rect.width()), strict=True):
            item.setGeometry(place.translated(rect.topLeft()))

    def _places(self, width: int) -> list[QRect]:
        places, x, y = [], 0, 0
        for item in self._items:
            size = item.sizeHint()
            if item.isEmpty():
                places.append(QRect())
                continue
            if x and x + size.width() > width:
                x, y = 0, max(place.bottom() for place in places) + 1 + GAP
            places.append(QRect(QPoint(x, y), size))
            x += size.width() + GAP
        if self._is_centred:
            ends = {place.top(): place.right() for place in places if not place.isNull()}
            return [place.translated(max(0, width - 1 - ends.get(place.top(), width)) // 2, 0) for place in places]
        return places
