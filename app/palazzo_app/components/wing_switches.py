"""A switch for each wing, which makes it private."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from palazzo.api.wings import Wing
from palazzo.base.text import counted
from palazzo_app.components.editing.hiding import Hiding
from palazzo_app.components.setting_switch import SettingSwitch
from palazzo_app.controllers.context import Context
from palazzo_app.controllers.jobs import Failed
from palazzo_app.widgets.basic import Label, column
from palazzo_app.widgets.formatting import wing_name
from palazzo_app.widgets.link_list import dotted


class WingOption(SettingSwitch):
    """The switch that makes one wing private. Each change can be undone."""

    def __init__(self, context: Context, wing: str, name: str) -> None:
        self._set_private = partial(context.palace.wings.set_private, [wing])
        super().__init__(context.jobs, wing_name(wing), name, self._set_private, self.tr("Private"))
        self._context, self._wing = context, wing

    def write(self, is_on: bool, done: Callable[[object], None], failed: Failed) -> None:
        words = self.tr("Made “{0}” private") if is_on else self.tr("Let assistants read “{0}”")
        name = wing_name(self._wing, 40)
        if is_on:
            hiding = Hiding(self._context, self, self.tr("“{0}”").format(name), words.format(name))
            hiding.wings([self._wing], done, failed, self._switch_back)
        else:
            self._context.edit(partial(self._set_private, False), words.format(name), done, failed)

    def _switch_back(self) -> None:
        self.is_saving = False
        self.show_state(False)


class WingSwitches(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self.options: dict[str, SettingSwitch] = {}
        self._none = Label(
            self.tr("Your wings will be listed here once you have imported something."), "note", wrap=True
        )
        self._lines = column(self._none, spacing=10)
        self.setLayout(self._lines)
        self._none.hide()

    def present(self, wings: list[Wing]) -> None:
        self._none.setVisible(not wings)
        names = [wing.name for wing in wings]
        for gone in self.options.keys() - set(names):
            option = self.options.pop(gone)
            self._lines.removeWidget(option)
            option.deleteLater()
        for place, wing in enumerate(wings):
            if wing.name not in self.options:
                name = self.tr("Keep {0} private").format(wing.name)
                option = WingOption(self._context, wing.name, name)
                option.settled.connect(self._context.palace_changed)
                self._lines.insertWidget(place, self.options.setdefault(wing.name, option))
            seen = self.tr("Hidden from assistants") if wing.private else ""
            rooms = counted(wing.rooms, self.tr("conversation"), self.tr("conversations"))
            self.options[wing.name].detail.setText(dotted(rooms, seen))
            self.options[wing.name].show_state(wing.private)
