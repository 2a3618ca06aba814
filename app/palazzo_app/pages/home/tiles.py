"""One wing on the map: its name, and a cell for each of its rooms."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import repeat

from PySide6.QtCore import QCoreApplication, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QTextLayout, QTextOption

from palazzo.api.graph import MappedRoom, MappedWing, Period
from palazzo.api.wings import MAX_NAME_CHARACTERS
from palazzo.base.text import counted
from palazzo_app.pages.home.map_geometry import Grid, Plot, Size, grid
from palazzo_app.widgets import formatting
from palazzo_app.widgets.icons import icon
from palazzo_app.widgets.link_list import draw_line
from palazzo_app.widgets.theme import DARK, colours, scaled_font, scaled_length

HALF_CORRIDOR = 4
PADDING = 8
ABOVE_NAME = 5
LOCK_WIDTH = 18
# A name takes at least and at most this much of a line. A longer one goes on in the next.
NAME_WIDTHS = (44, 170)
RADIUS = 9
HUES = (178, 22, 212, 42, 338, 132, 262, 8, 196, 84)
TITLED_CELL = (84, 40)
DATED_CELL = (130, 64)
# Rooms with up to this many drawers are painted this strongly.
STRENGTHS = ((4, 0.22), (10, 0.34), (30, 0.5), (float("inf"), 0.68))
IN_A_PERIOD = (0.08, 0.9)  # Rooms outside the chosen period, and inside it.
GROUND = 0.09
UNDER_TITLES = 0.4  # Fainter, so that a title can be read.


def conversations(count: int) -> str:
    one = QCoreApplication.translate("Home", "conversation")
    return counted(count, one, QCoreApplication.translate("Home", "conversations"))


def blend(under: QColor | str, over: QColor | str, share: float) -> QColor:
    a, b = QColor(under), QColor(over)
    parts = ((a.red(), b.red()), (a.green(), b.green()), (a.blue(), b.blue()))
    return QColor(*(round(low + (high - low) * share) for low, high in parts))


def needed_size(wing: MappedWing, most_width: int) -> Size:
    """The least plot that shows a wing's whole name."""
    around = 2 * (HALF_CORRIDOR + PADDING) + LOCK_WIDTH * wing.private
    name, (least, most) = _shown_name(wing), map(scaled_length, NAME_WIDTHS)
    width = min(max(least, QFontMetrics(_name_font()).horizontalAdvance(name) + 2), most, most_width - around)
    height = _wrapped(name, _name_font(), width).boundingRect().height()
    return width + around, math.ceil(height) + 2 * (HALF_CORRIDOR + ABOVE_NAME)


