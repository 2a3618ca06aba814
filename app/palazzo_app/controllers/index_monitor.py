"""Polls the palace for the index's state and for changes. The polling also keeps the service alive."""

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from palazzo.api.index import IndexStatus, Model, default_model
from palazzo.api.palace import Palace, Revision
from palazzo_app.controllers.jobs import JobRunner
from palazzo_app.widgets.basic import Action

ADVICE_GROWTH = 1.25
BUSY_MILLISECONDS = 700
IDLE_MILLISECONDS = 2000


def model_megabytes(status: IndexStatus | None) -> int:
    return round(((status and status.download_bytes) or default_model().size) / 1e6)


class IndexMonitor(QObject):
    changed = Signal(IndexStatus)
    contents_changed = Signal()
    recommendation_changed = Signal(object)

    def __init__(self, palace: Palace, jobs: JobRunner) -> None:
        super().__init__(jobs)
        self.status: IndexStatus | None = None
        self.user_was_told = False  # About the model's download. Nothing is fetched before that.
        self.recommended: Model | None = None
        self._palace = palace
        self._jobs = jobs
        self._lane = jobs.lane(self)
        self._advising = jobs.lane(self)
        self._revision = palace.revision()
        self._advised_at = self._revision.newest_drawer
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.refresh)

    def start(self) -> None:
        self._jobs.run(self._palace.index.wake)
        self._jobs.run(lambda: self._palace.watching.resume())
        self.refresh()
        self._advise(self._revision.newest_drawer)

    def stop(self) -> None:
        self._timer.stop()
        self._lane.cancel()

    def refresh(self) -> None:
        self._lane.run(self._read, self._update, self._update_as_failed)

    def fetch_model_if_told(self) -> None:
        if self.user_was_told and not self._palace.index.has_model():
            self._run(self._palace.index.fetch_model)

    def toggle(self) -> None:
        """Does what the index's one button offers in this state: download, retry, switch, cancel, pause or resume."""
        state = self.status and self.status.state
        if self.status and self.status.needs_full_edition:
            self._run(lambda: self._palace.models.use_stand_in())
        elif state in ("needs_model", "failed"):
            self._run(self._palace.index.fetch_model)
        elif self.status and self.status.waits_for_power:
            self._run(partial(self._palace.index.set_on_battery, True))
        elif state == "downloading":
            self.user_was_told = False  # Or the next import would start it again.
            self._run(lambda: self._palace.models.cancel_chosen())
        else:
            self._run(lambda: self._palace.index.set_paused(state != "paused"))

    def answer_recommendation(self, is_accepted: bool) -> None:
        model, library = self.recommended, self._palace.models
        self._advising.cancel()
        self._set_recommended(None)
        self._run(partial(library.use, model) if model and is_accepted else library.decline_recommendation)

    def use_model(self, model: Model) -> None:
        self._run(partial(self._palace.models.use, model))

    def _run(self, work: Action) -> None:
        self._jobs.run(work, lambda _: self.refresh())

    def _advise(self, newest_drawer: int) -> None:
        self._advised_at = newest_drawer
        # A palace that cannot be read is reported by the status.
        self._advising.run(lambda: self._palace.models.recommended(), self._set_recommended, lambda _: None)

    def _set_recommended(self, model: Model | None) -> None:
        if model != self.recommended:
            self.recommended = model
            self.recommendation_changed.emit(model)

    def _read(self) -> tuple[IndexStatus, Revision]:
        status = self._palace.index.status()
        if status.state == "waiting" and self.status == status:
            self._palace.index.start_service()  # It says why if the service cannot run.
        return status, self._palace.revision()

    def _update(self, seen: tuple[IndexStatus, Revision]) -> None:
        status, revision = seen
        self._timer.start(BUSY_MILLISECONDS if status.state in ("downloading", "indexing") else IDLE_MILLISECONDS)
        # The advice is costly beside an import, and a few more drawers do not change it.
        has_grown = revision.newest_drawer > self._advised_at * ADVICE_GROWTH
        has_other_model = self.status and status.model != self.status.model
        if has_grown or has_other_model or not revision.has_only_grown(self._revision):
            self._advise(revision.newest_drawer)
        if status != self.status:
            self.status = status
            self.changed.emit(status)
        if revision != self._revision:
            self._revision = revision
            self.contents_changed.emit()

    def _update_as_failed(self, reason: str) -> None:
        self._update((IndexStatus(0, 0, "failed", reason), self._revision))
