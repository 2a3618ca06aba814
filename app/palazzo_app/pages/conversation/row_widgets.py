"""The widgets of a transcript's rows. They place their own children, because layouts are slow to build."""

import math
import re
from collections.abc import Callable
from itertools import islice

from PySide6.QtCore import QRectF, Qt, QUrl, Signal
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QCursor,
    QImage,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QTextCursor,
    QTextOption,
)
from PySide6.QtWidgets import QApplication, QMenu, QTextBrowser, QTextEdit, QToolTip, QWidget

from palazzo.base.text import counted
from palazzo_app.controllers.context import Context
from palazzo_app.pages.conversation.transcript import Branch, Fold, Row, Text
from palazzo_app.widgets import formatting, markdown
from palazzo_app.widgets.basic import Button, Label, open_link
from palazzo_app.widgets.formatting import tooltip, utf16_length
from palazzo_app.widgets.markdown import style_sheet
from palazzo_app.widgets.theme import colours, scaled_font

MOST_MARKS = 200
PADDING = 16
GAP = 10
BRANCH_INDENT = 22
RADIUS = 10


class TextView(QTextBrowser):
    """One piece of rendered text. It loads nothing, and opens only web links, on a click."""

    def __init__(self, html: str) -> None:
        super().__init__()
        self.setOpenLinks(False)
        self.setFrameShape(self.Shape.NoFrame)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setWordWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if "<a " in html else Qt.FocusPolicy.ClickFocus)
        self.setFont(scaled_font(1.05))
        self.document().setDocumentMargin(0)
        self.document().setIndentWidth(24)
        self.document().setDefaultStyleSheet(style_sheet(colours()))
        self.setHtml(html)
        self.anchorClicked.connect(open_link)
        self.highlighted.connect(self._show_address)

    def loadResource(self, type: int, name: QUrl | str) -> QImage:
        # Given anything but an image, Qt would go on to read the file itself.
        blank = QImage(1, 1, QImage.Format.Format_ARGB32)
        blank.fill(Qt.GlobalColor.transparent)
        return blank

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Handle copying and links, and leave the keys that scroll to the conversation."""
        is_own = event.matches(QKeySequence.StandardKey.Copy) or event.matches(QKeySequence.StandardKey.SelectAll)
        if is_own or event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Left, Qt.Key.Key_Right):
            super().keyPressEvent(event)
        else:
            event.ignore()

    def height_for(self, width: int) -> int:
        self.resize(width, self.height())
        self.document().setTextWidth(width)
        size = self.document().size()
        scroll_bar = self.horizontalScrollBar().sizeHint().height() if size.width() > width + 1 else 0
        return math.ceil(size.height()) + scroll_bar

    def mark(self, pattern: re.Pattern[str] | None, current: int | None = None) -> int | None:
        """Highlight the matches, and return the position of the one numbered `current`."""
        text, selections, position = self.toPlainText() if pattern else "", [], None
        first = max(0, (current or 0) - MOST_MARKS // 2)
        matches = islice(enumerate(pattern.finditer(text)), first, first + MOST_MARKS) if pattern else ()
        for number, match in matches:
            start, cursor = utf16_length(text[: match.start()]), QTextCursor(self.document())
            cursor.setPosition(start)
            cursor.setPosition(start + utf16_length(match[0]), QTextCursor.MoveMode.KeepAnchor)
            selection = QTextEdit.ExtraSelection()
            selection.cursor = cursor
            selection.format.setBackground(QColor(colours().current_mark if number == current else colours().mark))
            selection.format.setForeground(QColor(colours().text))
            selections.append(selection)
            position = start if number == current else position
        self.setExtraSelections(selections)
        return position

    def top_of(self, position: int) -> int:
        cursor = QTextCursor(self.document())
        cursor.setPosition(min(position, self.document().characterCount() - 1))
        return self.cursorRect(cursor).top()

    def _show_address(self, url: QUrl) -> None:
        QToolTip.showText(QCursor.pos(), "" if url.isEmpty() else tooltip(url.toEncoded().toStdString()[:300]), self)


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
            look = "accent" if drawer.role == "assistant" else "strong"
            self._speaker = Label(formatting.one_line(drawer.speaker, 40), look)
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
            box = QRectF(self.left + 0.5, top, self.width() - self.left - 1, bottom - top)
            painter.drawRoundedRect(box, RADIUS, RADIUS)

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
