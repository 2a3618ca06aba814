"""The section for the shortcut that opens quick search over any program."""

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication, QKeySequenceEdit, QLineEdit

from palazzo.api.connections import quick_search_command
from palazzo.base.settings import UserSettings
from palazzo_app.components.page import SettingsSection
from palazzo_app.controllers.context import Context
from palazzo_app.controllers.global_shortcut import shortcut
from palazzo_app.controllers.tray import TrayPreferences
from palazzo_app.widgets.basic import STRETCH, Button, Label, named, row
from palazzo_app.widgets.formatting import key_text
from palazzo_app.widgets.notices import read_aloud

SUGGESTED = "Ctrl+Shift+Space"


class ShortcutSection(SettingsSection):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._saving = context.jobs.lane(self)
        name = self.tr("Shortcut for quick search")
        self.keys = named(QKeySequenceEdit(maximumSequenceLength=1), name)
        if typed := self.keys.findChild(QLineEdit):
            named(typed, name).setPlaceholderText(self.tr("Click, then press keys"))
        self.suggest = Button(self.tr("Use {0}").format(key_text(SUGGESTED)), lambda: self._change(SUGGESTED))
        self.remove = Button(self.tr("Remove"), lambda: self._change(""))
        self.copy_command = Button(self.tr("Copy the command"), self._copy_command, icon="copy")
        self.problem = Label(look="danger", wrap=True)
        self.problem.hide()
        self.keys.editingFinished.connect(self._on_keys)
        about = self.tr("It opens quick search over any program, while Palazzo is running.")
        controls = row(self.keys, self.suggest, self.remove, STRETCH)
        if not shortcut.is_supported():
            about = self.tr(
                "This desktop sets such shortcuts itself. In its keyboard settings, add a custom shortcut, and paste "
                "Palazzo’s command there."
            )
            controls.insertWidget(0, self.copy_command)
        self.lay_out(name, about, controls, self.problem)
        self.load()

    def load(self) -> None:
        held, can_hold = self.context.shortcut.keys, shortcut.is_supported()
        self.keys.setKeySequence(QKeySequence(held))
        self.keys.setVisible(can_hold)
        self.suggest.setVisible(can_hold and not held)
        self.remove.setVisible(bool(held))

    def _on_keys(self) -> None:
        typed = self.keys.keySequence().toString()
        if typed and typed != self.context.shortcut.keys:
            self._change(typed)
        elif not typed:
            self.load()

    def _change(self, keys: str) -> None:
        problem = self.context.shortcut.change(keys)
        self.problem.show_text(problem)
        if problem:
            read_aloud(self, problem)
        else:
            self._saving.run(lambda: UserSettings().update(TrayPreferences, shortcut=keys))
        self.load()

    def _copy_command(self) -> None:
        QApplication.clipboard().setText(quick_search_command(self.context.palace.folder))
        self.context.announced.emit(self.tr("Copied the command"))
