"""The section that shows where the palace is, moves it, or chooses another."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QLineEdit

from palazzo.api.launching import syncing_service
from palazzo.api.palace import Palace
from palazzo.base.errors import LockedPalace
from palazzo.base.settings import Preferences, UserSettings
from palazzo.base.text import showable
from palazzo_app.components.dialogs import WaitingDialog, confirm, reveal
from palazzo_app.components.page import SettingsSection
from palazzo_app.controllers.context import Context
from palazzo_app.widgets.basic import Button, Label, row


class LocationSection(SettingsSection):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._folder = context.palace.folder
        path = QLineEdit(showable(str(self._folder)), readOnly=True)
        path.setAccessibleName(self.tr("The palace’s folder"))
        self.note = Label(look="note", wrap=True)
        self.warning = Label(look="note", wrap=True)
        self.note.hide()
        self.warning.hide()
        show = Button(self.tr("Show"), lambda: reveal(self._folder))
        move = Button(self.tr("Move…"), self._choose_destination)
        actions = row(path, show, move, Button(self.tr("Use another…"), self._choose_other_palace))
        explanation = self.tr("Everything you import is kept in this folder.")
        self.lay_out(self.tr("Where your palace is"), explanation, actions, self.warning, self.note)

    def load(self) -> None:
        find = partial(syncing_service, self._folder)
        self.context.jobs.run(
            find, lambda name: self.warning.show_text(self._warning(name) if name else ""), owner=self
        )

    def use_folder(self, folder: Path) -> None:
        if service := syncing_service(folder):
            question = self.tr("Keep a palace in {0}?").format(service)
            confirm(self, question, self._warning(service), self.tr("Use anyway"), partial(self._remember, folder))
        else:
            self._remember(folder)

    def _remember(self, folder: Path) -> None:
        def remember() -> None:
            with suppress(LockedPalace):
                Palace.open(folder).close()  # A folder that cannot hold a palace is refused now, not at start.
            UserSettings().update(Preferences, palace=str(folder))

        note = self.tr("From its next start, Palazzo opens the palace in {0}. Nothing was moved or deleted.")
        self.context.jobs.run(remember, lambda _: self.note.show_text(note.format(folder)), owner=self)

    def move_to(self, chosen: Path) -> None:
        def plan_move() -> tuple[Path, str | None]:
            from palazzo.api.recovery import destination

            return destination(self._folder, chosen), syncing_service(chosen)

        if self.context.imports.is_running:
            self.context.jobs.failed.emit(self.tr("An import is running. Let it finish or stop it, then move."))
        else:
            self.context.jobs.run(plan_move, lambda seen: self._ask_to_move(*seen), owner=self)

    def _ask_to_move(self, target: Path, service: str | None) -> None:
        question, yes = self.tr("Move your palace?"), self.tr("Move")
        detail = self.tr(
            "It is copied to {0} and checked, and only then removed from here. Connected assistants follow it."
        ).format(target)
        if service:
            question, yes = self.tr("Move your palace into {0}?").format(service), self.tr("Move anyway")
            detail = f"{self._warning(service)}\n\n{detail}"
        confirm(self, question, detail, yes, partial(self._move, target))

    def _warning(self, service: str) -> str:
        return self.tr(
            "{0} copies this folder off your computer, private wings and all, and copying a palace that is in use "
            "can damage it. It is safer to keep only backups there."
        ).format(service)

    def _move(self, target: Path) -> None:
        from palazzo.api.recovery import Moved, move

        def report(moved: Moved) -> None:
            words = self.tr("Your palace is now in {0}.").format(moved.folder)
            if moved.needs_old_folder:
                keep = self.tr("Some settings could not be changed. Keep {0}, which tells them the way.")
                words += "\n\n" + keep.format(self._folder)
            self.context.reopen_requested.emit("advanced", words)

        WaitingDialog(self, self.tr("Moving your palace…")).run(
            self.context.jobs, lambda: move(self._folder, target), report
        )

    def _choose_destination(self) -> None:
        if chosen := QFileDialog.getExistingDirectory(self, self.tr("Choose where the palace goes"), str(Path.home())):
            self.move_to(Path(chosen))

    def _choose_other_palace(self) -> None:
        if chosen := QFileDialog.getExistingDirectory(self, self.tr("Choose a palace’s folder"), str(self._folder)):
            self.use_folder(Path(chosen))
