"""A scrolling column of rows of any height, with widgets only for those in view."""

import time
from bisect import bisect_right
from itertools import accumulate, pairwise

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QAbstractSlider, QApplication, QWidget

from palazzo_app.pages.conversation.row_widgets import RowWidget
from palazzo_app.pages.conversation.transcript import Row
from palazzo_app.widgets.basic import COLUMN_WIDTH
from palazzo_app.widgets.theme import scaled_length

MARGIN = 20
# Rows that are not built by then wait for the next turn of the event loop.
BUILD_SECONDS = 0.015


class LazyColumn(QAbstractScrollArea):
    """Scrolling is anchored to one row, so that the view holds still when others' guessed heights are corrected."""

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[Row] = []
        self.widgets: dict[Row, RowWidget] = {}
        self._heights: list[int] = []
        self._anchor = 0
        self._anchor_top = MARGIN
        self._value = 0
        self._is_arranging = False
        self._later = QTimer(self, singleShot=True, interval=1)
        self._later.timeout.connect(self.arrange)
        self.setProperty("look", "reading")
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.viewport().setAutoFillBackground(False)
        self.verticalScrollBar().setSingleStep(36)

    def build(self, row: Row) -> RowWidget:
        raise NotImplementedError

    def guess_height(self, row: Row) -> int:
        raise NotImplementedError

    def set_rows(self, rows: list[Row]) -> None:
        """Replace the rows. The view stays where it is if the row at its top remains."""
        at = self.rows[self._anchor] if self.rows else None
        known = dict(zip(self.rows, self._heights, strict=True))
        self.rows, self._heights = rows, [known.get(row) or self.guess_height(row) for row in rows]
        self._anchor, self._anchor_top = (rows.index(at), self._anchor_top) if at and at in rows else (0, MARGIN)
        self.discard(set(self.widgets).difference(rows))
        self._later.start()

    def widget_of(self, row: Row) -> RowWidget:
        if row not in self.widgets:
            self.widgets[row] = self.build(row)
        widget, width = self.widgets[row], min(scaled_length(COLUMN_WIDTH), self.viewport().width() - 2 * MARGIN)
        if widget.width() != width or not widget.isVisibleTo(self):
            widget.fit(width)
            widget.show()
        return widget

    def place(self, row: Row, top: int) -> None:
        """Scroll until the row begins this far down the view."""
        self._anchor, self._anchor_top = self.rows.index(row), top
        self.arrange()

    def discard(self, rows: set[Row]) -> None:
        for row in rows & self.widgets.keys():
            widget = self.widgets.pop(row)
            if (focus := QApplication.focusWidget()) and widget.isAncestorOf(focus):
                self.setFocus()
            widget.hide()
            widget.deleteLater()

    def arrange(self) -> None:
        self._later.stop()
        self._is_arranging = True
        try:
            deadline = time.monotonic() + BUILD_SECONDS
            tops, bottom = self._tops(deadline)
            spare = self.viewport().height() - MARGIN - bottom
            if spare > 0 and self.rows and self.rows[-1] in tops and not self._later.isActive():
                self._anchor_top += spare
                tops, _ = self._tops(deadline)
            self.discard(self.widgets.keys() - tops.keys())
            for row, top in tops.items():
                self.widgets[row].move((self.viewport().width() - self.widgets[row].width()) // 2, top)
            for first, second in pairwise([self, *(stop for row in tops for stop in self.widgets[row].stops)]):
                QWidget.setTabOrder(first, second)
            self._update_scroll_bar()
        finally:
            self._is_arranging = False

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        if self._is_arranging or not self.rows:
            return
        bar = self.verticalScrollBar()
        if bar.value() == bar.maximum():
            self._anchor = len(self.rows) - 1
            self._anchor_top = self.viewport().height() - MARGIN - self._measure(self._anchor)
        elif bar.value() and abs(bar.value() - self._value) <= self.viewport().height():
            self._anchor_top -= bar.value() - self._value
        else:
            starts = [0, *accumulate(self._heights[:-1])]
            self._anchor = bisect_right(starts, bar.value()) - 1
            self._anchor_top = MARGIN + starts[self._anchor] - bar.value()
        self.arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        action = QAbstractSlider.SliderAction
        actions: dict[int, QAbstractSlider.SliderAction] = {
            Qt.Key.Key_Home: action.SliderToMinimum,
            Qt.Key.Key_End: action.SliderToMaximum,
            Qt.Key.Key_Space: action.SliderPageStepAdd,
        }
        if event.key() in actions:
            self.verticalScrollBar().triggerAction(actions[event.key()])
        else:
            super().keyPressEvent(event)

    def _measure(self, index: int) -> int:
        self._heights[index] = self.widget_of(self.rows[index]).height()
        return self._heights[index]

    def _may_build(self, index: int, deadline: float) -> bool:
        if self.rows[index] in self.widgets or time.monotonic() < deadline:
            return True
        self._later.start()
        return False

    def _tops(self, deadline: float) -> tuple[dict[Row, int], int]:
        """Where each row in view begins, and where the last one ends."""
        if not self.rows:
            return {}, 0
        while self._anchor_top > 0 and self._anchor > 0 and self._may_build(self._anchor - 1, deadline):
            self._anchor -= 1
            self._anchor_top -= self._measure(self._anchor)
        if self._anchor == 0:
            self._anchor_top = min(self._anchor_top, MARGIN)
        while self._anchor < len(self.rows) - 1 and self._anchor_top + self._measure(self._anchor) <= 0:
            self._anchor_top += self._heights[self._anchor]
            self._anchor += 1
        tops: dict[Row, int] = {}
        y = self._anchor_top
        for index in range(self._anchor, len(self.rows)):
            if tops and y > self.viewport().height():
                break
            if not tops or self._may_build(index, deadline):
                tops[self.rows[index]] = y
                self._measure(index)
            y += self._heights[index]
        return tops, y

    def _update_scroll_bar(self) -> None:
        bar, height = self.verticalScrollBar(), self.viewport().height()
        bar.setPageStep(height - 2 * MARGIN)
        bar.setMaximum(max(0, sum(self._heights) + 2 * MARGIN - height))
        bar.setValue(sum(self._heights[: self._anchor]) + MARGIN - self._anchor_top)
        bar.setEnabled(bar.maximum() > 0)
        self._value = bar.value()
