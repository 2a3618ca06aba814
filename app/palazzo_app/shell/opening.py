"""Opening the palace before there is a window, and the ways out when it cannot be opened."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QMessageBox

from palazzo.api.launching import holds_palace, require_writable
from palazzo.api.palace import Palace
from palazzo.base.errors import DamagedPalace, DiskFull, NotFound, PalaceError, ReadOnlyPalace
from palazzo.base.settings import Preferences, UserSettings, palace_folder
from palazzo_app.widgets.basic import message_box
from palazzo_app.widgets.formatting import day_and_time
from palazzo_app.widgets.messages import translated

# Each returns the folder to try next, or None to try the same again.
WaysOut = dict[QAbstractButton, Callable[[], Path | None]]


def open_palace(folder: Path | None) -> Palace | None:
    while True:
        try:
            if folder is None:
                _require_own_palace()
            require_writable(palace_folder(folder))
            return Palace.open(folder)
        except PalaceError as error:
            box = message_box(None, QApplication.translate("Launch", "Your palace cannot be opened"), _said(error))
            ways = _add_ways_out(box, error, folder)
        box.exec()
        if not (way := ways.get(box.clickedButton())):
            return None
        folder = way() or folder


def _require_own_palace() -> None:
    """An empty palace made in place of one on an unplugged drive would look as if all was lost."""
    chosen, folder = UserSettings().read(Preferences).palace, palace_folder(None)
    if chosen and palace_folder(Path(chosen)) == folder and not holds_palace(folder):
        cause = QApplication.translate("Launch", "There is no palace in {0}.").format(folder)
        raise NotFound(cause, QApplication.translate("Launch", "If it is on another drive, connect that."))


def _said(error: PalaceError) -> str:
    if not isinstance(error, DamagedPalace):
        return translated(error.message)
    remedy = QApplication.translate("Launch", "Repair saves all that can still be read, and keeps the damaged file.")
    return f"{translated(error.cause)} {remedy}"


def _add_ways_out(box: QMessageBox, error: PalaceError, folder: Path | None) -> WaysOut:
    role = QMessageBox.ButtonRole.AcceptRole
    ways: WaysOut = {}
    if isinstance(error, NotFound | DiskFull | ReadOnlyPalace):
        ways[box.addButton(QApplication.translate("Launch", "Try again"), role)] = lambda: None
    if isinstance(error, DamagedPalace | DiskFull | ReadOnlyPalace):
        ways |= _add_rescue(box, error, palace_folder(folder))
    if isinstance(error, DamagedPalace | NotFound):
        with suppress(PalaceError):
            ways |= _add_restore(box, palace_folder(folder))
    other = box.addButton(QApplication.translate("Launch", "Open another folder…"), role)
    ways[other] = lambda: _choose_folder(remember=isinstance(error, NotFound))
    box.addButton(QMessageBox.StandardButton.Close)
    return ways


def _add_rescue(box: QMessageBox, error: PalaceError, palace: Path) -> WaysOut:
    from palazzo_app.shell.recovery import copy_elsewhere, repair_before_opening

    role = QMessageBox.ButtonRole.AcceptRole
    if isinstance(error, DamagedPalace):
        return {box.addButton(QApplication.translate("Launch", "Repair"), role): lambda: repair_before_opening(palace)}
    if not holds_palace(palace):
        return {}
    return {box.addButton(QApplication.translate("Launch", "Copy it elsewhere…"), role): lambda: copy_elsewhere(palace)}


def _add_restore(box: QMessageBox, palace: Path) -> WaysOut:
    from palazzo.api.backups import list_backups
    from palazzo_app.pages.backups.restorer import restore_before_opening

    button = box.addButton(QApplication.translate("Launch", "Restore a backup…"), QMessageBox.ButtonRole.AcceptRole)
    if backups := list_backups(palace):
        newest = QApplication.translate("Launch", "Your newest backup is from {0}.")
        box.setText(f"{box.text()}\n\n{newest.format(day_and_time(backups[0].made_at))}")
    return {button: lambda: restore_before_opening(palace)}


def _choose_folder(*, remember: bool) -> Path | None:
    if not (chosen := QFileDialog.getExistingDirectory()):
        return None
    if remember:
        with suppress(PalaceError, OSError):  # It is asked for again at the next start.
            UserSettings().update(Preferences, palace=chosen)
    return Path(chosen)
