"""The Settings page. To add a section, write a `SettingsSection` and list it in `SECTIONS`."""

from palazzo_app.components.page import Page
from palazzo_app.controllers.context import Context
from palazzo_app.pages.settings.about_me import AboutMeSection
from palazzo_app.pages.settings.appearance import AppearanceSection
from palazzo_app.pages.settings.language import LanguageSection
from palazzo_app.pages.settings.location import PlaceSection
from palazzo_app.pages.settings.tray import TraySection
from palazzo_app.pages.settings.uninstall import LeavingSection
from palazzo_app.pages.settings.vector_store import VectorStoreSection
from palazzo_app.widgets.basic import STRETCH, Label, centred, column, scrolling

SECTIONS = (
    AppearanceSection,
    LanguageSection,
    AboutMeSection,
    TraySection,
    PlaceSection,
    VectorStoreSection,
    LeavingSection,
)


class SettingsPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.sections = [section(context) for section in SECTIONS]
        content = column(Label(self.tr("Settings"), "title"), 2, *self.sections, STRETCH, spacing=14)
        self.setLayout(column(scrolling(centred(content))))

    def enter(self) -> None:
        super().enter()
        for section in self.sections:
            section.load()

    def save(self) -> None:
        for section in self.sections:
            section.save()
