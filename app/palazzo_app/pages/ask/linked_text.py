"""Rendered text that is as tall as it needs to be, and whose links open passages."""

from PySide6.QtCore import QUrl, Signal
from PySide6.QtGui import QResizeEvent

from palazzo_app.pages.ask.markup import SCHEME
from palazzo_app.widgets.text_view import TextView


class LinkedText(TextView):
    opened = Signal(int)  # A passage's number.

    def __init__(self, name: str) -> None:
        super().__init__("")
        self.setAccessibleName(name)
        self.anchorClicked.connect(self._open)
        self.highlighted.disconnect()

    def show_html(self, html: str) -> None:
        self.restyle(html)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        self.setFixedHeight(self.height_for(self.width()))

    def _open(self, url: QUrl) -> None:
        if url.scheme() == SCHEME:
            self.opened.emit(int(url.path()))
