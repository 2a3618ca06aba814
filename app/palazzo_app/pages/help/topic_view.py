"""One topic of the guide, with its pictures, its links and the words that were searched for."""

from collections.abc import Collection, Iterator
from html import escape
from typing import Any

from markdown_it import MarkdownIt
from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QColor, QImage, QResizeEvent, QTextCursor, QTextDocument
from PySide6.QtWidgets import QTextBrowser, QTextEdit

from palazzo import __version__
from palazzo_app.pages.help.guide import CONTENTS, Topic
from palazzo_app.pages.help.terms import terms_in
from palazzo_app.widgets.rich_text import style_sheet
from palazzo_app.widgets.theme import colours, scaled_font, scaled_length

TEXT_WIDTH = 680
LEAST_MARGIN = 20
SPACE_ABOVE_ANCHOR = 12
# Pictures are taken at twice the window's size, and shown smaller than life so that nobody tries to press them.
PICTURE_SCALE = 0.42

_OWN_STYLE = """
    h1 { font-size: xx-large; font-weight: 600; margin: 0 0 10px 0; }
    h2 { font-size: x-large; font-weight: 600; margin: 22px 0 8px 0; }
    li { margin-bottom: 5px; }
    p.picture { line-height: 100%%; margin: 6px 0 12px 0; }
    td.warning { background-color: %s; font-weight: 600; padding: 10px 12px; }
"""
_STYLED_TAGS = (
    ("<table>", '<table class="grid" width="100%">'),
    ("<td", '<td class="cell"'),
    ("<th>", '<th align="left">'),
    ("<p><img ", '<p class="picture"><img '),
    ("<blockquote>\n<p>", '<table width="100%"><tr><td class="warning">'),
    ("</p>\n</blockquote>", "</td></tr></table>"),
)


class TopicView(QTextBrowser):
    def __init__(self, topic: Topic) -> None:
        super().__init__()
        self.topic = topic
        self._anchor = ""  # Kept at the top through changes of size, until the reader scrolls.
        self._pictures: dict[str, QImage] = {}
        self.setFont(scaled_font(1.05))
        self.setAccessibleName(self.tr("Help"))
        self.setOpenLinks(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.document().setIndentWidth(scaled_length(26))
        self.verticalScrollBar().actionTriggered.connect(self._let_go_of_anchor)

    def show_topic(self, topic: Topic, anchor: str = "", marked: Collection[str] = ()) -> None:
        """Opens at the section `anchor`, and marks the words whose terms are in `marked`."""
        self.topic, self._anchor, self._pictures = topic, anchor, {}
        self.document().clear()
        self.document().setDefaultStyleSheet(style_sheet(colours()) + _OWN_STYLE % colours().accent_soft)
        self.setHtml(_as_html(topic, anchor))
        self._pad()
        self.setExtraSelections(list(self._marks(marked)))
        self._scroll_to_anchor()

    def scroll_to(self, position: int) -> None:
        self._let_go_of_anchor()
        self.verticalScrollBar().setValue(position)

    def loadResource(self, kind: int, name: QUrl | str) -> Any:
        path = QUrl(name).path()
        self._pictures[path] = QImage(str(self.topic.folder / path))
        return self._fitted(self._pictures[path])

    def resizeEvent(self, event: QResizeEvent) -> None:
        side = max(LEAST_MARGIN, (self.width() - scaled_length(TEXT_WIDTH)) // 2)
        self.setViewportMargins(side, 0, max(0, side - self.verticalScrollBar().sizeHint().width()), 0)
        for path, picture in self._pictures.items():
            self.document().addResource(QTextDocument.ResourceType.ImageResource, QUrl(path), self._fitted(picture))
        super().resizeEvent(event)
        self._scroll_to_anchor()

    def _fitted(self, picture: QImage) -> QImage:
        """The picture, no wider than the text. It is scaled here because a document scales coarsely."""
        room = self.viewport().width() - 2 * self.document().documentMargin()
        width = max(1, min(scaled_length(round(picture.width() * PICTURE_SCALE)), room))
        ratio = self.devicePixelRatioF()
        fitted = picture.scaledToWidth(int(width * ratio), Qt.TransformationMode.SmoothTransformation)
        fitted.setDevicePixelRatio(ratio)
        return fitted

    def _pad(self) -> None:
        root = self.document().rootFrame()
        margins = root.frameFormat()
        margins.setTopMargin(LEAST_MARGIN)
        margins.setBottomMargin(2 * LEAST_MARGIN)
        root.setFrameFormat(margins)

    def _marks(self, marked: Collection[str]) -> Iterator[QTextEdit.ExtraSelection]:
        for term in terms_in(self.toPlainText()):
            if term.text in marked:
                mark: Any = QTextEdit.ExtraSelection()
                mark.cursor = QTextCursor(self.document())
                mark.cursor.setPosition(term.start)
                mark.cursor.setPosition(term.end, QTextCursor.MoveMode.KeepAnchor)
                mark.format.setBackground(QColor(colours().mark))
                yield mark

    def _scroll_to_anchor(self) -> None:
        if self._anchor:
            self.scrollToAnchor(self._anchor)
            if (bar := self.verticalScrollBar()).value() < bar.maximum():
                bar.setValue(bar.value() - SPACE_ABOVE_ANCHOR)

    def _let_go_of_anchor(self) -> None:
        self._anchor = ""


def _as_html(topic: Topic, chosen: str) -> str:
    """The chosen section's heading is coloured, because one near the end cannot be scrolled to the top."""
    markdown, html = MarkdownIt("commonmark").enable("table"), ""
    for section in topic.sections:
        heading = escape(section.heading)
        colour = colours().accent if section.anchor == chosen else colours().text
        html += f'<h2 id="{section.anchor}" style="color: {colour}">{heading}</h2>' if html else f"<h1>{heading}</h1>"
        html += markdown.render(section.markdown)
    if topic.name == CONTENTS:
        html += f'<p class="small">Palazzo {__version__}</p>'
    for plain, styled in _STYLED_TAGS:
        html = html.replace(plain, styled)
    return html
