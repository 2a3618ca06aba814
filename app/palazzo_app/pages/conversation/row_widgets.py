"""The widgets of a transcript's rows. They place their own children, because layouts are slow to build."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QContextMenuEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from palazzo.base.text import counted
from palazzo_app.controllers.context import Context
from palazzo_app.pages.conversation.text_view import TextView
from palazzo_app.pages.conversation.transcript import Branch, Fold, Row, Text
from palazzo_app.widgets import formatting, markdown
from palazzo_app.widgets.basic import Button, Label
from palazzo_app.widgets.theme import colours

PADDING = 16
GAP = 10
BRANCH_INDENT = 22
RADIUS = 10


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
            words = [self.tr("Other branch"), counted(len(row.messages), self.tr("message"), self.tr("messages"))]
        else:
            words = [formatting.kind_name(row.drawer.kind), row.drawer.label or ""]
        self.button = Button("", toggle, "quiet", icon="down" if row.is_open else "right")
        self.button.setText("  ·  ".join(formatting.button_text(each) for each in words if each))
        self.button.setAccessibleDescription(self.tr("Unfolded") if row.is_open else self.tr("Folded"))
        self.button.setParent(self)
        self.stops = [self.button]

    def fit(self, width: int) -> int:
        size = self.button.sizeHint()
        self.button.setGeometry(self.left + 5, 0, min(size.width(), width - self.left - 5), size.height())
        self.resize(width, size.height() + 4)
        return self.height()


class TextWidget(RowWidget):
    menu_opening = Signal(QMenu)

    def __init__(self, row: Text, parent: QWidget, context: Context, *, is_target: bool) -> None:
        super().__init__(row, parent)
        self.row = row
        self._context = context
        self._is_target = is_target
        drawer = row.drawer
        self.view = TextView(row.coloured.get(colours().code_style) or markdown.to_html(row.source, row.form))
        self.view.setAccessibleName(formatting.one_line(drawer.speaker))
        self.view.setParent(self)
        self.stops = [self.view] if self.view.focusPolicy() == Qt.FocusPolicy.StrongFocus else []
        if row.is_first:
            self._speaker = Label(
                formatting.one_line(drawer.speaker, 40), "accent" if drawer.role == "assistant" else "strong"
            )
            self._time = Label(formatting.day_and_time(drawer.authored_at), "small")
            self.copy_button = Button("", self._copy, "quiet", icon="copy", name=self.tr("Copy this message exactly"))
            for child in (self._speaker, self._time, self.copy_button):
                child.setParent(self)
            self.stops.append(self.copy_button)

    def fit(self, width: int) -> int:
        x, y = self.left + PADDING, 0
        if self.row.is_first:
            button = self.copy_button.sizeHint()
            self.copy_button.setGeometry(width - button.width() - 8, 8, button.width(), button.height())
            line = max(button.height(), self._speaker.sizeHint().height())
            for label in (self._speaker, self._time):
                label.setGeometry(x, 8, label.sizeHint().width(), line)
                x += label.width() + GAP
            y = line + 10
        inner = width - self.left - 2 * PADDING
        self.view.setGeometry(self.left + PADDING, y, inner, self.view.height_for(inner))
        self.resize(width, y + self.view.height() + (12 + GAP if self.row.is_last else 9))
        return self.height()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        shades, drawer = colours(), self.row.drawer
        is_card = drawer.role != "assistant" or drawer.kind != "speech"
        if not is_card and not self._is_target:
            return
        # The pieces of one message share a card, so only its ends are rounded.
        top = 0.5 if self.row.is_first else -2 * RADIUS
        bottom = self.height() - GAP - 0.5 if self.row.is_last else self.height() + 2 * RADIUS
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setBrush(QColor(shades.card) if is_card else Qt.BrushStyle.NoBrush)
            painter.setPen(QColor(shades.accent if self._is_target else shades.line))
            painter.drawRoundedRect(
                QRectF(self.left + 0.5, top, self.width() - self.left - 1, bottom - top), RADIUS, RADIUS
            )

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction(self.tr("Copy selection"), self.view.copy).setEnabled(self.view.textCursor().hasSelection())
        menu.addAction(self.tr("Copy this message exactly"), self._copy)
        self.menu_opening.emit(menu)
        menu.popup(event.globalPos())

    def _copy(self) -> None:
        QApplication.clipboard().setText(self.row.drawer.text)
        self._context.announced.emit(self.tr("Message copied"))
