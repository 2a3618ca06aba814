"""Confirmation questions, and the dialog that is shown during long work."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QCoreApplication, Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QDialog, QMessageBox, QWidget

from palazzo.api.launching import syncing_service
from palazzo_app.controllers.jobs import JobRunner, T
from palazzo_app.widgets.basic import Action, Label, ProgressBar, column, message_box

Role = QMessageBox.ButtonRole


class WaitingDialog(QDialog):
    """A modal dialog that blocks the window during work that cannot be stopped halfway."""

    def __init__(self, parent: QWidget | None, text: str) -> None:
        super().__init__(parent, Qt.WindowType.CustomizeWindowHint | Qt.WindowType.WindowTitleHint)
        self.setWindowTitle("Palazzo")
        self.setMinimumWidth(380)
        self.bar = ProgressBar(text)
        self.bar.show_fraction(0, 0)
        self.setLayout(column(Label(text, "strong", wrap=True), self.bar, spacing=14, margins=24))

    def run(self, jobs: JobRunner, work: Callable[[], T], done: Callable[[T], object]) -> None:
        def succeed(result: T) -> None:
            self.accept()
            done(result)

        def fail(reason: str) -> None:
            self.accept()
            jobs.failed.emit(reason)

        self.finished.connect(self.deleteLater)
        self.open()
        jobs.run(work, succeed, fail)

    def reject(self) -> None:
        pass


def confirm(
    parent: QWidget | None,
    question: str,
    detail: str,
    yes: str,
    act: Action,
    no: str = "",
    role: Role = Role.DestructiveRole,
) -> QMessageBox:
    """Asks a question, and calls `act` on a yes. The default answer is `no`, or Cancel."""
    box = message_box(parent, question, detail)
    agree = box.addButton(yes, role)
    box.setDefaultButton(box.addButton(no, Role.RejectRole) if no else box.addButton(QMessageBox.StandardButton.Cancel))
    box.finished.connect(lambda: box.clickedButton() is agree and act())
    box.finished.connect(box.deleteLater)
    box.open()
    return box


def ask_to_expose(parent: QWidget, question: str, action: str, act: Action) -> None:
    """Asks before anything private is shown to assistants."""
    detail = QCoreApplication.translate(
        "Privacy", "Conversations that are private now could then be read by the assistants and services you connect."
    )
    confirm(parent, question, detail, action, act, QCoreApplication.translate("Privacy", "Cancel"), Role.AcceptRole)


def unless_synced(parent: QWidget, folder: Path, act: Action, *, is_encrypted: bool = False) -> None:
    """Calls `act`, asking first if the folder is synced, because a copy there leaves the computer."""
    if not (service := syncing_service(folder)):
        act()
        return
    question = QCoreApplication.translate("Backups", "Let {0} have a copy of your palace?").format(service)
    detail = QCoreApplication.translate(
        "Backups",
        "{0} copies this folder off your computer. What Palazzo saves there is not encrypted, and includes your "
        "private wings.",
    )
    if is_encrypted:
        detail = QCoreApplication.translate(
            "Backups", "{0} copies this folder off your computer. Your backups there are encrypted with your password."
        )
    confirm(parent, question, detail.format(service), QCoreApplication.translate("Backups", "Use this folder"), act)


def reveal(folder: Path) -> None:
    QDesktopServices.openUrl(QUrl.fromLocalFile(folder))
