"""Shows the structure of a failed import's files, for the user to read before they pass it on."""

from pathlib import PurePath

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDialog, QPlainTextEdit, QWidget

from palazzo.api.imports import PastImport
from palazzo_app.controllers.context import Context
from palazzo_app.widgets.basic import STRETCH, Button, Label, column, row
from palazzo_app.widgets.theme import MONOSPACE, window_size


class ReportDialog(QDialog):
    def __init__(self, parent: QWidget, context: Context, entry: PastImport) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("Structure report"))
        self.text = QPlainTextEdit(readOnly=True, tabChangesFocus=True, placeholderText=self.tr("Looking inside…"))
        self.text.setAccessibleName(self.windowTitle())
        self.text.setStyleSheet(f"font-family: {MONOSPACE}")
        self.copy_button = Button(self.tr("Copy"), self._copy, "primary")
        self.copy_button.setEnabled(False)
        purpose = self.tr(
            "This shows how the file is laid out, with none of its words. If you report the problem, "
            "paste it in. Palazzo sends it nowhere."
        )
        buttons = row(STRETCH, Button(self.tr("Close"), self.reject), self.copy_button)
        heading = column(Label(self.windowTitle(), "heading"), Label(purpose, "muted", wrap=True), spacing=2)
        self.setLayout(column(heading, self.text, buttons, spacing=14, margins=22))
        self.resize(window_size(640, 480))

        def report() -> str:
            failed = {failure.source for failure in entry.receipt.failed} if entry.receipt else set()
            paths = sorted(entry.paths, key=lambda path: PurePath(path).name not in failed)
            return context.palace.imports.structure_report(paths)

        context.jobs.run(report, self._show, self.text.setPlainText, owner=self)

    def _show(self, report: str) -> None:
        self.text.setPlainText(report)
        self.copy_button.setEnabled(True)

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self.text.toPlainText())
        self.copy_button.setText(self.tr("Copied"))
