"""The Settings page. To add a section, write a `SettingsSection` and list it in `SECTIONS`."""

from palazzo.base.settings import Preferences, UserSettings
from palazzo_app.components.page import SectionsPage, SettingsSection
from palazzo_app.controllers.context import Context
from palazzo_app.pages.settings.about_me import AboutMeSection
from palazzo_app.pages.settings.language import LanguageSection
from palazzo_app.pages.settings.shortcut import ShortcutSection
from palazzo_app.pages.settings.tray import TraySection
from palazzo_app.widgets.basic import STRETCH, Label, row, tab_group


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


SECTIONS = (LanguageSection, AppearanceSection, AboutMeSection, TraySection, ShortcutSection)


class SettingsPage(SectionsPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context, SECTIONS)
        self.lay_out(Label(self.tr("Settings"), "title"))
