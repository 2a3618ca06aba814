"""Ways out for a palace that is damaged or cannot be written to, before there is a window."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QEventLoop
from PySide6.QtWidgets import QFileDialog, QMessageBox

from palazzo.api.recovery import run_doctor_process, save_emergency_copy
from palazzo.base.errors import PalaceError
from palazzo.base.settings import Preferences, UserSettings, palace_folder
from palazzo_app.components.dialogs import Waiting
from palazzo_app.controllers.jobs import JobRunner
from palazzo_app.pages.health.report_text import verdict
from palazzo_app.widgets.basic import message_box
from palazzo_app.widgets.messages import translated

T = TypeVar("T")


def repair_before_opening(palace: Path, flag: str = "--repair") -> None:
    failure = QCoreApplication.translate("Health", "Your palace was not repaired")
    waiting = QCoreApplication.translate("Health", "Repairing your palace…")
    if not (report := _waited_for(lambda: run_doctor_process(palace, flag), waiting, failure)):
        return
    if report.beyond_repair:
        if _wants_empty_palace(failure, verdict(report)):
            repair_before_opening(palace, "--start-empty")
    elif not report.salvaged and not report.healthy:
        message_box(None, failure, " ".join(translated(c.detail) for c in report.checks if c.state == "faulty")).exec()
    elif flag == "--repair":
        message_box(None, QCoreApplication.translate("Health", "Your palace was repaired"), verdict(report)).exec()


def copy_elsewhere(palace: Path) -> Path | None:
    """The new folder. If this was the user's own palace, the copy takes its place at later starts."""
    caption = QCoreApplication.translate("Health", "Choose where the palace goes")
    if not (chosen := QFileDialog.getExistingDirectory(None, caption, str(Path.home()))):
        return None
    copy = _waited_for(
        lambda: save_emergency_copy(palace, Path(chosen)),
        QCoreApplication.translate("Health", "Copying your palace…"),
        QCoreApplication.translate("Health", "Your palace was not copied"),
    )
    if copy:
        with suppress(PalaceError, OSError):  # On the same full disk, the choice cannot be saved.
            if palace_folder(None) == palace:
                UserSettings().update(Preferences, palace=str(copy))
        detail = QCoreApplication.translate(
            "Health", "It is now in {0}, and the old one is as it was. Connect your assistants again to use the copy."
        )
        message_box(None, QCoreApplication.translate("Health", "Your palace was copied"), detail.format(copy)).exec()
    return copy


def _wants_empty_palace(title: str, detail: str) -> bool:
    offer = QCoreApplication.translate(
        "Health", "Go back to restore a backup, or start again and import your exports. The damaged file is kept."
    )
    box = message_box(None, title, f"{detail} {offer}")
    agree = box.addButton(
        QCoreApplication.translate("Health", "Start an empty palace"), QMessageBox.ButtonRole.DestructiveRole
    )
    back = box.addButton(QCoreApplication.translate("Health", "Go back"), QMessageBox.ButtonRole.RejectRole)
    box.setDefaultButton(back)
    box.exec()
    return box.clickedButton() is agree


def _waited_for(work: Callable[[], T], waiting: str, failure: str) -> T | None:
    """None once the user has been told of a failure."""
    jobs, loop, dialog = JobRunner(), QEventLoop(), Waiting(None, waiting)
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
