"""The section for the tray, starting at login, and notifications."""

from PySide6.QtWidgets import QHBoxLayout

from palazzo.api.assistants import HookSettings
from palazzo.api.connections import starts_at_login
from palazzo.base.settings import UserSettings
from palazzo_app.components.page import SettingsSection
from palazzo_app.controllers import tray
from palazzo_app.controllers.context import Context
from palazzo_app.controllers.tray import TrayPreferences
from palazzo_app.widgets.basic import Label, row
from palazzo_app.widgets.inputs import Switch


class TraySection(SettingsSection):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._saving_close = context.jobs.lane(self)
        self._saving_notify = context.jobs.lane(self)
        self.at_login = Switch(self.tr("Start Palazzo when I log in, with its window closed"))
        self.close_to_tray = Switch(self.tr("Keep running when I close the window"))
        self.notify = Switch(self.tr("Notify me when an assistant’s conversation is saved"))
        self.note = Label(look="note", wrap=True)
        self.at_login.clicked.connect(context.set_start_at_login)
        self.close_to_tray.clicked.connect(self._set_close_to_tray)
        self.notify.clicked.connect(self._set_notify)
        context.login_changed.connect(self._read_login)
        about = self.tr("Palazzo’s icon, near the clock, keeps quick search at hand while the window is closed.")
        switches = map(_labelled, (self.at_login, self.close_to_tray, self.notify))
        self.lay_out(self.tr("In the background"), about, *switches, self.note)

    def load(self) -> None:
        has_tray = tray.has_tray()
        no_tray = self.tr(
            "This desktop shows no icons near the clock, so Palazzo starts with its window, and closing it quits."
        )
        self.note.show_text("" if has_tray else no_tray)
        self._read_login()
        jobs, settings = self.context.jobs, self.context.palace.settings
        jobs.run(lambda: UserSettings().read(TrayPreferences).close_to_tray, self.close_to_tray.setChecked, owner=self)
        jobs.run(lambda: settings.read(HookSettings).desktop_toast, self.notify.setChecked, owner=self)

    def _set_notify(self, on: bool) -> None:
        self._saving_notify.run(lambda: self.context.palace.assistants.change_hook_settings(desktop_toast=on))

    def _read_login(self) -> None:
        self.at_login.setChecked(starts_at_login())

    def _set_close_to_tray(self, on: bool) -> None:
        self._saving_close.run(lambda: UserSettings().update(TrayPreferences, close_to_tray=on, explained=True))


def _labelled(switch: Switch) -> QHBoxLayout:
    label = Label(switch.accessibleName(), wrap=True)
    return row(label, switch, grow=label)
