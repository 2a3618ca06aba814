from palazzo.base.settings import Preferences, UserSettings
from palazzo_app.components.settings_section import SettingsSection
from palazzo_app.controllers.context import Context
from palazzo_app.widgets.basic import STRETCH, row, tab_group


class AppearanceSection(SettingsSection):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._saving = context.jobs.lane(self)
        titles = {"system": self.tr("System"), "light": self.tr("Light"), "dark": self.tr("Dark")}
        self.buttons = tab_group(self, titles, self._choose)
        self.buttons[context.theme.appearance].setChecked(True)
        explanation = self.tr("Follow your computer’s setting, or always be light or dark.")
        self.lay_out(self.tr("Appearance"), explanation, row(*self.buttons.values(), STRETCH, spacing=4))

    def _choose(self, appearance: str) -> None:
        self.context.theme.set_appearance(appearance)
        self._saving.run(lambda: UserSettings().update(Preferences, appearance=appearance))
