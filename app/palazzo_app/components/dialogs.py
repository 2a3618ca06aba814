"""Asking before a large step, and waiting while it is taken."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QDialog, QMessageBox, QWidget

from palazzo.api.launching import syncing_service
from palazzo_app.controllers.jobs import JobRunner
from palazzo_app.widgets.basic import Label, ProgressBar, column, message_box

T = TypeVar("T")


class Waiting(QDialog):
    """Holds the window still during work that cannot be stopped halfway."""

    def __init__(self, parent: QWidget | None, words: str) -> None:
        super().__init__(parent, Qt.WindowType.CustomizeWindowHint | Qt.WindowType.WindowTitleHint)
        self.setWindowTitle("Palazzo")
        self.setMinimumWidth(380)
        bar = ProgressBar(words)
        bar.show_fraction(0, 0)
        self.setLayout(column(Label(words, "strong", wrap=True), bar, spacing=14, margins=24))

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


def confirm(parent: QWidget | None, question: str, detail: str, yes: str, act: Callable[[], object]) -> QMessageBox:
    box = message_box(parent, question, detail)
    agree = box.addButton(yes, QMessageBox.ButtonRole.DestructiveRole)
    box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
    box.finished.connect(lambda: box.clickedButton() is agree and act())
    box.finished.connect(box.deleteLater)
    box.open()
    return box


def unless_synced(parent: QWidget, folder: Path, act: Callable[[], object]) -> None:
    """A copy in a synced folder leaves the computer, so that needs a yes."""
    if not (service := syncing_service(folder)):
        act()
        return
    question = QCoreApplication.translate("Backups", "Let {0} have a copy of your palace?").format(service)
    detail = QCoreApplication.translate(
        "Backups",
        "{0} copies this folder off your computer. What Palazzo saves there is not encrypted, and includes your "
        "private wings.",
    )
    confirm(parent, question, detail.format(service), QCoreApplication.translate("Backups", "Use this folder"), act)


def reveal(folder: Path) -> None:
    QDesktopServices.openUrl(QUrl.fromLocalFile(folder))
