"""A labelled switch that saves its setting when it is clicked."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from palazzo_app.controllers.jobs import Failed, JobRunner
from palazzo_app.widgets.basic import ElidedLabel, Label, column, row
from palazzo_app.widgets.inputs import Switch


class SettingSwitch(QWidget):
    saved = Signal()
    settled = Signal()  # The attempt to save has ended, either way.

    def __init__(
        self, jobs: JobRunner, title: str, name: str, save: Callable[[bool], object], caption: str = ""
    ) -> None:
        """`name` is what a screen reader calls it, `save` runs off the GUI thread, and `caption` says what on means."""
        super().__init__()
        self._jobs, self._save = jobs, save
        self.is_saving = False
        self.switch = Switch(name)
        self.switch.clicked.connect(self._start_saving)
        self.detail = Label(look="small", wrap=True)
        labels = column(ElidedLabel(title), self.detail, spacing=0)
        control = row(Label(caption, "muted"), self.switch) if caption else self.switch
        self.setLayout(row(labels, control, spacing=16, grow=labels))

    def show_state(self, is_on: bool) -> None:
        if not self.is_saving:
            self.switch.setChecked(is_on)

    def _start_saving(self, *_: object) -> None:
        if self.is_saving:
            return
        self.is_saving, wanted = True, self.switch.isChecked()

        def done(_: object) -> None:
            self.is_saving = False
            if self.switch.isChecked() != wanted:
                self._start_saving()  # It was clicked again meanwhile.
            else:
                self.saved.emit()
                self.settled.emit()

        def failed(problem: str) -> None:
            self.is_saving = False
            self.switch.setChecked(not wanted)
            self._jobs.failed.emit(problem)
            self.settled.emit()

        self.write(wanted, done, failed)

    def write(self, is_on: bool, done: Callable[[object], None], failed: Failed) -> None:
        self._jobs.run(lambda: self._save(is_on), done, failed, owner=self)
