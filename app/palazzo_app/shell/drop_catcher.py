"""Files and text that are dropped or pasted anywhere on the window are imported."""

from pathlib import Path

from PySide6.QtCore import QEvent, QMimeData, QObject, Qt
from PySide6.QtGui import QDropEvent, QGuiApplication, QKeySequence
from PySide6.QtWidgets import QFrame, QLineEdit, QPlainTextEdit, QWidget

from palazzo_app.controllers.imports import ImportController
from palazzo_app.widgets.basic import STRETCH, Glyph, Label, column, frame, row, shortcut


def _files_in(data: QMimeData | None) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()] if data else []


class DropCatcher(QObject):
    def __init__(self, window: QWidget, imports: ImportController) -> None:
        super().__init__(window)
        self._window = window
        self._imports = imports
        self._overlay: QFrame | None = None
        window.setAcceptDrops(True)
        window.installEventFilter(self)
        shortcut(window, QKeySequence.StandardKey.Paste, self._paste)  # A text box with the focus takes it first.

    def watch_native_window(self) -> None:
        """Filters the native window's events, to see a drag before a text box takes the file's name for text."""
        self._window.windowHandle().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DragLeave and self._overlay:
            self._overlay.hide()
        if not isinstance(event, QDropEvent):
            return False
        paths = _files_in(event.mimeData())
        if not paths and not self._is_text_to_keep(event):
            if self._overlay:
                self._overlay.hide()
            return False
        event.setDropAction(Qt.DropAction.CopyAction)  # After a move, the file manager would delete the original.
        event.accept()
        dropped = event.type() == QEvent.Type.Drop
        self._show_overlay(not dropped)
        if dropped and paths:
            self._imports.start(paths)
        elif dropped:
            self._imports.start_text(event.mimeData().text())
        return True

    def _is_text_to_keep(self, event: QDropEvent) -> bool:
        """Whether a drag holds text from another program, and is not over an editable text box."""
        if event.source() is not None or not event.mimeData().text().strip():
            return False
        target = self._window.childAt(event.position().toPoint())
        boxes = (target, target.parentWidget()) if target else ()
        return not any(isinstance(box, QLineEdit | QPlainTextEdit) and not box.isReadOnly() for box in boxes)

    def _paste(self) -> None:
        if paths := _files_in(QGuiApplication.clipboard().mimeData()):
            self._imports.start(paths)
        else:
            from palazzo_app.components.paste_dialog import PasteDialog

            PasteDialog(self._window, self._imports).open()

    def _show_overlay(self, visible: bool) -> None:
        if self._overlay is None:
            picture = row(STRETCH, Glyph("import", 56, "accent"), STRETCH)
            title = Label(self.tr("Drop to import"), "title", centred=True)
            detail = Label(self.tr("It is kept word for word, on this computer."), "muted", centred=True)
            self._overlay = frame(column(STRETCH, picture, title, detail, STRETCH), "dropping")
            self._overlay.setParent(self._window)
            self._overlay.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._overlay.setGeometry(self._window.rect().adjusted(10, 10, -10, -10))
        self._overlay.setVisible(visible)
        self._overlay.raise_()
