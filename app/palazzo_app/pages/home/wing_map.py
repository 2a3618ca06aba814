"""The map. It is drawn once into a picture, and only what the pointer or the keyboard is on is painted over that."""

from itertools import starmap

from PySide6 import QtGui
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QContextMenuEvent, QHelpEvent, QMouseEvent, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QToolTip, QWidget

from palazzo.api.graph import Crossings, MappedWing, Period
from palazzo_app.controllers.context import Place
from palazzo_app.pages.home.map_geometry import Corridors, Plot, Point, least_height, plots
from palazzo_app.pages.home.tiles import HALF_CORRIDOR, RADIUS, Tile, needed_size
from palazzo_app.widgets import formatting
from palazzo_app.widgets.link_list import dotted
from palazzo_app.widgets.notices import read_aloud
from palazzo_app.widgets.theme import colours

# More than these at once would fill every corridor, and tell nothing.
TUNNELS_OF_A_WING = 6
# The map grows to hold this many wings, and beyond them shows as many as there is space for.
ALWAYS_SHOWN = 30
MOST_SHOWN = 80
LEAST_HEIGHT = 130
MARGIN = 3
STRIP_PADDING = 24
RESIZE_MILLISECONDS = 40

_DIRECTIONS = {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, -1), Qt.Key.Key_Down: (0, 1)}


