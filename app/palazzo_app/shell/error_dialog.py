"""What the user sees of an error that Palazzo did not expect."""

import platform

from PySide6.QtCore import qVersion
from PySide6.QtWidgets import QApplication, QDialog, QPlainTextEdit, QWidget

from palazzo import __version__
from palazzo_app.widgets.basic import STRETCH, Button, Label, column, named, row
from palazzo_app.widgets.theme import MONOSPACE, window_size

MOST_REPORTS = 5


class ErrorDialog(QDialog):
    """A non-modal dialog with a log to copy. Later errors are added to the log."""

    def __init__(self, parent: QWidget | None) -> None:
        super().__init__(parent)
        self.setWindowTitle("Palazzo")
        self._reports: list[str] = []
        self.log = named(QPlainTextEdit(readOnly=True, tabChangesFocus=True), self.tr("Log"))
        self.log.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.log.setStyleSheet(f"font-family: {MONOSPACE}")
        self.copy = Button(self.tr("Copy the log"), self._copy)
        close = Button(self.tr("Close"), self.accept, "primary")
        close.setDefault(True)
        advice = self.tr(
            "What was already saved is safe. Try again, or restart Palazzo. If it keeps happening, copy this "
            "log into a report. It holds none of your conversations."
        )
        heading = Label(self.tr("Something went wrong"), "heading")
        buttons = row(STRETCH, self.copy, close)
        self.setLayout(column(heading, Label(advice, wrap=True), self.log, buttons, spacing=12, margins=24))
        self.resize(window_size(720, 420))
        close.setFocus()

    def show_failure(self, description: str) -> None:
        """Adds a failure to the log and shows the dialog, once for each distinct failure."""
        if description not in self._reports:
            self._reports = [*self._reports, description][-MOST_REPORTS:]
            versions = f"Palazzo {__version__}, Python {platform.python_version()}, Qt {qVersion()}"
            self.log.setPlainText("\n\n".join([f"{versions}, {platform.platform()}", *reversed(self._reports)]))
            self.copy.setText(self.tr("Copy the log"))
            self.show()

    def _copy(self) -> None:
        QApplication.clipboard().setText(self.log.toPlainText())
        self.copy.setText(self.tr("Copied"))
