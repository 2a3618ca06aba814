"""One piece of rendered text. It loads nothing, and opens only web links, on a click."""

import math
import re
from itertools import islice

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QColor, QCursor, QImage, QKeyEvent, QKeySequence, QTextCursor, QTextOption
from PySide6.QtWidgets import QTextBrowser, QTextEdit, QToolTip

from palazzo_app.widgets.basic import open_link
from palazzo_app.widgets.formatting import tooltip, utf16_length
from palazzo_app.widgets.markdown import style_sheet
from palazzo_app.widgets.theme import colours, scaled_font

MOST_MARKS = 200


class TextView(QTextBrowser):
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
        """Keys that scroll belong to the conversation."""
        is_own = event.matches(QKeySequence.StandardKey.Copy) or event.matches(QKeySequence.StandardKey.SelectAll)
        if is_own or event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Left, Qt.Key.Key_Right):
            super().keyPressEvent(event)
        else:
            event.ignore()

    def height_for(self, width: int) -> int:
        self.resize(width, self.height())
        self.document().setTextWidth(width)
        size = self.document().size()
        return math.ceil(size.height()) + (
            self.horizontalScrollBar().sizeHint().height() if size.width() > width + 1 else 0
        )

    def mark(self, pattern: re.Pattern[str] | None, current: int | None = None) -> int | None:
        """Returns the position of the match numbered `current`."""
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
