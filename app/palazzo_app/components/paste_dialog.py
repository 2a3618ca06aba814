"""The preview of pasted text, because a clipboard can hold what was never meant for the palace."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDialog, QLineEdit, QPlainTextEdit, QWidget

from palazzo.base.text import counted, showable
from palazzo_app.controllers.imports import ImportController
from palazzo_app.widgets.basic import Button, Label, column, named, row
from palazzo_app.widgets.theme import window_size

PREVIEW_CHARACTERS = 20_000


class PasteDialog(QDialog):
    """Shows the clipboard read-only: an editor would change its line ends and special spaces."""

    def __init__(self, parent: QWidget, imports: ImportController) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("Keep copied text"))
        self._imports = imports
        self._text = ""
        self.title = named(QLineEdit(placeholderText=self.tr("Title (optional)")), self.tr("Title"))
        self.preview = named(QPlainTextEdit(readOnly=True, tabChangesFocus=True), self.tr("The copied text"))
        self.preview.setPlaceholderText(self.tr("Copy some text in any program, and it appears here."))
        self._length = Label(look="small")
        self.keep_button = Button(self.tr("Keep"), self._keep, "primary")
        self.title.returnPressed.connect(self.keep_button.click)
        cancel = Button(self.tr("Cancel"), self.reject)
        for button in (cancel, self.keep_button):
            button.setAutoDefault(False)
        buttons = row(self._length, cancel, self.keep_button, grow=self._length)
        where = Label(self.tr("It is kept word for word, in your Notes wing."), "muted")
        heading = column(Label(self.windowTitle(), "heading"), where, spacing=2)
        self.setLayout(column(heading, self.title, self.preview, buttons, spacing=12, margins=22))
        self.resize(window_size(560, 420))
        QGuiApplication.clipboard().dataChanged.connect(self._take_clipboard)
        self._take_clipboard()

    def _take_clipboard(self) -> None:
        self._text = QGuiApplication.clipboard().text()
        more = "…" if len(self._text) > PREVIEW_CHARACTERS else ""
        self.preview.setPlainText(showable(self._text[:PREVIEW_CHARACTERS]) + more)
        self._length.setText(counted(len(self._text), self.tr("character"), self.tr("characters")))
        self.keep_button.setEnabled(bool(self._text.strip()))

    def _keep(self) -> None:
        self._imports.start_text(self._text, self.title.text().strip() or None)
        self.accept()
