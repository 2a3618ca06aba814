"""A card whose buttons start work that takes a while."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import Signal

from palazzo_app.components.settings_section import SettingsSection
from palazzo_app.controllers.context import Context
from palazzo_app.widgets.basic import Button, Label, ProgressBar
from palazzo_app.widgets.notices import read_aloud

T = TypeVar("T")


class WorkingSection(SettingsSection):
    busy = Signal(bool)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.note = Label(wrap=True)
        self.progress = ProgressBar(self.tr("Working"))
        self.progress.show_fraction(0, 0)
        self.note.hide()
        self.progress.hide()

    def say(self, words: str) -> None:
        self.note.show_text(words)
        read_aloud(self, words)

    def work(self, words: str, work: Callable[[], T], done: Callable[[T], object]) -> None:
        def succeed(result: T) -> None:
            self._set_busy(False)
            done(result)

        def fail(reason: str) -> None:
            self._set_busy(False)
            self.say("")
            self.context.jobs.failed.emit(reason)

        self.say(words)
        self._set_busy(True)
        self.context.jobs.run(work, succeed, fail, owner=self)

    def _set_busy(self, is_busy: bool) -> None:
        self.progress.setVisible(is_busy)
        for button in self.findChildren(Button):
            button.setEnabled(not is_busy)
        self.busy.emit(is_busy)
