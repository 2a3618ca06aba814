"""The window's keyboard handling: the order of Tab, and what the Undo and Redo keys act on."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import cast

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QGridLayout, QLayout, QLineEdit, QScrollArea, QWidget

from palazzo_app.controllers.undo_history import UndoHistory
from palazzo_app.widgets.basic import shortcut


def order_tab_stops(window: QWidget) -> None:
    """Makes Tab follow the layouts. Qt's own order is that of creation, and pages are made on first use."""

    @cache
    def children(parent: QWidget) -> list[QWidget]:
        widgets = list(_laid_out(parent.layout()))
        # A grid lists its widgets in the order in which they were last placed.
        return (
            sorted(widgets, key=lambda each: (each.y(), each.x()))
            if isinstance(parent.layout(), QGridLayout)
            else widgets
        )

    def place(widget: QWidget) -> tuple[tuple[int, ...], ...]:
        if widget is window or not (parent := widget.parentWidget()):
            return ()
        siblings = children(parent)
        return *place(parent), (siblings.index(widget),) if widget in siblings else (
            len(siblings),
            widget.y(),
            widget.x(),
        )

    for first, second in pairwise(sorted(_stops(window), key=place)):
        QWidget.setTabOrder(first, second)


def bring_into_view(widget: QWidget) -> None:
    """Scrolls to a widget. A scroll area does this itself only when the focus was already inside it."""
    area = widget.parentWidget()
    while area:
        if isinstance(area, QScrollArea):
            area.ensureWidgetVisible(widget)
        area = area.parentWidget()


def _stops(window: QWidget) -> Iterator[QWidget]:
    # Not `nextInFocusChain`: PySide 6.9 takes the window that it returns for a child of the chain's last widget, and
    # holds everything in the window for deleted once that widget is.
    for widget in window.findChildren(QWidget):
        takes_tab = widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy()
        if takes_tab and widget.isVisible() and window.isAncestorOf(widget):
            yield widget


def _laid_out(layout: QLayout | None) -> Iterator[QWidget]:
    for index in range(layout.count() if layout else 0):
        if layout and (item := layout.itemAt(index)):
            if widget := item.widget():
                yield widget
            else:
                yield from _laid_out(item.layout())


class UndoKeys(QObject):
    """Undoes or redoes an edit, unless typing came after it. A text box would otherwise always take the keys."""

    def __init__(self, window: QWidget, history: UndoHistory) -> None:
        super().__init__(window)
        self._is_edit_latest = False
        shortcut(window, QKeySequence.StandardKey.Undo, history.undo).setAutoRepeat(False)
        shortcut(window, QKeySequence.StandardKey.Redo, history.redo).setAutoRepeat(False)
        history.offered.connect(self._on_edit)
        history.changed.connect(self._on_edit)
        cast(QApplication, QApplication.instance()).focusChanged.connect(self._watch)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent):
            return False
        if event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo):
            return self._is_edit_latest and event.type() == QEvent.Type.ShortcutOverride
        if event.type() == QEvent.Type.KeyPress and event.text():
            self._is_edit_latest = False
        return False

    def _on_edit(self) -> None:
        self._is_edit_latest = True

    def _watch(self, _: QWidget | None, focus: QWidget | None) -> None:
        if isinstance(focus, QLineEdit) and focus.window() is self.parent():
            focus.installEventFilter(self)
