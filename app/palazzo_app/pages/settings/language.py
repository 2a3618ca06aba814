"""The section that chooses the window's language."""

from palazzo.base.settings import Preferences, UserSettings
from palazzo_app.components.page import SettingsSection
from palazzo_app.controllers.context import Context
from palazzo_app.widgets.basic import STRETCH, Label, row, tab_group
from palazzo_app.widgets.language import NAMES, chosen_language, language_for, language_in_use


class LanguageSection(SettingsSection):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._saving = context.jobs.lane(self)
        self.note = Label(look="note", wrap=True)
        self.note.hide()
        self.buttons = tab_group(self, {"system": self.tr("System")} | NAMES, self._choose)
        explanation = self.tr(
            "The Chinese translation was made by an AI model. Your conversations are never translated."
        )
        self.lay_out(self.tr("Language"), explanation, row(*self.buttons.values(), STRETCH, spacing=4), self.note)

    def load(self) -> None:
        self.buttons[chosen_language()].setChecked(True)

    def _choose(self, choice: str) -> None:
        self.note.hide()
        self._saving.run(
            lambda: UserSettings().update(Preferences, language=choice), lambda _: self._apply(choice), self._fail
        )

    def _apply(self, choice: str) -> None:
        if language_for(choice) == language_in_use():
            return
        if self.context.imports.is_running:  # Reopening would stop it.
            self.note.show_text(self.tr("An import is running, so the language changes when Palazzo next starts."))
        else:
            self.context.reopen_requested.emit("settings", "")

    def _fail(self, reason: str) -> None:
        self.load()
        self.context.jobs.failed.emit(reason)
