"""The geometry of the map: plots sized by content, the rooms inside them, and routes along the corridors between."""

import heapq
import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

# Plots come out this much wider than tall, because names are.
WIDENING = 1.5
SMALLEST_CELL = 7

Size = tuple[int, int]
Point = tuple[int, int]


class Plot(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def doors(self) -> list[Point]:
        """The middle of each side."""
        x, y = (self.left + self.right) // 2, (self.top + self.bottom) // 2
        return [(x, self.top), (x, self.bottom), (self.left, y), (self.right, y)]

    def holds(self, x: int, y: int) -> bool:
        return self.left <= x < self.right and self.top <= y < self.bottom


class Grid(NamedTuple):
    columns: int
    cells: int  # Fewer than were asked for, if they would be too small to see.
    width: float  # Of a cell, with its gap.
    height: float


def least_height(needs: Sequence[Size], width: int) -> int:
    """The height of a map of this width on which each plot has the size that it needs."""
    return _height(_rows([wide for wide, _ in needs], width), needs)


def plots(sizes: Sequence[float], needs: Sequence[Size], width: int, height: int) -> list[Plot]:
    """Rows of plots that fill the map. Each gets what it needs, if `least_height` allows, and the rest by its size."""
    if not sizes:
        return []
    sizes = [max(size, 1) for size in sizes]
    rows = _rows([wide for wide, _ in needs], width)
    wanted = round(math.sqrt(len(sizes) * height * WIDENING / width))
    # Widen the large plots step by step, for as long as the rows that result are few and low enough.
    for step in range(1, 41):
        widths = [
            max(need[0], width * step / 40 * math.sqrt(size / max(sizes)))
            for size, need in zip(sizes, needs, strict=True)
        ]
        wider = _rows(widths, width)
        if len(wider) > max(wanted, len(rows)) or _height(wider, needs) > height:
            break
        rows = wider
    tops = _edges(
        [max(needs[at][1] for at in row) for row in rows], [sum(sizes[at] for at in row) for row in rows], height
    )
    return [
        Plot(left, top, right, bottom)
        for row, (top, bottom) in zip(rows, pairwise(tops), strict=True)
        for left, right in pairwise(_edges([needs[at][0] for at in row], [sizes[at] for at in row], width))
    ]


def grid(count: int, width: float, height: float) -> Grid:
    """Cells that are nearly square and fill the space."""
    most_columns, most_rows = int(width // SMALLEST_CELL), int(height // SMALLEST_CELL)
    if min(count, most_columns, most_rows) < 1:
        return Grid(1, 0, 0, 0)
    count = min(count, most_columns * most_rows)
    columns = round(math.sqrt(count * width / height / (WIDENING if count < 40 else 1)))
    columns = max(math.ceil(count / most_rows), min(columns, most_columns, count))
    return Grid(columns, count, width / columns, height / math.ceil(count / columns))


class Corridors:
    """The plots' edges as a graph, so that a link never crosses a name."""

    def __init__(self, plots: Sequence[Plot]) -> None:
        self._next: defaultdict[Point, set[Point]] = defaultdict(set)
        in_row: defaultdict[int, set[Point]] = defaultdict(set)
        in_column: defaultdict[int, set[Point]] = defaultdict(set)
        for plot in plots:
            corners = [(x, y) for x in (plot.left, plot.right) for y in (plot.top, plot.bottom)]
            for point in (*corners, *plot.doors):
                in_column[point[0]].add(point)
                in_row[point[1]].add(point)
        for plot in plots:
            sides = [[p for p in in_row[y] if plot.left <= p[0] <= plot.right] for y in (plot.top, plot.bottom)]
            sides += [[p for p in in_column[x] if plot.top <= p[1] <= plot.bottom] for x in (plot.left, plot.right)]
            for side in sides:
                for one, other in pairwise(sorted(side)):
                    self._next[one].add(other)
                    self._next[other].add(one)

    def route(self, start: Plot, end: Plot) -> list[Point]:
        """The shortest path from a door of one to a door of the other."""
        goals, seen = set(end.doors), set()
        pending = [(0.0, [door]) for door in start.doors]
        while pending:
            length, path = heapq.heappop(pending)
            if (here := path[-1]) in goals:
                return path
            if here not in seen:
                seen.add(here)
                for there in self._next[here] - seen:
                    heapq.heappush(pending, (length + math.dist(here, there), [*path, there]))
        return []


def _rows(widths: Sequence[float], width: int) -> list[list[int]]:
    """The plots of each row, in order, with as many as fit."""
    rows: list[list[int]] = []
    for at, wide in enumerate(widths):
        if not rows or sum(widths[other] for other in rows[-1]) + wide > width:
            rows.append([])
        rows[-1].append(at)
    return rows


def _height(rows: list[list[int]], needs: Sequence[Size]) -> int:
    return sum(max(needs[at][1] for at in row) for row in rows)


def _edges(least: list[int], shares: list[float], length: int) -> list[int]:
    """Divide a length so that each part has its least, and its share of what is spare."""
    spare = max(0, length - sum(least)) / sum(shares)
    parts = zip(accumulate(least, initial=0), accumulate(shares, initial=0), strict=True)
    return [fixed + round(share * spare) for fixed, share in parts]
