"""The Advanced page of Settings."""

from functools import partial

from palazzo_app.components.page import SectionsPage, SettingsSection
from palazzo_app.components.setting_switch import SettingSwitch
from palazzo_app.controllers.context import Context
from palazzo_app.pages.advanced.location import LocationSection
from palazzo_app.pages.advanced.uninstall import UninstallSection
from palazzo_app.pages.advanced.vector_store import VectorStoreSection
from palazzo_app.widgets.basic import Button, Label, wrapping


class SearchSection(SettingsSection):
    """Leads to the pages of the search model and of the order of results."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.buttons = {
            key: Button(title, partial(context.page_requested.emit, key))
            for key, title in (("models", self.tr("Search model…")), ("reranking", self.tr("Result order…")))
        }
        title = self.tr("Prepare large imports on battery too")
        self.on_battery = SettingSwitch(context.jobs, title, title, context.palace.index.set_on_battery)
        self.on_battery.detail.setText(self.tr("Off, search by meaning waits until the computer is plugged in."))
        about = self.tr("Choose a model that reads more languages, or have a second one improve the order of results.")
        self.lay_out(self.tr("Search by meaning"), about, wrapping(*self.buttons.values()), self.on_battery)

    def load(self) -> None:
        self.context.jobs.run(self.context.palace.index.runs_on_battery, self.on_battery.show_state, owner=self)


class AdvancedPage(SectionsPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context, (SearchSection, LocationSection, VectorStoreSection, UninstallSection))
        note = Label(self.tr("Palazzo works well without changing any of these."), "muted", wrap=True)
        self.lay_out(Label(self.tr("Advanced"), "title"), note)
