"""The tab with a switch for each place that can be watched for new chats."""

from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from palazzo.api.watching import PLACES, Place
from palazzo.base.errors import PalaceError
from palazzo.base.text import counted
from palazzo_app.controllers.context import Context
from palazzo_app.widgets.basic import Label, card, column, row
from palazzo_app.widgets.inputs import Switch
from palazzo_app.widgets.messages import translated


class WatchingTab(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._watching = context.palace.watching
        self._jobs = context.jobs
        self._loading = context.jobs.lane(self)
        self._saving = {key: context.jobs.lane(self) for key in PLACES}
        self._unsaved: set[str] = set()
        self.switches: dict[str, Switch] = {}
        self.details: dict[str, Label] = {}
        lines = []
        for key, place in PLACES.items():
            switch = self.switches[key] = Switch(self.tr("Watch {0}").format(translated(place.name)))
            switch.clicked.connect(partial(self._save, key))
            detail = self.details[key] = Label(self._purpose(place), "muted", wrap=True)
            words = column(Label(translated(place.name), "strong"), detail, spacing=0)
            lines.append(row(words, switch, spacing=16))
            lines[-1].setStretchFactor(words, 1)
        promise = self.tr(
            "Palazzo can keep new conversations as they appear on this computer, even while this window is "
            "closed. It looks only in the places that you turn on, and never changes anything there."
        )
        self.setLayout(column(Label(promise, "muted", wrap=True), card(*lines, spacing=16), spacing=14))

    def showEvent(self, event: QShowEvent) -> None:
        self._load()
        super().showEvent(event)

    def _purpose(self, place: Place) -> str:
        if not place.transcripts:
            return self.tr("Exports that you download. Other files are left alone.")
        if place.key in ("claude-code", "gemini-cli"):
            return self.tr("Your sessions, which {0} deletes after 30 days.").format(place.name)
        return self.tr("Your conversations in {0}.").format(place.name)

    def _save(self, key: str, *_: object) -> None:
        is_on = self.switches[key].isChecked()
        self._unsaved.add(key)
        self._loading.cancel()

        def finish(problem: str | None) -> None:
            self._unsaved.discard(key)
            if problem:
                self._jobs.failed.emit(problem)
            self._load()

        self._saving[key].run(partial(self._watching.switch, key, is_on), finish, finish)

    def _load(self) -> None:
        self._loading.run(self._watching.findings, self._show)

    def _show(self, findings: dict[str, int | PalaceError]) -> None:
        for key in PLACES.keys() - self._unsaved:
            self.switches[key].setChecked(key in findings)
            self.details[key].setText(self._state(PLACES[key], findings.get(key)))

    def _state(self, place: Place, finding: int | PalaceError | None) -> str:
        if finding is None:
            return self._purpose(place)
        if isinstance(finding, PalaceError):
            return translated(finding.message)
        if not place.transcripts:
            return self.tr("Watching for exports. What is found appears under History.")
        if not finding:
            return self.tr("Watching. {0} has no conversations on this computer yet.").format(place.name)
        return self.tr("Watching {0}.").format(counted(finding, self.tr("file"), self.tr("files")))
