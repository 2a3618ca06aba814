"""Which wings are private, kept at hand so that a menu or a heading can say so without waiting for the palace."""

from PySide6.QtCore import QObject, Signal

from palazzo.api.palace import Palace
from palazzo_app.controllers.jobs import JobRunner


class PrivateWings(QObject):
    changed = Signal()

    def __init__(self, palace: Palace, jobs: JobRunner) -> None:
        super().__init__(jobs)
        self._palace, self._lane = palace, jobs.lane(self)
        self.names: set[str] = set()

    def refresh(self) -> None:
        # Whatever else reads the palace reports a failure.
        self._lane.run(lambda: self._palace.wings.private_names(), self._keep, lambda _: None)

    def _keep(self, names: set[str]) -> None:
        if names != self.names:
            self.names = names
            self.changed.emit()
