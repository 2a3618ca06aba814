"""Tab follows the layouts. Qt's own order is the one in which widgets were made, and pages are made on first use."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget


def follow_layouts(window: QWidget) -> None:
    """Widgets that no layout places keep their order among themselves."""

    @cache
    def children(parent: QWidget) -> list[QWidget]:
        return list(_laid_out(parent.layout()))

    def place(widget: QWidget) -> tuple[int, ...]:
        if widget is window or not (parent := widget.parentWidget()):
            return ()
        siblings = children(parent)
        return (*place(parent), siblings.index(widget) if widget in siblings else len(siblings))

    stops = list(_stops(window))
    ordered = sorted(stops, key=place)
    if ordered != stops:
        for first, second in pairwise(ordered):
            QWidget.setTabOrder(first, second)


def bring_into_view(widget: QWidget) -> None:
    """A scroll area does this itself only when the focus was already inside it."""
    area = widget.parentWidget()
    while area:
        if isinstance(area, QScrollArea):
            area.ensureWidgetVisible(widget)
        area = area.parentWidget()


def _stops(window: QWidget) -> Iterator[QWidget]:
    widget = window.nextInFocusChain()
    while widget and widget is not window:
        takes_tab = widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy()
        if takes_tab and widget.isVisible() and window.isAncestorOf(widget):
            yield widget
        widget = widget.nextInFocusChain()


def _laid_out(layout: QLayout | None) -> Iterator[QWidget]:
    for index in range(layout.count() if layout else 0):
        if layout and (item := layout.itemAt(index)):
            if widget := item.widget():
                yield widget
            else:
                yield from _laid_out(item.layout())
