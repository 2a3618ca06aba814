"""The section to use before removing Palazzo."""

from PySide6.QtWidgets import QMessageBox

from palazzo_app.components.page import SettingsSection
from palazzo_app.controllers.context import Context
from palazzo_app.widgets.basic import STRETCH, Button, Label, message_box, row
from palazzo_app.widgets.messages import translated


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
