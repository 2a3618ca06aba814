"""Opening the palace before there is a window, and the choices offered when it cannot be opened."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QAbstractButton, QFileDialog, QMessageBox

from palazzo.api.launching import holds_palace, require_writable
from palazzo.api.palace import Palace
from palazzo.base.errors import DamagedPalace, DiskFull, LockedPalace, NotFound, PalaceError, ReadOnlyPalace
from palazzo.base.settings import Preferences, UserSettings, palace_folder
from palazzo_app.shell.upgrading import Upgrader
from palazzo_app.widgets.basic import message_box
from palazzo_app.widgets.formatting import day_and_time
from palazzo_app.widgets.messages import translated

# Returns the folder to try next, or None to try the same again.
Remedy = Callable[[], Path | None]


def open_palace(folder: Path | None) -> Palace | None:
    """Opens the palace, asking the user what to do until it opens. None if they give up. A locked one raises."""
    return _Opener().open(folder)


class _Opener(QObject):
    def open(self, folder: Path | None) -> Palace | None:
        while True:
            try:
                if folder is None:
                    self._require_own_palace()
                require_writable(palace_folder(folder))
                return Upgrader().open(folder)
            except LockedPalace:
                raise
            except PalaceError as error:
                box = message_box(None, self.tr("Your palace cannot be opened"), self._describe(error))
                remedies: dict[QAbstractButton, Remedy] = {}
                for text, act in self._remedies(box, error, folder):
                    remedies[box.addButton(text, QMessageBox.ButtonRole.AcceptRole)] = act
            box.addButton(QMessageBox.StandardButton.Close)
            box.exec()
            if not (remedy := remedies.get(box.clickedButton())):
                return None
            folder = remedy() or folder

    def _require_own_palace(self) -> None:
        """Fails if the chosen palace is missing. An empty one made in its place would look as if all was lost."""
        chosen, folder = UserSettings().read(Preferences).palace, palace_folder(None)
        if chosen and palace_folder(Path(chosen)) == folder and not holds_palace(folder):
            cause = self.tr("There is no palace in {0}.").format(folder)
            raise NotFound(cause, self.tr("If it is on another drive, connect that."))

    def _describe(self, error: PalaceError) -> str:
        if not isinstance(error, DamagedPalace):
            return translated(error.message)
        remedy = self.tr("Repair saves all that can still be read, and keeps the damaged file.")
        return f"{translated(error.cause)} {remedy}"

    def _remedies(self, box: QMessageBox, error: PalaceError, folder: Path | None) -> Iterator[tuple[str, Remedy]]:
        """The buttons to offer for an error. The date of the newest backup is added to `box`."""
        from palazzo.api.backups import list_backups
        from palazzo_app.pages.backups.restorer import restore_before_opening
        from palazzo_app.shell.recovery import Recovery

        if isinstance(error, NotFound | DiskFull | ReadOnlyPalace):
            yield self.tr("Try again"), lambda: None
        if isinstance(error, DamagedPalace):
            yield self.tr("Repair"), partial(Recovery().repair, palace_folder(folder))
        if isinstance(error, DiskFull | ReadOnlyPalace) and holds_palace(palace_folder(folder)):
            yield self.tr("Copy it elsewhere…"), partial(Recovery().copy_elsewhere, palace_folder(folder))
        if isinstance(error, DamagedPalace | NotFound):
            with suppress(PalaceError):
                yield self.tr("Restore a backup…"), partial(restore_before_opening, palace_folder(folder))
                if backups := list_backups(palace_folder(folder)):
                    newest = self.tr("Your newest backup is from {0}.").format(day_and_time(backups[0].made_at))
                    box.setText(f"{box.text()}\n\n{newest}")
        yield self.tr("Open another folder…"), partial(_choose_folder, remember=isinstance(error, NotFound))


def _choose_folder(*, remember: bool) -> Path | None:
    if not (chosen := QFileDialog.getExistingDirectory()):
        return None
    if remember:
        with suppress(PalaceError, OSError):  # It is asked for again at the next start.
            UserSettings().update(Preferences, palace=chosen)
    return Path(chosen)