class WingMap(QWidget):
    wing_chosen = Signal(str)
    wing_entered = Signal(str)  # The user wants to go on to its rooms.
    room_opened = Signal(Place)
    menu_requested = Signal(MappedWing, QPoint)
    smaller_requested = Signal(int)  # How many of the wings have tiles now.

    def __init__(self) -> None:
        super().__init__()
        self.tiles: list[Tile] = []
        self.current = 0  # The tile that the keyboard is on.
        self._wings: list[MappedWing] = []
        self._crossings: Crossings = {}
        self._chosen: str | None = None
        self._period: Period | None = None
        self._hovered: Tile | None = None
        self._picture: QPixmap | None = None
        self._corridors = Corridors([])
        self._routes: dict[tuple[str, str], list[QPointF]] = {}
        self._resize_timer = QTimer(self, singleShot=True, interval=RESIZE_MILLISECONDS)
        self._resize_timer.timeout.connect(self._lay_out)
        self.setAccessibleName(self.tr("Map of wings"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMouseTracking(True)
        self.setMinimumSize(240, LEAST_HEIGHT)

    def show_wings(self, wings: list[MappedWing]) -> None:
        self._wings = wings
        self._lay_out()

    def show_crossings(self, crossings: Crossings) -> None:
        self._crossings = crossings
        self.update()

    def mark(self, wing: str | None, period: Period | None) -> None:
        if period != self._period:
            self._picture = None
        self._chosen, self._period = wing, period
        self.update()

    def tunnels(self) -> list[tuple[str, str]]:
        """The pairs of wings to draw a link between: the chosen wing's strongest."""
        shown = self._by_name()
        pairs = [pair for pair in self._crossings if self._chosen in pair and pair[0] in shown and pair[1] in shown]
        return pairs[:TUNNELS_OF_A_WING]

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.StyleChange:
            self._picture = None
            self._resize_timer.start()  # The font may have changed.
        elif event.type() == QEvent.Type.Leave:
            self._hover(None)
        elif isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            words = self._tip_at(event.pos().toPointF())
            QToolTip.showText(event.globalPos(), words and formatting.tooltip(words), self)
            return True
        return super().event(event)

    def resizeEvent(self, event: QtGui.QResizeEvent) -> None:
        self._resize_timer.start()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self._tile_at(event.position()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton or not (tile := self._tile_at(event.position())):
            return
        self.current = self.tiles.index(tile)
        is_open = tile.wing and (tile.wing.name == self._chosen or len(self._wings) == 1)
        if is_open and (mapped := tile.room_at(event.position())):
            self.room_opened.emit(Place(mapped.room.room_id))
        else:
            self._choose(tile)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        is_by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        tile = self._tile_at(event.pos().toPointF()) if is_by_mouse or not self.tiles else self.tiles[self.current]
        if tile and tile.wing:
            point = event.globalPos() if is_by_mouse else self.mapToGlobal(tile.box.center())
            self.menu_requested.emit(tile.wing, point)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignored, because the first click may have brought other tiles under the pointer."""

    def keyPressEvent(self, event: QtGui.QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if self.tiles and key in _DIRECTIONS:
            self._step(*_DIRECTIONS[key])
        elif self.tiles and key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self._choose(tile := self.tiles[self.current])
            if tile.wing and key != Qt.Key.Key_Space:
                self.wing_entered.emit(tile.wing.name)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QtGui.QPaintEvent) -> None:
        focused = self.tiles[self.current] if self.hasFocus() and self.tiles else None
        chosen = self._by_name().get(self._chosen or "")
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._drawn())
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            for tile, width in ((self._hovered, 1.2), (focused, 1.8), (chosen, 2.4)):
                if tile:
                    painter.setPen(QPen(QColor(colours().text) if tile is focused else tile.tint(), width))
                    painter.drawRoundedRect(tile.box.toRectF().adjusted(1, 1, -1, -1), RADIUS, RADIUS)
            for pair in self.tunnels():
                self._paint_tunnel(painter, pair)

    def _lay_out(self) -> None:
        width = max(self.width(), self.minimumWidth()) - 2 * MARGIN
        needs = [needed_size(wing, width) for wing in self._wings[:MOST_SHOWN]]
        strip = 2 * self.fontMetrics().height() + STRIP_PADDING
        least = least_height(needs[:ALWAYS_SHOWN], width) + (strip if len(self._wings) > ALWAYS_SHOWN else 0)
        self.setMinimumHeight(max(LEAST_HEIGHT, least + 2 * MARGIN))
        height, most = max(self.height(), self.minimumHeight()) - 2 * MARGIN, len(self._wings)
        if most <= MOST_SHOWN and least_height(needs, width) <= height:
            strip = 0
        else:  # The strip stands for two wings or more.
            counts = range(min(most - 2, MOST_SHOWN), 0, -1)
            most = next(count for count in counts if least_height(needs[:count], width) <= height - strip)
        groups = [[wing] for wing in self._wings[:most]]
        placed = plots([wing.drawers for (wing,) in groups], needs[:most], width, height - strip)
        if strip:
            groups.append(self._wings[most:])
            placed.append(Plot(0, height - strip, width, height))
        placed = [Plot(*(edge + MARGIN for edge in plot)) for plot in placed]
        self.tiles = [Tile(*each) for each in zip(groups, placed, strict=True)]
        self.current = max(0, min(self.current, len(self.tiles) - 1))
        self._corridors, self._routes, self._picture, self._hovered = Corridors(placed), {}, None, None
        self.update()

    def _by_name(self) -> dict[str, Tile]:
        return {tile.wing.name: tile for tile in self.tiles if tile.wing}

    def _drawn(self) -> QPixmap:
        ratio = self.devicePixelRatioF()
        if self._picture is None or self._picture.devicePixelRatio() != ratio:
            self._picture = QPixmap(self.size() * ratio)
            self._picture.setDevicePixelRatio(ratio)
            self._picture.fill(Qt.GlobalColor.transparent)
            with QPainter(self._picture) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                for tile in self.tiles:
                    tile.paint(painter, self._period)
        return self._picture

    def _paint_tunnel(self, painter: QPainter, pair: tuple[str, str]) -> None:
        if pair not in self._routes:
            start, end = (self._by_name()[wing] for wing in pair)
            path = self._corridors.route(start.plot, end.plot)
            self._routes[pair] = (
                [_inside(start, path[0]), *starmap(QPointF, path), _inside(end, path[-1])] if path else []
            )
        if route := self._routes[pair]:
            accent, is_explicit = QColor(colours().accent), self._crossings[pair][0].is_explicit
            pen = QPen(accent, 2.4 if is_explicit else 1.3)
            pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
            painter.setPen(pen)
            painter.drawPolyline(route)
            painter.setBrush(accent if is_explicit else QColor(colours().card))
            for door in (route[0], route[-1]):
                painter.drawEllipse(door, 3, 3)

    def _tile_at(self, point: QPointF) -> Tile | None:
        return next((tile for tile in self.tiles if tile.box.contains(point.toPoint())), None)

    def _tip_at(self, point: QPointF) -> str:
        if not (tile := self._tile_at(point)):
            return ""
        if mapped := tile.room_at(point):
            day = formatting.day(mapped.room.ended_at)
            return f"{formatting.one_line(mapped.room.title)}\n{dotted(tile.name, day)}"
        return self._described(tile)

    def _described(self, tile: Tile) -> str:
        private = self.tr("Private") if tile.wing and tile.wing.private else ""
        return f"{tile.name}\n{dotted(tile.count(self._period), private)}"

    def _hover(self, tile: Tile | None) -> None:
        if tile is not self._hovered:
            self._hovered = tile
            self.setCursor(Qt.CursorShape.PointingHandCursor if tile else Qt.CursorShape.ArrowCursor)
            self.update()

    def _choose(self, tile: Tile) -> None:
        if tile.wing:
            self.wing_chosen.emit(tile.wing.name)
        else:
            self.current = 0
            self.smaller_requested.emit(len(self.tiles) - 1)

    def _step(self, across: int, down: int) -> None:
        """Move to the tile beyond this one's edge. Where there is none, right and left go on in order of size."""
        here = self.tiles[self.current].plot
        x = {-1: here.left - 1, 0: here.left + 2, 1: here.right + 1}[across]
        y = {-1: here.top - 1, 0: here.top + 2, 1: here.bottom + 1}[down]
        beyond = (number for number, tile in enumerate(self.tiles) if tile.plot.holds(x, y))
        self.current = next(beyond, max(0, min(self.current + across, len(self.tiles) - 1)))
        self.setAccessibleDescription(self._described(self.tiles[self.current]))
        read_aloud(self, self.accessibleDescription())
        self.update()


def _inside(tile: Tile, door: Point) -> QPointF:
    """The point on the tile's wall that is across the corridor from this door."""
    x, y = door
    plot = tile.plot
    across = HALF_CORRIDOR * ((x == plot.left) - (x == plot.right))
    return QPointF(x + across, y + HALF_CORRIDOR * ((y == plot.top) - (y == plot.bottom)))
