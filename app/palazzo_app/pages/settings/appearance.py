from functools import partial

from PySide6.QtWidgets import QButtonGroup

from palazzo.settings import Preferences, UserSettings
from palazzo_app.context import Context
from palazzo_app.pages.settings.section import SettingsSection
from palazzo_app.widgets import STRETCH, Button, row


class AppearanceSection(SettingsSection):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._saving = context.jobs.lane(self)
        self.buttons: dict[str, Button] = {}
        group = QButtonGroup(self)
        for key, title in (("system", self.tr("System")), ("light", self.tr("Light")), ("dark", self.tr("Dark"))):
            button = self.buttons[key] = Button(title, partial(self._choose, key), "tab")
            button.setCheckable(True)
            button.setChecked(key == context.theme.appearance)
            group.addButton(button)
        explanation = self.tr("Follow your computer’s setting, or always be light or dark.")
        self.lay_out(self.tr("Appearance"), explanation, row(*self.buttons.values(), STRETCH, spacing=4))

    def _choose(self, appearance: str) -> None:
        self.context.theme.set_appearance(appearance)
        self._saving.run(lambda: UserSettings().update(Preferences, appearance=appearance))
