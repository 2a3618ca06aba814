"""The section that lists the backups from before the password, and encrypts or deletes them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from palazzo.api import encryption
from palazzo.base.errors import PalaceError
from palazzo.base.messages import joined
from palazzo_app.components.dialogs import WaitingDialog, confirm
from palazzo_app.components.page import SettingsSection
from palazzo_app.controllers.context import Context
from palazzo_app.widgets.basic import Button, ElidedLabel, Label, clear, column, wrapping
from palazzo_app.widgets.messages import translated


class PlainCopiesSection(SettingsSection):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._loading = context.jobs.lane(self)
        self.paths: list[Path] = []
        self._rows = column(spacing=2)
        self.encrypt_button = Button(self.tr("Encrypt them"), self._encrypt, "primary")
        self.delete_button = Button(self.tr("Delete them…"), self._ask_to_delete)
        about = self.tr(
            "They were made before you set the password, and anyone who has one can read it. A syncing service may "
            "keep old versions too."
        )
        self._unfinished = Label(look="danger", wrap=True)
        buttons = wrapping(self.encrypt_button, self.delete_button)
        self.lay_out(self.tr("These copies are not encrypted"), about, self._rows, self._unfinished, buttons)
        self.hide()

    def load(self) -> None:
        palace = self.context.palace

        def look() -> tuple[list[Path], bool]:
            if not palace.is_encrypted:
                return [], False
            return encryption.plain_copies(palace.folder), encryption.is_unfinished(palace.folder)

        self._loading.run(look, lambda seen: self._show(*seen))

    def _show(self, paths: list[Path], is_unfinished: bool) -> None:
        self.paths = paths
        clear(self._rows)
        for path in paths:
            self._rows.addWidget(ElidedLabel(self.tr("{0}, in “{1}”").format(path.name, path.parent.name), "small"))
        held = self.tr("Another program is still reading the palace’s old file, which is removed when it stops.")
        self._unfinished.show_text(held if is_unfinished else "")
        self.encrypt_button.setVisible(bool(self._backups()))
        self.delete_button.setVisible(bool(paths))
        self.setVisible(bool(paths) or is_unfinished)

    def _backups(self) -> list[Path]:
        """Those that can be encrypted. A palace that was set aside can only be deleted."""
        return [path for path in self.paths if ".sqlite3" not in path.suffixes]

    def _encrypt(self) -> None:
        encrypt = partial(encryption.encrypt_backup, self.context.palace.folder)
        self._for_each(self._backups(), encrypt, self.tr("Encrypting your older backups…"))

    def _ask_to_delete(self) -> None:
        backups, paths = self.context.palace.backups, self.paths

        def delete() -> None:
            self._for_each(
                paths, backups.delete, self.tr("Backing up, then deleting the older copies…"), backups.create
            )

        detail = self.tr("This cannot be undone. An encrypted backup of your palace as it is now is made first.")
        confirm(self, self.tr("Delete the copies that are not encrypted?"), detail, self.tr("Delete"), delete)

    def _for_each(
        self, paths: list[Path], act: Callable[[Path], object], waiting: str, first: Callable[[], object] = tuple
    ) -> None:
        def work() -> str:
            first()
            problems = []
            for path in paths:
                try:
                    act(path)
                except PalaceError as error:
                    problems.append(error.cause)
            return joined(*problems)

        def finish(problem: str) -> None:
            self.load()
            if problem:
                self.context.jobs.failed.emit(translated(problem))

        WaitingDialog(self, waiting).run(self.context.jobs, work, finish)
