"""What assistants may not see, and where they may import from."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QVBoxLayout

from palazzo.api.wings import Wing
from palazzo.base.text import counted
from palazzo_app.components.editing.hiding import Hiding
from palazzo_app.components.live_views import LiveTab
from palazzo_app.components.masking_switch import MaskingSwitch
from palazzo_app.components.setting_switch import SettingSwitch
from palazzo_app.controllers.context import Context
from palazzo_app.controllers.jobs import Failed
from palazzo_app.widgets.basic import STRETCH, Button, ElidedLabel, Label, card, clear, column, row
from palazzo_app.widgets.formatting import one_line

WingsAndFolders = tuple[list[Wing], list[Path]]


class WingOption(SettingSwitch):
    """The switch that makes one wing private. Each change can be undone."""

    def __init__(self, context: Context, wing: str, name: str) -> None:
        self._set_private = partial(context.palace.wings.set_private, [wing])
        super().__init__(context.jobs, wing, name, self._set_private)
        self._context, self._wing = context, wing

    def write(self, is_on: bool, done: Callable[[object], None], failed: Failed) -> None:
        words = self.tr("Made “{0}” private") if is_on else self.tr("Let assistants read “{0}”")
        name = one_line(self._wing, 40)
        if is_on:
            hiding = Hiding(self._context, self, self.tr("“{0}”").format(name), words.format(name))
            hiding.wings([self._wing], done, failed, self._switch_back)
        else:
            self._context.edit(partial(self._set_private, False), words.format(name), done, failed)

    def _switch_back(self) -> None:
        self.is_saving = False
        self.show_state(False)


class PrivacyTab(LiveTab[WingsAndFolders]):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._permissions = self.palace.assistants.permissions
        self.wings: dict[str, SettingSwitch] = {}
        self.remove_buttons: dict[Path, Button] = {}
        self._wing_lines, self._folder_lines = column(spacing=10), column(spacing=6)
        no_wings = self.tr("Your wings will be listed here once you have imported something.")
        self._no_wings = Label(no_wings, "note", wrap=True)
        self._no_folders = Label(self.tr("None yet, so assistants cannot import any file."), "note", wrap=True)
        private = self.tr(
            "Assistants cannot search, read or count a private wing, or learn that it exists. This cannot take back "
            "what they have already read, or stop one that may open any file on your computer."
        )
        allowed = self.tr("Assistants may ask Palazzo to import files from these folders, and from no others.")
        add = row(Button(self.tr("Allow a folder…"), self._choose, icon="plus"), STRETCH)
        wings = card(_heading(self.tr("Private wings"), private), self._no_wings, self._wing_lines, spacing=12)
        heading = _heading(self.tr("Folders they may import from"), allowed)
        folders = card(heading, self._no_folders, self._folder_lines, add, spacing=12)
        self.masking = MaskingSwitch(context)
        self.setLayout(column(self.masking, wings, folders, spacing=14))
        self._no_wings.hide()
        self._no_folders.hide()
        context.palace_changed.connect(self.load)

    def read(self) -> WingsAndFolders:
        return self.context.palace.wings.list(), self._permissions.import_folders()

    def present(self, found: WingsAndFolders) -> None:
        wings, folders = found
        self._present_wings(wings)
        self._no_wings.setVisible(not wings)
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

    def _present_wings(self, wings: list[Wing]) -> None:
        names = [wing.name for wing in wings]
        for gone in self.wings.keys() - set(names):
            option = self.wings.pop(gone)
            self._wing_lines.removeWidget(option)
            option.deleteLater()
        for place, wing in enumerate(wings):
            if wing.name not in self.wings:
                name = self.tr("Keep {0} private").format(wing.name)
                option = WingOption(self.context, wing.name, name)
                option.settled.connect(self.context.palace_changed)
                self._wing_lines.insertWidget(place, self.wings.setdefault(wing.name, option))
            seen = self.tr("Private") if wing.private else self.tr("Assistants can see it")
            rooms = counted(wing.rooms, self.tr("conversation"), self.tr("conversations"))
            self.wings[wing.name].detail.setText(f"{seen}  ·  {rooms}")
            self.wings[wing.name].show_state(wing.private)

    def _forbid(self, folder: Path) -> None:
        self.context.jobs.run(partial(self._permissions.forbid_folder, folder), lambda _: self.load(), owner=self)

    def _choose(self) -> None:
        if chosen := QFileDialog.getExistingDirectory(self, self.tr("Choose a folder that assistants may import from")):
            self.allow(Path(chosen))


def _heading(title: str, explanation: str) -> QVBoxLayout:
    return column(Label(title, "strong"), Label(explanation, "muted", wrap=True), spacing=2)
