"""Restoring a backup from the window, or from the box that says that a palace cannot be opened."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEventLoop, QLocale, QObject, Qt, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from palazzo.api.backups import SUFFIX, Backup, Restored, describe, list_backups, needs_password, restore
from palazzo_app.components.dialogs import WaitingDialog, confirm
from palazzo_app.controllers.jobs import JobRunner
from palazzo_app.widgets.basic import message_box
from palazzo_app.widgets.formatting import day_and_time


class Restorer(QObject):
    restored = Signal(str)  # What to tell the user.
    cancelled = Signal()

    def __init__(self, palace: Path, jobs: JobRunner, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._palace, self._jobs, self._parent = palace, jobs, parent
        self._shown: QWidget | None = None

    def choose_file(self) -> None:
        self._jobs.run(lambda: list_backups(self._palace), self._ask_for_file, owner=self)

    def offer(self, backup: Backup) -> None:
        def begin() -> None:
            if backup.encrypted and needs_password(self._palace, backup.path):
                self._ask_for_password(backup)
                return
            waiting = WaitingDialog(self._parent, self.tr("Checking and restoring the backup…"))
            self._shown = waiting
            waiting.run(self._jobs, lambda: restore(self._palace, backup.path), self._report)

        detail = self.tr(
            "Your palace goes back to how it was then. Conversations in this backup: {0}. Anything you have erased "
            "since comes back.\n\nYour palace as it is now is kept among your backups, so nothing is lost."
        ).format(QLocale().toString(backup.rooms))
        question = self.tr("Restore the backup of {0}?").format(day_and_time(backup.made_at))
        box = self._shown = confirm(self._parent, question, detail, self.tr("Restore"), begin)
        box.finished.connect(lambda: self.cancelled.emit() if self._shown is box else None)

    def _ask_for_password(self, backup: Backup) -> None:
        from palazzo_app.components.password_form import PasswordDialog

        detail = self.tr("Type the password that you had when it was made, or your recovery code.")
        dialog = self._shown = PasswordDialog(
            self._parent, self.tr("This backup is encrypted"), detail, self.tr("Restore")
        )
        dialog.succeeded.connect(self._report, Qt.ConnectionType.QueuedConnection)
        dialog.rejected.connect(self.cancelled)
        dialog.ask(self._jobs, partial(restore, self._palace, backup.path))

    def _ask_for_file(self, backups: list[Backup]) -> None:
        start = backups[0].path if backups else Path.home()
        kinds = self.tr("Palazzo backups (*{0});;All files (*)").format(SUFFIX)
        if file := QFileDialog.getOpenFileName(self._parent, self.tr("Choose a backup"), str(start), kinds)[0]:
            self._jobs.run(lambda: describe(Path(file)), self.offer, owner=self)
        else:
            self.cancelled.emit()

    def _report(self, restored: Restored) -> None:
        switched_off = {
            "reranker": self.tr("Ordering results with a language model is off until you choose it again in Settings."),
            "answers": self.tr("Answers by a language model are off until you choose one again in Settings."),
            "vector_server": self.tr("Your search server is not used until you choose it again in Settings."),
            "watching": self.tr("No folder is watched until you switch that on again on the Import page."),
            "import_folders": self.tr("Assistants may import from no folder until you allow it again."),
        }
        lines = [self.tr("Your palace is back as it was on {0}.").format(day_and_time(restored.backup.made_at))]
        if restored.was_damaged:
            lines.append(self.tr("The palace that could not be read is kept in {0}.").format(restored.kept))
        elif restored.kept:
            lines.append(self.tr("To go back, restore the backup marked “Before a restore”."))
        if restored.erased_rooms:
            lines.append(
                self.tr("Conversations that you had erased, and that are back: {0}.").format(restored.erased_rooms)
            )
        self.restored.emit("\n\n".join([*lines, *(switched_off[name] for name in restored.switched_off)]))


def restore_before_opening(palace: Path) -> None:
    """Offer to restore a palace that cannot be opened. Blocks until the user has seen the result or cancelled."""
    jobs, loop = JobRunner(), QEventLoop()
    restorer = Restorer(palace, jobs)

    def tell(title: str, detail: str) -> None:
        message_box(None, title, detail).exec()
        loop.quit()

    restorer.restored.connect(partial(tell, QCoreApplication.translate("Backups", "Your palace was restored")))
    jobs.failed.connect(partial(tell, QCoreApplication.translate("Backups", "The backup was not restored")))
    restorer.cancelled.connect(loop.quit)
    restorer.choose_file()
    loop.exec()
    jobs.close()
