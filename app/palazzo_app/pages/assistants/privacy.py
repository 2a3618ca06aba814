"""What assistants may not see, and where they may import from."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QVBoxLayout

from palazzo.api.wings import Wing
from palazzo_app.components.live_views import LiveTab
from palazzo_app.components.masking_switch import MaskingSwitch
from palazzo_app.components.wing_switches import WingSwitches
from palazzo_app.controllers.context import Context
from palazzo_app.widgets.basic import STRETCH, Button, ElidedLabel, Label, card, clear, column, row

WingsAndFolders = tuple[list[Wing], list[Path]]


class PrivacyTab(LiveTab[WingsAndFolders]):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._permissions = self.palace.assistants.permissions
        self._wings = WingSwitches(context)
        self.wings = self._wings.options
        self.remove_buttons: dict[Path, Button] = {}
        self._folder_lines = column(spacing=6)
        self._no_folders = Label(self.tr("None yet, so assistants cannot import any file."), "note", wrap=True)
        private = self.tr(
            "Assistants cannot search, read or count a private wing, or learn that it exists. This cannot take back "
            "what they have already read, or stop one that may open any file on your computer."
        )
        allowed = self.tr("Assistants may ask Palazzo to import files from these folders, and from no others.")
        add = row(Button(self.tr("Allow a folder…"), self._choose, icon="plus"), STRETCH)
        wings = card(_heading(self.tr("Private wings"), private), self._wings, spacing=12)
        heading = _heading(self.tr("Folders they may import from"), allowed)
        folders = card(heading, self._no_folders, self._folder_lines, add, spacing=12)
        self.masking = MaskingSwitch(context)
        self.setLayout(column(self.masking, wings, folders, spacing=14))
        self._no_folders.hide()
        context.palace_changed.connect(self.load)

    def read(self) -> WingsAndFolders:
        return self.context.palace.wings.list(), self._permissions.import_folders()

    def present(self, found: WingsAndFolders) -> None:
        wings, folders = found
        self._wings.present(wings)
        self._no_folders.setVisible(not folders)
        if folders == list(self.remove_buttons):
            return
        clear(self._folder_lines)
        self.remove_buttons.clear()
        for folder in folders:
            name = self.tr("Stop allowing {0}").format(folder)
            remove = Button(self.tr("Remove"), partial(self._forbid, folder), "link", name=name)
            self.remove_buttons[folder] = remove
            line = row(ElidedLabel(str(folder)), remove)
            line.setStretch(0, 1)
            self._folder_lines.addLayout(line)

    def allow(self, folder: Path) -> None:
        self.context.jobs.run(partial(self._permissions.allow_folder, folder), lambda _: self.load(), owner=self)

    def _forbid(self, folder: Path) -> None:
        self.context.jobs.run(partial(self._permissions.forbid_folder, folder), lambda _: self.load(), owner=self)

    def _choose(self) -> None:
        if chosen := QFileDialog.getExistingDirectory(self, self.tr("Choose a folder that assistants may import from")):
            self.allow(Path(chosen))


def _heading(title: str, explanation: str) -> QVBoxLayout:
    return column(Label(title, "strong"), Label(explanation, "muted", wrap=True), spacing=2)
