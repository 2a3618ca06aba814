"""Repairing a damaged palace, or copying one that cannot be written to, before there is a window."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QEventLoop, QObject
from PySide6.QtWidgets import QFileDialog, QMessageBox

from palazzo.api.recovery import run_doctor_process, save_emergency_copy
from palazzo.base.errors import PalaceError
from palazzo.base.settings import Preferences, UserSettings, palace_folder
from palazzo_app.components.dialogs import WaitingDialog
from palazzo_app.controllers.jobs import JobRunner, T
from palazzo_app.pages.health.report_text import verdict
from palazzo_app.widgets.basic import message_box
from palazzo_app.widgets.messages import translated


class Recovery(QObject):
    def repair(self, palace: Path, flag: str = "--repair") -> None:
        failure, waiting = self.tr("Your palace was not repaired"), self.tr("Repairing your palace…")
        if not (report := _run_and_wait(lambda: run_doctor_process(palace, flag), waiting, failure)):
            return
        if report.beyond_repair:
            if self._wants_empty_palace(failure, verdict(report)):
                self.repair(palace, "--start-empty")
        elif not report.salvaged and not report.healthy:
            faults = " ".join(translated(check.detail) for check in report.checks if check.state == "faulty")
            message_box(None, failure, faults).exec()
        elif flag == "--repair":
            message_box(None, self.tr("Your palace was repaired"), verdict(report)).exec()

    def copy_elsewhere(self, palace: Path) -> Path | None:
        """Returns the copy's folder. If this was the user's own palace, the copy takes its place at later starts."""
        caption = self.tr("Choose where the palace goes")
        if not (chosen := QFileDialog.getExistingDirectory(None, caption, str(Path.home()))):
            return None
        failure, waiting = self.tr("Your palace was not copied"), self.tr("Copying your palace…")
        if copy := _run_and_wait(lambda: save_emergency_copy(palace, Path(chosen)), waiting, failure):
            with suppress(PalaceError, OSError):  # On the same full disk, the choice cannot be saved.
                if palace_folder(None) == palace:
                    UserSettings().update(Preferences, palace=str(copy))
            detail = self.tr(
                "It is now in {0}, and the old one is as it was. Connect your assistants again to use the copy."
            )
            message_box(None, self.tr("Your palace was copied"), detail.format(copy)).exec()
        return copy

    def _wants_empty_palace(self, title: str, detail: str) -> bool:
        offer = self.tr(
            "Go back to restore a backup, or start again and import your exports. The damaged file is kept."
        )
        box = message_box(None, title, f"{detail} {offer}")
        agree = box.addButton(self.tr("Start an empty palace"), QMessageBox.ButtonRole.DestructiveRole)
        box.setDefaultButton(box.addButton(self.tr("Go back"), QMessageBox.ButtonRole.RejectRole))
        box.exec()
        return box.clickedButton() is agree


def _run_and_wait(work: Callable[[], T], waiting: str, failure: str) -> T | None:
    """Runs `work` behind a waiting dialog. On a failure it tells the user, and returns None."""
    jobs, loop, dialog = JobRunner(), QEventLoop(), WaitingDialog(None, waiting)
    results: list[T] = []
    reasons: list[str] = []
    jobs.failed.connect(lambda reason: reasons.append(reason))
    dialog.finished.connect(loop.quit)
    dialog.run(jobs, work, results.append)
    loop.exec()
    jobs.close()
    for reason in reasons:
        message_box(None, failure, reason).exec()
    return results[0] if results else None
