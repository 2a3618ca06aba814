"""The widgets of a transcript's smaller rows. They place their own children, because layouts are slow to build."""

from collections.abc import Callable

from PySide6.QtCore import QDate, QLocale, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from palazzo.api.reading import sources_html
from palazzo.base.text import counted
from palazzo_app.pages.conversation.transcript import (
    SOURCES_IN_ROW,
    Branch,
    DayHeading,
    Fold,
    More,
    Row,
    Sources,
    SourcesFold,
)
from palazzo_app.widgets import formatting
from palazzo_app.widgets.basic import Button, Label
from palazzo_app.widgets.messages import translated
from palazzo_app.widgets.text_view import TextView
from palazzo_app.widgets.theme import colours

PADDING = 16
BRANCH_INDENT = 22


class RowWidget(QWidget):
    def __init__(self, row: Row, parent: QWidget) -> None:
        super().__init__(parent)
        self.left = BRANCH_INDENT if row.inside and isinstance(row.inside[0], Branch) else 0
        self.stops: list[QWidget] = []  # For the Tab key, in order.

    def fit(self, width: int) -> int:
        """Take this width, and return the height that it needs."""
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.left:
            with QPainter(self) as painter:
                painter.fillRect(self.left // 2, 0, 2, self.height(), QColor(colours().strong_line))


class FoldWidget(RowWidget):
    def __init__(self, row: Fold, parent: QWidget, toggle: Callable[[], None]) -> None:
        super().__init__(row, parent)
        if isinstance(row, Branch):
            words = [
                self.tr("Another version"),
                counted(len(row.messages), self.tr("message"), self.tr("messages")),
            ]
        elif isinstance(row, SourcesFold):
            words = [counted(len(row.block.sources), self.tr("source"), self.tr("sources"))]
        else:
            words = [translated(row.block.heading)]
        self.button = Button("", toggle, "quiet", icon="down" if row.is_open else "right")
        self.button.setText("  ·  ".join(formatting.button_text(each, 90) for each in words if each))
        self.button.setAccessibleDescription(self.tr("Unfolded") if row.is_open else self.tr("Folded"))
        self.button.setParent(self)
        self.stops = [self.button]

    def fit(self, width: int) -> int:
        size = self.button.sizeHint()
        self.button.setGeometry(self.left + 5, 0, min(size.width(), width - self.left - 5), size.height())
        self.resize(width, size.height() + 4)
        return self.height()


class SourcesWidget(RowWidget):
    def __init__(self, row: Sources, parent: QWidget, percent: int) -> None:
        super().__init__(row, parent)
        self.view = TextView(
            sources_html(row.block.sources[row.start : row.start + SOURCES_IN_ROW], row.start + 1), percent
        )
        self.view.setAccessibleName(self.tr("Sources"))
        self.view.document().setIndentWidth(34)
        self.view.setParent(self)
        self.stops = [self.view]

    def fit(self, width: int) -> int:
        inner = width - self.left - 2 * PADDING
        self.view.setGeometry(self.left + PADDING, 0, inner, self.view.height_for(inner))
        self.resize(width, self.view.height() + 6)
        return self.height()


class DayWidget(RowWidget):
    def __init__(self, row: DayHeading, parent: QWidget) -> None:
        super().__init__(row, parent)
        day = row.day.day
        written = QLocale().toString(QDate(day.year, day.month, day.day)) if day else self.tr("No date")
        self.label = Label(written, "caption")
        self.label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.label.setParent(self)

    def fit(self, width: int) -> int:
        self.resize(width, self.label.sizeHint().height() + 22)
        self.label.setGeometry(self.rect())
        return self.height()


class MoreWidget(RowWidget):
    def __init__(self, row: More, parent: QWidget, load: Callable[[], None]) -> None:
        super().__init__(row, parent)
        self.button = Button(self.tr("Earlier messages") if row.is_earlier else self.tr("Later messages"), load)
        self.button.setParent(self)
        self.stops = [self.button]

    def fit(self, width: int) -> int:
        size = self.button.sizeHint()
        self.button.setGeometry((width - size.width()) // 2, 6, size.width(), size.height())
        self.resize(width, size.height() + 12)
        return self.height()