@dataclass
class Tile:
    """The tile of one wing, or of all those that are too small for a tile of their own."""

    wings: list[MappedWing]
    plot: Plot
    _active: dict[Period, list[bool]] = field(default_factory=dict, compare=False)

    @property
    def wing(self) -> MappedWing | None:
        return self.wings[0] if len(self.wings) == 1 else None

    @cached_property
    def box(self) -> QRect:
        whole = QRect(self.plot.left, self.plot.top, self.plot.width, self.plot.height)
        return whole.adjusted(HALF_CORRIDOR, HALF_CORRIDOR, -HALF_CORRIDOR, -HALF_CORRIDOR)

    @property
    def name(self) -> str:
        if self.wing:
            return _shown_name(self.wing)
        return QCoreApplication.translate("Home", "{0} more wings").format(f"{len(self.wings):,}")

    def count(self, period: Period | None) -> str:
        rooms = [room for wing in self.wings for room in wing.rooms]
        if period is None:
            return conversations(len(rooms))
        active = sum(self._activity(period))
        return QCoreApplication.translate("Home", "{0} of {1}").format(f"{active:,}", f"{len(rooms):,}")

    def _activity(self, period: Period) -> list[bool]:
        """Whether each room was active. Only the last period's answer is kept."""
        if period not in self._active:
            self._active = {period: [room.is_active_in(period) for wing in self.wings for room in wing.rooms]}
        return self._active[period]

    def _strengths(self, period: Period | None) -> Iterable[float]:
        if not self.wing:
            return repeat(0.22)
        if period:
            return (IN_A_PERIOD[is_active] for is_active in self._activity(period))
        return (_strength_of_size(room.drawers) for room in self.wing.rooms)

    def tint(self) -> QColor:
        if not self.wing:
            return QColor(colours().muted)
        hue = HUES[(self.wing.number - 1) % len(HUES)]
        return QColor.fromHsl(hue, 115, 158) if colours() is DARK else QColor.fromHsl(hue, 130, 104)

    def room_at(self, point: QPointF) -> MappedRoom | None:
        cells, inside = self._grid, point - self._floor.topLeft()
        if not self.wing or not cells.cells or not self._floor.contains(point):
            return None
        column, row = int(inside.x() // cells.width), int(inside.y() // cells.height)
        number = row * cells.columns + column
        return self.wing.rooms[number] if column < cells.columns and number < cells.cells else None

    def paint(self, painter: QPainter, period: Period | None) -> None:
        shades, tint = colours(), self.tint()
        ground = blend(shades.card, tint, GROUND)
        painter.setPen(blend(shades.card, tint, 0.38))
        painter.setBrush(ground)
        painter.drawRoundedRect(self.box.toRectF().adjusted(0.5, 0.5, -0.5, -0.5), RADIUS, RADIUS)
        top = self.box.top() + ABOVE_NAME
        line = QRect(self.box.left() + PADDING, top, self.box.width() - 2 * PADDING, self._line)
        if self._indent:
            icon("lock", shades.muted, 14).paint(painter, QRect(line.left(), top, 14, line.height()))
        painter.setPen(QColor(shades.text))
        self.label.draw(painter, QPointF(line.left() + self._indent, top))
        self._paint_count(painter, line, period)
        self._paint_cells(painter, ground, tint, period)

    @cached_property
    def label(self) -> QTextLayout:
        """The whole name, in as many lines as it takes."""
        width = self.box.width() - 2 * PADDING - self._indent
        large = _wrapped(self.name, _name_font(1.15), width)
        is_large = self.box.width() > 200 and self.box.height() > 130 and large.lineCount() == 1
        return large if is_large else _wrapped(self.name, _name_font(), width)

    def _paint_count(self, painter: QPainter, line: QRect, period: Period | None) -> None:
        """Below the name, or else beside it, in the longest form that fits whole."""
        font, side = scaled_font(0.85), Qt.AlignmentFlag.AlignLeft
        if self.box.height() >= self._heading_height:
            line = line.translated(0, self._label_height - 2)
        else:
            line = line.adjusted(self._indent + math.ceil(self.label.lineAt(0).naturalTextWidth()) + 6, 0, 0, 0)
            side = Qt.AlignmentFlag.AlignRight
        number = sum(self._activity(period)) if period else sum(len(wing.rooms) for wing in self.wings)
        forms = [self.count(period)] if period or side == Qt.AlignmentFlag.AlignLeft else []
        for words in (*forms, f"{number:,}"):
            if QFontMetrics(font).horizontalAdvance(words) < line.width():
                draw_line(painter, line, words, font, colours().muted, side)
                return

    @property
    def _indent(self) -> int:
        return LOCK_WIDTH if self.wing and self.wing.private else 0

    @cached_property
    def _line(self) -> int:
        return QFontMetrics(self.label.font()).height()

    @cached_property
    def _label_height(self) -> int:
        return math.ceil(self.label.boundingRect().height())

    @property
    def _heading_height(self) -> int:
        return ABOVE_NAME + self._label_height + self._line

    @cached_property
    def _floor(self) -> QRectF:
        if not self.wing:  # A low strip, so beside the words and not below them.
            return self.box.toRectF().adjusted(9 * self._line, PADDING, 2 - PADDING, 2 - PADDING)
        return self.box.toRectF().adjusted(PADDING, self._heading_height + 3, 2 - PADDING, 2 - PADDING)

    @cached_property
    def _grid(self) -> Grid:
        cells = grid(len(self.wing.rooms if self.wing else self.wings), self._floor.width(), self._floor.height())
        if self._has_titles(cells):
            return cells
        side = min(cells.width, cells.height)
        return cells._replace(width=min(cells.width, 1.6 * side), height=min(cells.height, 1.3 * side))

    def _has_titles(self, cells: Grid) -> bool:
        width, height = map(scaled_length, TITLED_CELL)
        return bool(self.wing) and cells.width >= width and cells.height >= height

    @cached_property
    def _boxes(self) -> list[QRectF]:
        columns, across, down = self._grid.columns, self._grid.width, self._grid.height
        left, top = self._floor.left(), self._floor.top()
        gap = 2 if min(across, down) < 24 else 4
        places = (divmod(number, columns) for number in range(self._grid.cells))
        return [QRectF(left + column * across, top + row * down, across - gap, down - gap) for row, column in places]

    def _paint_cells(self, painter: QPainter, ground: QColor, tint: QColor, period: Period | None) -> None:
        cells, boxes = self._grid, self._boxes
        side, has_titles = min(cells.width, cells.height), self._has_titles(cells)
        batches: dict[float, list[QRectF]] = {}
        for box, strength in zip(boxes, self._strengths(period), strict=False):
            batches.setdefault(strength * UNDER_TITLES if has_titles else strength, []).append(box)
        painter.setPen(Qt.PenStyle.NoPen)
        for strength, batch in batches.items():
            painter.setBrush(blend(ground, tint, strength))
            if side < 14:
                # Smoothing the edges of thousands of them would stall the window.
                painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
                painter.drawRects(batch)
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            else:
                for box in batch:
                    painter.drawRoundedRect(box, min(5, side / 6), min(5, side / 6))
        if self.wing and has_titles:
            for room, box in zip(self.wing.rooms, boxes, strict=False):
                _paint_title(painter, box.adjusted(7, 4, -7, -2), room, period)


def _shown_name(wing: MappedWing) -> str:
    return formatting.wing_name(wing.name, MAX_NAME_CHARACTERS)


def _name_font(scale: float = 1) -> QFont:
    return scaled_font(scale, QFont.Weight.DemiBold)


def _wrapped(text: str, font: QFont, width: int) -> QTextLayout:
    layout, option, top = QTextLayout(text, font), QTextOption(), 0.0
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setTextOption(option)
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        line.setPosition(QPointF(0, top))
        top += line.height()
    layout.endLayout()
    return layout


@cache
def _strength_of_size(drawers: int) -> float:
    return next(strength for most, strength in STRENGTHS if drawers <= most)


def _paint_title(painter: QPainter, box: QRectF, mapped: MappedRoom, period: Period | None) -> None:
    font = scaled_font(0.85)
    if box.width() >= scaled_length(DATED_CELL[0]) and box.height() >= scaled_length(DATED_CELL[1]):
        box.adjust(4, 4, -4, -6 - (line := QFontMetrics(font).height()))
        below = QRect(round(box.left()), round(box.bottom()), round(box.width()), line)
        draw_line(painter, below, formatting.day(mapped.room.ended_at), font, colours().text)
        font = scaled_font()
    metrics = QFontMetrics(font)
    lines = max(1, int(box.height() // metrics.lineSpacing()))
    box.setHeight(lines * metrics.lineSpacing())
    room_for_words = int(box.width() * (1 + 0.7 * (lines - 1)))
    painter.setFont(font)
    painter.setPen(QColor(colours().text if mapped.is_active_in(period) else colours().muted))
    title = metrics.elidedText(formatting.one_line(mapped.room.title, 120), Qt.TextElideMode.ElideRight, room_for_words)
    painter.drawText(box, Qt.TextFlag.TextWordWrap, title)
