"""Runs the window's edits in the order asked, and undoes and redoes those made since it opened."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from palazzo.api.history import Change, WouldExpose
from palazzo.api.palace import Palace
from palazzo_app.controllers.jobs import Done, Failed, JobRunner, T
from palazzo_app.widgets.basic import Action


@dataclass(frozen=True, slots=True)
class _Edit:
    """Its functions run off the GUI thread."""

    summary: str
    apply: Action
    outcome: Change | Action  # The step that it made, or how to revert a change outside the palace's history.


class UndoHistory(QObject):
    changed = Signal()  # Something was written.
    offered = Signal(str)  # What was done, and can be undone.
    announced = Signal(str)
    consent_needed = Signal(str)  # Undoing this would show private rooms to assistants.
    available_changed = Signal()  # What can be undone or redone is different.

    def __init__(self, palace: Palace, jobs: JobRunner) -> None:
        super().__init__(jobs)
        self._palace, self._jobs = palace, jobs
        self._edits: list[_Edit] = []
        self._undone: list[_Edit] = []
        self._waiting: list[Action] = []

    @property
    def undoable(self) -> str:
        """The summary of what Undo would take back, or an empty string."""
        return self._edits[-1].summary if self._edits else ""

    @property
    def redoable(self) -> str:
        return self._undone[-1].summary if self._undone else ""

    def run(
        self,
        work: Callable[[], Change],
        summary: str,
        done: Done[Change] = None,
        failed: Failed | None = None,
        exposing: Action | None = None,
    ) -> None:
        """Runs an edit off the GUI thread and offers Undo. `exposing` is called if it needs the user's consent.

        Redo calls `work` again, so it must not read a widget.
        """

        def record(change: Change) -> None:
            if change.step_id:
                self._undone.clear()
                self._remember(_Edit(summary, work, change))
                self.changed.emit()
            if done:
                done(change)

        self._enqueue(lambda: self._write(work, record, failed, exposing))

    def offer(self, summary: str, revert: Action, apply: Action) -> None:
        """Offers Undo for a change outside the palace's history. Both functions run off the GUI thread."""
        self._undone.clear()
        self._remember(_Edit(summary, apply, revert))

    def undo(self, *, expose: bool = False) -> None:
        self._enqueue(lambda: self._undo_latest(expose))

    def redo(self) -> None:
        self._enqueue(self._redo_latest)

    def clear(self) -> None:
        """Forgets the edits, which may name what an erasure or a restore has removed."""
        self._edits.clear()
        self._undone.clear()
        self.available_changed.emit()

    def _remember(self, edit: _Edit) -> None:
        self._edits.append(edit)
        self.offered.emit(edit.summary)
        self.available_changed.emit()

    def _undo_latest(self, expose: bool) -> None:
        if not self._edits:
            self.announced.emit(self.tr("There is nothing to undo"))
            self._next()
            return
        latest = self._edits.pop()

        def revert() -> object:
            if isinstance(latest.outcome, Change):
                return self._palace.history.undo(latest.outcome.step_id, expose=expose)
            return latest.outcome()

        def ask() -> None:
            self._edits.append(latest)
            self.consent_needed.emit(latest.summary)

        def report(outcome: object) -> None:
            self.changed.emit()
            if isinstance(outcome, Change) and outcome.rooms_left:
                self._undone.clear()  # Doing it again would overwrite those later changes.
                self.announced.emit(self.tr("Undone, except for conversations that have been changed since"))
            else:
                self._undone.append(latest)
                self.announced.emit(self.tr("Undone: {0}").format(latest.summary))

        self._write(revert, report, None, ask)

    def _redo_latest(self) -> None:
        if not self._undone:
            self.announced.emit(self.tr("There is nothing to redo"))
            self._next()
            return
        latest = self._undone.pop()

        def record(change: object) -> None:
            first = latest.outcome
            if not (isinstance(first, Change) and isinstance(change, Change)):
                self._remember(latest)
            elif change.step_id:
                if (change.room_id, change.drawer_ids) != (first.room_id, first.drawer_ids):
                    self._undone.clear()  # It made its note or fact anew, and later edits name the old one.
                self._remember(replace(latest, outcome=change))
            self.changed.emit()

        self._write(latest.apply, record, None, None)

    def _enqueue(self, start: Action) -> None:
        self._waiting.append(start)
        if len(self._waiting) == 1:
            start()

    def _next(self) -> None:
        del self._waiting[0]
        self.available_changed.emit()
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
