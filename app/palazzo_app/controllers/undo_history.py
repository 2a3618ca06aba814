"""Runs the window's edits in the order asked, and undoes those made since it opened."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QObject, Signal

from palazzo.api.history import Change, WouldExpose
from palazzo.api.palace import Palace
from palazzo_app.controllers.jobs import Done, Failed, JobRunner, T
from palazzo_app.widgets.basic import Action


@dataclass(frozen=True, slots=True)
class _Edit:
    summary: str
    # Off the GUI thread. It is told whether private rooms may be shown to assistants, and may raise `WouldExpose`.
    revert: Callable[[bool], object]


class UndoHistory(QObject):
    changed = Signal()  # Something was written.
    offered = Signal(str)  # What was done, and can be undone.
    announced = Signal(str)
    consent_needed = Signal(str)  # Undoing this would show private rooms to assistants.

    def __init__(self, palace: Palace, jobs: JobRunner) -> None:
        super().__init__(jobs)
        self._palace, self._jobs = palace, jobs
        self._edits: list[_Edit] = []
        self._waiting: list[Action] = []

    def run(
        self,
        work: Callable[[], Change],
        summary: str,
        done: Done[Change] = None,
        failed: Failed | None = None,
        exposing: Action | None = None,
    ) -> None:
        """Runs an edit off the GUI thread and offers Undo. `exposing` is called if it needs the user's consent."""

        def record(change: Change) -> None:
            if step := change.step_id:
                self._remember(_Edit(summary, lambda expose: self._palace.history.undo(step, expose=expose)))
                self.changed.emit()
            if done:
                done(change)

        self._enqueue(lambda: self._write(work, record, failed, exposing))

    def offer(self, summary: str, revert: Action) -> None:
        """Offers Undo for a change outside the palace's history. `revert` runs off the GUI thread."""
        self._remember(_Edit(summary, lambda _: revert()))

    def undo(self, *, expose: bool = False) -> None:
        self._enqueue(lambda: self._undo_latest(expose))

    def clear(self) -> None:
        """Forgets the edits, which may name what an erasure or a restore has removed."""
        self._edits.clear()

    def _remember(self, edit: _Edit) -> None:
        self._edits.append(edit)
        self.offered.emit(edit.summary)

    def _undo_latest(self, expose: bool) -> None:
        if not self._edits:
            self.announced.emit(self.tr("There is nothing to undo"))
            self._next()
            return
        latest = self._edits.pop()

        def ask() -> None:
            self._edits.append(latest)
            self.consent_needed.emit(latest.summary)

        def report(outcome: object) -> None:
            self.changed.emit()
            if isinstance(outcome, Change) and outcome.rooms_left:
                self.announced.emit(self.tr("Undone, except for conversations that have been changed since"))
            else:
                self.announced.emit(self.tr("Undone: {0}").format(latest.summary))

        self._write(lambda: latest.revert(expose), report, None, ask)

    def _enqueue(self, start: Action) -> None:
        self._waiting.append(start)
        if len(self._waiting) == 1:
            start()

    def _next(self) -> None:
        del self._waiting[0]
        if self._waiting:
            self._waiting[0]()

    def _write(
        self, work: Callable[[], T], done: Callable[[T], object], failed: Failed | None, exposing: Action | None
    ) -> None:
        def attempt() -> Action:
            try:
                return partial(done, work())
            except WouldExpose:
                if exposing is None:
                    raise
                return exposing

        def answer(report: Action) -> None:
            try:
                report()
            finally:
                self._next()

        self._jobs.run(attempt, answer, lambda reason: answer(partial(failed or self._jobs.failed.emit, reason)))
