"""What every page and dialog is held to. Each check yields its complaints about a window as it stands."""

from itertools import combinations, pairwise

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QAbstractSpinBox,
    QApplication,
    QCheckBox,
    QComboBox,
    QLabel,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QWidget,
)

from palazzo_app.widgets.basic import ElidedLabel

MOST_PRESSES = 300


def shown(window):
    return [each for each in window.findChildren(QWidget) if each.isVisible() and each.window() is window]


def controls(window):
    return [
        each
        for each in shown(window)
        if each.isEnabled() and each.focusPolicy() & Qt.FocusPolicy.TabFocus and not each.focusProxy()
    ]


def name_of(widget):
    # A combo box gives its value for a name on some systems.
    if isinstance(widget, QComboBox):
        return widget.accessibleName()
    return QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name).strip()


def called(widget):
    text = widget.text() if isinstance(widget, QLabel) else name_of(widget)
    return f"{type(widget).__name__} “{text[:40]}” in {type(widget.parentWidget()).__name__}"


def unnamed(window):
    return (f"{called(each)} has no name" for each in controls(window) if not name_of(each))


def keyboard_faults(window):
    expected = controls(window)
    stops = []
    for _ in range(MOST_PRESSES):
        QTest.keyClick(QApplication.focusWidget() or window, Qt.Key.Key_Tab)
        stop = QApplication.focusWidget()
        if stop in stops[-1:]:  # Links and the parts of a date are stops within one control.
            continue
        if stop in stops:
            break
        stops.append(stop)
        if stop.visibleRegion().isEmpty():
            yield f"{called(stop)} has the focus out of sight"
        elif not _shows_focus(stop):
            yield f"{called(stop)} does not show the focus"
    reached = [*stops, *(mate for stop in stops for mate in _reached_by_arrows(stop))]
    yield from (f"Tab never reaches {called(each)}" for each in expected if each not in reached)
    backwards = [f"{called(a)} to {called(b)}" for a, b in pairwise([*stops, stops[0]]) if not _reads_on(a, b)]
    if len(backwards) > 1:  # One is from the last control to the first.
        yield f"Tab goes backwards from {', and from '.join(backwards)}"


def layout_faults(window):
    for widget in shown(window):
        parent = widget.parentWidget()
        is_scrolled = isinstance(parent.parentWidget(), QAbstractScrollArea)
        if _is_cut(widget):
            yield f"{called(widget)} is cut to {widget.width()}×{widget.height()}"
        if not is_scrolled and not widget.size().isEmpty() and not parent.rect().contains(widget.geometry()):
            yield f"{called(widget)} sticks out"
        if isinstance(widget, QScrollArea) and (excess := widget.horizontalScrollBar().maximum()):
            yield f"The page scrolls sideways by {excess}"
        if layout := widget.layout():
            yield from _overlaps(layout)
    yield from _overlaps(window.layout())


def _overlaps(layout):
    for a, b in combinations(_laid_out(layout), 2):
        if a.geometry().intersects(b.geometry()):
            yield f"{called(a)} overlaps {called(b)}"


def _laid_out(layout):
    for item in map(layout.itemAt, range(layout.count())):
        if item.layout():
            yield from _laid_out(item.layout())
        elif item.widget() and item.widget().isVisible():
            yield item.widget()


def _is_cut(widget):
    if isinstance(widget, QLabel) and not widget.text():
        return False
    if isinstance(widget, QLabel) and widget.wordWrap():
        return widget.height() < widget.heightForWidth(widget.width())
    if isinstance(widget, ElidedLabel):
        return widget.height() < widget.sizeHint().height() or widget.width() < 3 * widget.fontMetrics().height()
    if isinstance(widget, QLabel) or (isinstance(widget, QPushButton | QCheckBox) and widget.text()):
        return widget.size().expandedTo(widget.sizeHint()) != widget.size()
    if isinstance(widget, QLineEdit | QComboBox | QAbstractSpinBox):
        return widget.height() < widget.fontMetrics().height()
    if isinstance(widget, QAbstractScrollArea):
        return widget.viewport().height() < widget.fontMetrics().height()
    return False


def _reached_by_arrows(stop):
    return stop.group().buttons() if isinstance(stop, QAbstractButton) and stop.group() else []


def _shows_focus(widget):
    focused = widget.grab().toImage()
    widget.clearFocus()
    plain = widget.grab().toImage()
    widget.setFocus(Qt.FocusReason.TabFocusReason)
    return focused != plain


def _reads_on(a, b):
    """Whether `b` is below `a` or to its right. Scrolled parts are compared as wholes."""
    if a.isAncestorOf(b) or b.isAncestorOf(a):
        return a.isAncestorOf(b)
    first, second = _place(_part_without(a, b)), _place(_part_without(b, a))
    return second.top() > first.center().y() or (second.left() > first.center().x())


def _part_without(widget, other):
    while not widget.parentWidget().isAncestorOf(other):
        widget = widget.parentWidget()
    return widget


def _place(widget):
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())
