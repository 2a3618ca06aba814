"""Files dropped anywhere on the window are imported."""

from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QFrame, QWidget

from palazzo_app.importing.controller import ImportController
from palazzo_app.widgets import STRETCH, Glyph, Label, column, frame, row


class DropCatcher(QObject):
    def __init__(self, window: QWidget, imports: ImportController) -> None:
        super().__init__(window)
        self._window = window
        self._imports = imports
        self._overlay: QFrame | None = None
        window.setAcceptDrops(True)
        window.installEventFilter(self)

    def watch_native_window(self) -> None:
        """It sees a drag before any text box can take the file's name for text."""
        self._window.windowHandle().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DragLeave and self._overlay:
            self._overlay.hide()
        if not isinstance(event, QDropEvent):
            return False
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        if not paths:
            return False
        event.setDropAction(Qt.DropAction.CopyAction)  # After a move, the file manager would delete the original.
        event.accept()
        dropped = event.type() == QEvent.Type.Drop
        self._show_overlay(not dropped)
        if dropped:
            self._imports.start(paths)
        return True

    def _show_overlay(self, visible: bool) -> None:
        if self._overlay is None:
            picture = row(STRETCH, Glyph("import", 56, "accent"), STRETCH)
            title = Label(self.tr("Drop to import"), "title", centred=True)
            detail = Label(self.tr("It is kept word for word, on this computer."), "muted", centred=True)
            self._overlay = frame(column(STRETCH, picture, title, detail, STRETCH), "dropping")
            self._overlay.setParent(self._window)
        self._overlay.setGeometry(self._window.rect().adjusted(10, 10, -10, -10))
        self._overlay.setVisible(visible)
        self._overlay.raise_()
