"""The section that sets how often automatic backups are made, and where."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFileDialog, QLineEdit

from palazzo.api.backups import KEEP_MONTHS, KEEP_NEWEST, BackupPlan, Every
from palazzo.base.text import showable
from palazzo_app.components.dialogs import unless_synced
from palazzo_app.components.page import SettingsSection
from palazzo_app.controllers.context import Context
from palazzo_app.widgets.basic import STRETCH, Button, Label, row, tab_group
from palazzo_app.widgets.messages import translated


class PlanSection(SettingsSection):
    backed_up = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._backups = context.palace.backups
        self._saving, self._loading = context.jobs.lane(self), context.jobs.lane(self)
        titles: dict[Every, str] = {"day": self.tr("Daily"), "week": self.tr("Weekly"), "never": self.tr("Off")}
        self.buttons = tab_group(self, titles, self._choose_period)
        self.folder = QLineEdit(readOnly=True)
        self.folder.setAccessibleName(self.tr("The folder for automatic backups"))
        self.usual_button = Button(self.tr("Use the usual one"), partial(self._save_folder, None))
        advice = self.tr("Choose a folder on another drive, and your backups are safe even if this drive fails.")
        self.advice = Label(advice, "small", wrap=True)
        self.problem = Label(look="danger", wrap=True)
        self.usual_button.hide()
        self.problem.hide()
        self.lay_out(
            self.tr("Automatic backups"),
            self.tr(
                "Made while Palazzo runs, if anything has changed. The newest {0} are kept, and one from each of "
                "the last {1} months."
            ).format(KEEP_NEWEST, KEEP_MONTHS),
            row(*self.buttons.values(), STRETCH, spacing=4),
            row(self.folder, Button(self.tr("Change folder…"), self._choose_folder), self.usual_button),
            self.advice,
            self.problem,
        )

    def load(self) -> None:
        self._loading.run(lambda: (self._backups.plan(), self._backups.usual_folder()), lambda seen: self._show(*seen))

    def use_folder(self, folder: Path) -> None:
        unless_synced(self, folder, partial(self._save_folder, folder), is_encrypted=self.context.palace.is_encrypted)

    def _show(self, plan: BackupPlan, usual: Path) -> None:
        self.buttons[plan.every].setChecked(True)
        self.folder.setText(showable(plan.folder or str(usual)))
        self.usual_button.setVisible(bool(plan.folder))
        self.advice.setVisible(not plan.folder)
        problem = translated(plan.problem)
        self.problem.show_text(problem and self.tr("The last automatic backup failed. {0}").format(problem))

    def _choose_period(self, every: Every) -> None:
        self._loading.cancel()
        self._saving.run(lambda: self._backups.set_period(every), lambda _: self.load())

    def _choose_folder(self) -> None:
        if chosen := QFileDialog.getExistingDirectory(self, self.tr("Choose a folder for backups"), self.folder.text()):
            self.use_folder(Path(chosen))

    def _save_folder(self, folder: Path | None) -> None:
        def back_up_now(_: None) -> None:
            self.load()
            jobs.run(lambda: self._backups.create_if_due(0), lambda _: self.backed_up.emit(), lambda _: self.load())

        jobs = self.context.jobs
        jobs.run(lambda: self._backups.set_folder(folder), back_up_now, owner=self)
