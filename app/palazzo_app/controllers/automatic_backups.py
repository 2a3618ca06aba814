"""Scheduled backups for someone who only opens the window: without a model, no service runs."""

from PySide6.QtCore import QObject, QTimer

from palazzo_app.controllers.context import Context
from palazzo_app.widgets.messages import translated

FIRST_MILLISECONDS = 5000
POLL_MILLISECONDS = 60_000


class AutomaticBackups(QObject):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context = context
        self._lane = context.jobs.lane(self)
        self._reported = ""
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.look)
        context.started.connect(lambda: self._timer.start(FIRST_MILLISECONDS))

    def look(self) -> None:
        if self._context.imports.is_running:
            self._timer.start(POLL_MILLISECONDS)
        else:
            self._lane.run(self._back_up, self._report, self._report)

    def _back_up(self) -> str:
        """Makes a backup if one is due. Returns the latest problem, met here or in the service."""
        backups = self._context.palace.backups
        backups.create_if_due(settle_seconds=0)
        return translated(backups.plan().problem)

    def _report(self, problem: str) -> None:
        self._timer.start(POLL_MILLISECONDS)
        if problem and problem != self._reported:
            self._context.jobs.failed.emit(self.tr("The automatic backup failed. {0}").format(problem))
        self._reported = problem
