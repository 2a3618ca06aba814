"""The Settings page. To add a section, write a `SettingsSection` and list it in `SECTIONS`."""

from PySide6.QtWidgets import QMessageBox

from palazzo.base.settings import Preferences, UserSettings
from palazzo_app.components.page import Page, SettingsSection
from palazzo_app.controllers.context import Context
from palazzo_app.pages.settings.about_me import AboutMeSection
from palazzo_app.pages.settings.language import LanguageSection
from palazzo_app.pages.settings.location import LocationSection
from palazzo_app.pages.settings.shortcut import ShortcutSection
from palazzo_app.pages.settings.tray import TraySection
from palazzo_app.pages.settings.vector_store import VectorStoreSection
from palazzo_app.widgets.basic import STRETCH, Button, Label, centred, column, message_box, row, scrolling, tab_group
from palazzo_app.widgets.messages import translated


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


class UninstallSection(SettingsSection):
    """Disconnects every assistant, because a Mac's Trash and a portable folder have no uninstaller to do it."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.button = Button(self.tr("Disconnect everything…"), self._ask)
        self.outcome = Label(look="note", wrap=True)
        self.outcome.hide()
        self.lay_out(
            self.tr("Before you remove Palazzo"),
            self.tr("Take Palazzo out of your assistants’ settings, and stop it starting at login. Your palace stays."),
            row(self.button, STRETCH),
            self.outcome,
        )

    def _ask(self) -> None:
        from palazzo.api.connections import disconnect_installation

        detail = self.tr("They lose their memory until you connect them again on the Assistants page.")
        self.question = box = message_box(self, self.tr("Disconnect every assistant?"), detail)
        box.addButton(QMessageBox.StandardButton.Cancel)
        agree = box.addButton(self.tr("Disconnect"), QMessageBox.ButtonRole.AcceptRole)
        agree.clicked.connect(lambda: self.context.jobs.run(disconnect_installation, self._report, owner=self))
        box.open()

    def _report(self, outcome: tuple[list[str], list[str]]) -> None:
        self.context.login_changed.emit()
        problems = "\n".join(map(translated, outcome[1]))
        self.outcome.show_text(problems or self.tr("Nothing else on this computer starts Palazzo now."))


SECTIONS = (
    AppearanceSection,
    LanguageSection,
    AboutMeSection,
    TraySection,
    ShortcutSection,
    LocationSection,
    VectorStoreSection,
    UninstallSection,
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
