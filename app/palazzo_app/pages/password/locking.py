"""The section that says when the palace locks by itself, and whether the keyring may unlock it."""

from palazzo.api import encryption
from palazzo.api.encryption import LockSettings
from palazzo.base.settings import UserSettings
from palazzo_app.components.page import SettingsSection
from palazzo_app.components.setting_switch import SettingSwitch
from palazzo_app.controllers.context import Context
from palazzo_app.widgets.basic import Label, column, row
from palazzo_app.widgets.inputs import DropDown


class LockingSection(SettingsSection):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._folder, self._saving = context.palace.folder, context.jobs.lane(self)
        self.idle = DropDown(idle_title := self.tr("Lock when it is not used"))
        for minutes in (5, 15, 30):
            self.idle.addItem(self.tr("After {0} minutes").format(minutes), minutes)
        self.idle.addItem(self.tr("After an hour"), 60)
        self.idle.addItem(self.tr("After {0} hours").format(4), 240)
        self.idle.addItem(self.tr("Never"), 0)
        self.idle.activated.connect(self._save_idle)
        with_screen, keyring = self.tr("Lock when the screen locks"), self.tr("Remember it on this computer")
        self.with_screen = SettingSwitch(
            context.jobs, with_screen, with_screen, lambda on: UserSettings().update(LockSettings, with_screen=on)
        )
        self.with_screen.detail.setText(self.tr("If your system tells Palazzo. An import or backup finishes first."))
        self.keyring = SettingSwitch(context.jobs, keyring, keyring, self._save_keyring)
        self.keyring.detail.setText(
            self.tr("Palazzo then starts unlocked, and unlocks with one click, for anyone who is logged in as you.")
        )
        by_whom = Label(self.tr("Use by an assistant counts too."), "small", wrap=True)
        idle_words = column(Label(idle_title, wrap=True), by_whom, spacing=0)
        about = self.tr(
            "Assistants are told that it is locked. What is saved or found automatically catches up when you unlock."
        )
        self.lay_out(
            self.tr("Locking"), about, row(idle_words, self.idle, grow=idle_words), self.with_screen, self.keyring
        )

    def load(self) -> None:
        def show(seen: tuple[LockSettings, bool]) -> None:
            settings, is_remembered = seen
            self.idle.setCurrentIndex(self.idle.findData(round(settings.idle_minutes)))
            self.with_screen.show_state(settings.with_screen)
            self.keyring.show_state(is_remembered)

        self.context.jobs.run(
            lambda: (UserSettings().read(LockSettings), encryption.is_remembered(self._folder)), show, owner=self
        )

    def _save_idle(self) -> None:
        minutes = self.idle.currentData()
        self._saving.run(lambda: UserSettings().update(LockSettings, idle_minutes=minutes))

    def _save_keyring(self, on: bool) -> None:
        (encryption.remember if on else encryption.forget)(self._folder)
