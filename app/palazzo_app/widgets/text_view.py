"""One piece of rendered text, with its marks and the buttons on its code."""

import html as html_text
import math
import re
from functools import partial
from itertools import islice

from PySide6.QtCore import QMimeData, Qt, QUrl, Signal
from PySide6.QtGui import (
    QColor,
    QCursor,
    QFont,
    QFontInfo,
    QImage,
    QKeyEvent,
    QKeySequence,
    QTextCursor,
    QTextDocumentFragment,
    QTextFrame,
    QTextLength,
    QTextOption,
    QTextTable,
    QWheelEvent,
)
from PySide6.QtWidgets import QTextBrowser, QTextEdit, QToolTip

from palazzo.api.reading import maths
from palazzo_app.widgets.basic import Button, open_link
from palazzo_app.widgets.formatting import tooltip, utf16_length
from palazzo_app.widgets.rich_text import embedded_image, style_sheet
from palazzo_app.widgets.theme import colours, scaled_font

MOST_MARKS = 200

_FORMULA = re.compile(r'<img\b[^<>]*?\balt="([^"]*)"[^<>]*>')


def reading_font(percent: int) -> QFont:
    return scaled_font(1.05 * percent / 100)


def formula_size(font: QFont) -> float:
    """The size of maths beside this text. Its letters are smaller than a screen font's."""
    return QFontInfo(font).pixelSize() * 1.15


class TextView(QTextBrowser):
    """One piece of rendered text. It loads nothing, and opens only web links, on a click."""

    code_copied = Signal(int)  # Which of its blocks of code.

    def __init__(self, html: str, percent: int = 100) -> None:
        super().__init__()
        self.setOpenLinks(False)
        self.setFrameShape(self.Shape.NoFrame)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        is_table = html.startswith('<table class="grid"')  # It scrolls sideways, and breaks no word.
        self.setWordWrapMode(
            QTextOption.WrapMode.WordWrap if is_table else QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere
        )
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setFont(reading_font(percent))
        self.document().setDocumentMargin(0)
        self.document().setIndentWidth(24)
        self.restyle(html)
        self.anchorClicked.connect(open_link)
        self.highlighted.connect(self._show_address)
        self.code_buttons = [
            Button("", partial(self.code_copied.emit, number), "quiet", icon="copy", name=self.tr("Copy this code"))
            for number in range(html.count('<td class="code">'))
        ]
        for button in self.code_buttons:
            button.setParent(self.viewport())

    def restyle(self, html: str) -> None:
        """Show this text in the theme's present colours."""
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if "<a " in html else Qt.FocusPolicy.ClickFocus)
        self.document().setDefaultStyleSheet(style_sheet(colours()))
        self.setHtml(html)

    def loadResource(self, type: int, name: QUrl | str) -> QImage:
        return embedded_image(name, formula_size(self.font()) / maths.EM * self.devicePixelRatioF())

    def createMimeDataFromSelection(self) -> QMimeData:
        """The selection, with each formula as it was written."""
        fragment, data = self.textCursor().selection(), QMimeData()
        markup = _FORMULA.sub(lambda found: html_text.escape(html_text.unescape(found[1])), fragment.toHtml())
        data.setHtml(markup)
        data.setText(
            (QTextDocumentFragment.fromHtml(markup) if "\ufffc" in fragment.toPlainText() else fragment).toPlainText()
        )
        return data

    def wheelEvent(self, event: QWheelEvent) -> None:
        if abs(event.angleDelta().x()) > abs(event.angleDelta().y()):
            super().wheelEvent(event)
        else:
            event.ignore()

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
        self._place_code_buttons(width)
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

    def _place_code_buttons(self, width: int) -> None:
        for button, table in zip(self.code_buttons, _code_tables(self.document().rootFrame()), strict=False):
            top = (
                self.document()
                .documentLayout()
                .blockBoundingRect(table.cellAt(0, 0).firstCursorPosition().block())
                .top()
            )
            button.resize(button.sizeHint())
            button.move(width - button.width() - 4, round(top) - 6)


def _code_tables(frame: QTextFrame) -> list[QTextTable]:
    """Blocks of code are the only tables that take the whole width."""
    tables = (child for child in frame.childFrames() if isinstance(child, QTextTable))
    return [table for table in tables if table.format().width().type() == QTextLength.Type.PercentageLength]
