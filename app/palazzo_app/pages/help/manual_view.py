"""One page of resources/manual, with its pictures and links."""

import re
from pathlib import Path
from typing import Any

from markdown_it import MarkdownIt
from PySide6.QtCore import Qt, QUrl, Signal
from PySide6.QtGui import QImage, QResizeEvent
from PySide6.QtWidgets import QTextBrowser

from palazzo.base.resources import resources_folder
from palazzo_app.widgets.basic import COLUMN_WIDTH, open_link
from palazzo_app.widgets.rich_text import style_sheet
from palazzo_app.widgets.theme import colours

CONTENTS = "index.md"
LEAST_MARGIN = 28

_HEADING = re.compile(r"<(h[1-4])>(.{0,500}?)</\1>")
_OWN_STYLE = """
    h1 { font-size: xx-large; font-weight: 600; margin-bottom: 12px; }
    h2 { font-size: x-large; font-weight: 600; margin: 20px 0 8px 0; }
    pre { margin: 4px 0 12px 0; }
    p.picture { line-height: 100%; }
"""


def manual_folder() -> Path:
    return resources_folder() / "manual"


def anchor_of(heading: str) -> str:
    """A heading's anchor, as Markdown hosts name it."""
    return re.sub(r"<[^<>]*>|&\w+;|[^\w -]", "", heading).lower().replace(" ", "-")


class ManualView(QTextBrowser):
    link_followed = Signal(str, str)  # A page, and a heading's anchor.

    def __init__(self) -> None:
        super().__init__()
        self.page = ""
        self.setAccessibleName(self.tr("Manual"))
        self.setOpenLinks(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.anchorClicked.connect(self._open_link)

    def show_page(self, page: str, anchor: str = "") -> None:
        self.page = page
        html = MarkdownIt("commonmark").enable("table").render((manual_folder() / page).read_text("utf-8"))
        html = _HEADING.sub(lambda found: f'<{found[1]} id="{anchor_of(found[2])}">{found[2]}</{found[1]}>', html)
        for plain, styled in (
            ("<table>", '<table class="grid" width="100%">'),
            ("<td", '<td class="cell"'),
            ("<th>", '<th align="left">'),
            ("<p><img ", '<p class="picture"><img style="max-width: 100%" '),
        ):
            html = html.replace(plain, styled)
        self.document().setDefaultStyleSheet(style_sheet(colours()) + _OWN_STYLE)
        self.setHtml(f"<br>{html}<br>")
        self.scrollToAnchor(anchor)

    def loadResource(self, kind: int, name: QUrl | str) -> Any:
        picture = QImage(str(manual_folder() / QUrl(name).path()))
        ratio = self.devicePixelRatioF()
        # Scaled here, because a document scales pictures coarsely.
        picture = picture.scaledToWidth(round(COLUMN_WIDTH * ratio), Qt.TransformationMode.SmoothTransformation)
        picture.setDevicePixelRatio(ratio)
        return picture

    def resizeEvent(self, event: QResizeEvent) -> None:
        side = max(LEAST_MARGIN, (self.width() - COLUMN_WIDTH) // 2 - LEAST_MARGIN)
        self.setViewportMargins(side, 0, side, 0)
        super().resizeEvent(event)

    def _open_link(self, url: QUrl) -> None:
        page = url.path() or self.page
        if not url.isRelative():
            open_link(url)
        elif page.endswith(".md") and (manual_folder() / page).is_file():
            self.link_followed.emit(page, url.fragment())
