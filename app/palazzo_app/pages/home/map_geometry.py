"""The geometry of the map: plots sized by content, the rooms inside them, and routes along the corridors between."""

import heapq
import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

# The least that holds a name and a count, and the most of the map that such minimums may take together.
SMALLEST_AREA = 104 * 74
MOST_EVEN_SHARE = 0.72
# Plots come out this much wider than tall, because names are.
WIDENING = 1.5
SMALLEST_CELL = 7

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


def capacity(width: int, height: int) -> int:
    return max(2, int(width * height * MOST_EVEN_SHARE / SMALLEST_AREA))


def plots(sizes: Sequence[float], width: int, height: int) -> list[Plot]:
    """A squarified treemap. Each plot gets the smallest area, and a share of the rest by its size."""
    total, whole = sum(sizes), width * height / WIDENING
    least = min(SMALLEST_AREA / WIDENING, whole / max(len(sizes), 1))
    areas = [least + (whole - least * len(sizes)) * (size / total if total else 1 / len(sizes)) for size in sizes]
    left, top, right, bottom = 0.0, 0.0, width / WIDENING, float(height)
    boxes = []
    while areas:
        is_column = right - left >= bottom - top
        side = bottom - top if is_column else right - left
        count = 1
        while count < len(areas) and _worst_aspect(areas[: count + 1], side) <= _worst_aspect(areas[:count], side):
            count += 1
        strip, areas = areas[:count], areas[count:]
        depth, at = sum(strip) / side, top if is_column else left
        for area in strip:
            was, at = at, at + area / depth
            boxes.append((left, was, left + depth, at) if is_column else (was, top, at, top + depth))
        left, top = (left + depth, top) if is_column else (left, top + depth)
    return [Plot(_pixel(a * WIDENING), _pixel(b), _pixel(c * WIDENING), _pixel(d)) for a, b, c, d in boxes]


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
    """The plots' edges as a graph, so that a tunnel never crosses a name."""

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


def _worst_aspect(strip: list[float], side: float) -> float:
    depth_squared = (sum(strip) / side) ** 2
    return max(depth_squared / min(strip), max(strip) / depth_squared)


def _pixel(place: float) -> int:
    # Two sums for one edge differ in their last digits, and must not round apart.
    return round(round(place, 4))
