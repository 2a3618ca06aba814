"""Tidying from the window: writes in the order asked, and Undo for what was done since the window opened."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QObject, Signal

from palazzo.api.history import Change, WouldExpose
from palazzo.api.palace import Palace
from palazzo_app.controllers.jobs import Failed, JobRunner, T


@dataclass(frozen=True, slots=True)
class _Done:
    words: str
    # Off the GUI thread. It is told whether private rooms may be shown to assistants, and may raise `WouldExpose`.
    take_back: Callable[[bool], object]


class UndoHistory(QObject):
    changed = Signal()  # Something was written.
    offered = Signal(str)  # What was done, and can be undone.
    announced = Signal(str)
    consent_needed = Signal(str)  # Undoing this would show private rooms to assistants.

    def __init__(self, palace: Palace, jobs: JobRunner) -> None:
        super().__init__(jobs)
        self._palace, self._jobs = palace, jobs
        self._done: list[_Done] = []
        self._waiting: list[Callable[[], object]] = []

    def take(
        self,
        work: Callable[[], Change],
        words: str,
        done: Callable[[Change], object] | None = None,
        failed: Failed | None = None,
        exposing: Callable[[], object] | None = None,
    ) -> None:
        """`exposing` is called instead of `failed` if the step needs the user's consent."""

        def note(change: Change) -> None:
            if step := change.step_id:
                self._remember(_Done(words, lambda expose: self._palace.history.undo(step, expose=expose)))
                self.changed.emit()
            if done:
                done(change)

        self._in_turn(lambda: self._write(work, note, failed, exposing))

    def offer(self, words: str, take_back: Callable[[], object]) -> None:
        """For a change that is no step of the palace's. `take_back` runs off the GUI thread."""
        self._remember(_Done(words, lambda _: take_back()))

    def undo(self, *, expose: bool = False) -> None:
        self._in_turn(lambda: self._undo_latest(expose))

    def clear(self) -> None:
        """After an erasure or a restore: what is remembered here may name what is gone."""
        self._done.clear()

    def _remember(self, done: _Done) -> None:
        self._done.append(done)
        self.offered.emit(done.words)

    def _undo_latest(self, expose: bool) -> None:
        if not self._done:
            self.announced.emit(self.tr("There is nothing to undo"))
            self._next()
            return
        latest = self._done.pop()

        def ask() -> None:
            self._done.append(latest)
            self.consent_needed.emit(latest.words)

        def report(outcome: object) -> None:
            self.changed.emit()
            if isinstance(outcome, Change) and outcome.rooms_left:
                self.announced.emit(self.tr("Undone, except for conversations that have been changed since"))
            else:
                self.announced.emit(self.tr("Undone: {0}").format(latest.words))

        self._write(lambda: latest.take_back(expose), report, None, ask)

    def _in_turn(self, start: Callable[[], object]) -> None:
        self._waiting.append(start)
        if len(self._waiting) == 1:
            start()

    def _next(self) -> None:
        del self._waiting[0]
        if self._waiting:
            self._waiting[0]()

    def _write(
        self,
        work: Callable[[], T],
        done: Callable[[T], object],
        failed: Failed | None,
        exposing: Callable[[], object] | None,
    ) -> None:
        def attempt() -> Callable[[], object]:
            try:
                return partial(done, work())
            except WouldExpose:
                if exposing is None:
                    raise
                return exposing

        def answer(report: Callable[[], object]) -> None:
            try:
                report()
            finally:
                self._next()

        self._jobs.run(attempt, answer, lambda reason: answer(partial(failed or self._jobs.failed.emit, reason)))
