from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDialog, QPlainTextEdit, QWidget

from palazzo.base.logs import newest_lines
from palazzo_app.components.dialogs import reveal
from palazzo_app.components.settings_section import SettingsSection
from palazzo_app.controllers.context import Context
from palazzo_app.widgets.basic import STRETCH, Button, Label, column, row
from palazzo_app.widgets.formatting import showable
from palazzo_app.widgets.theme import MONOSPACE, window_size

LINES_OF_EACH = 200


class LogsSection(SettingsSection):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.button = Button(self.tr("Show the logs"), lambda: LogsDialog(self, context).open())
        self.lay_out(
            self.tr("Logs"),
            self.tr("What Palazzo did and what went wrong. They hold none of your chats, titles or searches."),
            row(self.button, STRETCH),
        )


class LogsDialog(QDialog):
    def __init__(self, parent: QWidget, context: Context) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Logs"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        palace = context.palace.folder
        self.text = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.text.setAccessibleName(self.windowTitle())
        self.text.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.text.setStyleSheet(f"font-family: {MONOSPACE}")
        self._folder_button = Button(self.tr("Open their folder"), lambda: reveal(palace / "logs"))
        self.copy_button = Button(self.tr("Copy"), self._copy, "primary")
        purpose = self.tr("If you report a problem, paste this in. It names folders, and Palazzo sends it nowhere.")
        buttons = row(self._folder_button, STRETCH, Button(self.tr("Close"), self.reject), self.copy_button)
        self.setLayout(column(Label(purpose, "muted", wrap=True), self.text, buttons, spacing=14, margins=22))
        self.resize(window_size(820, 520))
        context.jobs.run(lambda: newest_lines(palace, LINES_OF_EACH), self._show, owner=self)

    def _show(self, logs: dict[str, list[str]]) -> None:
        self.text.setPlaceholderText(self.tr("Nothing has been logged yet."))
        self.text.setPlainText(showable("\n\n".join("\n".join([name, *lines]) for name, lines in logs.items())))
        self.copy_button.setEnabled(bool(logs))
        self._folder_button.setEnabled(bool(logs))

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self.text.toPlainText())
        self.copy_button.setText(self.tr("Copied"))
