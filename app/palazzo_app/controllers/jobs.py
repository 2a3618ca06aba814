"""All slow work runs here, off the GUI thread, and is answered on it."""

import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal
from shiboken6 import isValid

from palazzo.base.errors import PalaceError
from palazzo.base.logs import describe_failure, log_failure
from palazzo_app.widgets.messages import translated

log = logging.getLogger(__name__)

T = TypeVar("T")
Done = Callable[[T], object] | None
Failed = Callable[[str], object]


@dataclass(slots=True)
class Job:
    work: Callable[[], Any]
    done: Done[Any]
    failed: Failed | None
    owner: QObject
    cancelled: bool = False

    def cancel(self) -> None:
        """Skips the job if it has not begun, and drops its answer."""
        self.cancelled = True


class JobRunner(QObject):
    """Runs jobs in threads. `work` must touch no widget. Answers for a deleted `owner` are dropped."""

    failed = Signal(str)  # In plain words, for jobs that have no handler of their own.
    failed_unexpectedly = Signal(str)  # Where it happened, with none of the user's text.
    _ended = Signal(object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._pools = [ThreadPoolExecutor(8, "job")]
        self._closed = False
        self._ended.connect(self._answer, Qt.ConnectionType.QueuedConnection)

    def run(
        self, work: Callable[[], T], done: Done[T] = None, failed: Failed | None = None, owner: QObject | None = None
    ) -> Job:
        return self._submit(self._pools[0], Job(work, done, failed, owner or self))

    def lane(self, owner: QObject) -> "Lane":
        pool = ThreadPoolExecutor(1, "lane")
        self._pools.append(pool)
        return Lane(lambda job: self._submit(pool, job), owner)

    def report(self, error: BaseException) -> None:
        self.failed.emit(self._describe(error))

    def close(self) -> None:
        """Waits for every submitted job, so that no write is lost."""
        self._closed = True
        for pool in self._pools:
            pool.shutdown()

    def _submit(self, pool: ThreadPoolExecutor, job: Job) -> Job:
        if not self._closed:
            pool.submit(self._work, job)
        return job

    def _work(self, job: Job) -> None:
        if job.cancelled:
            return
        try:
            self._ended.emit((job, job.done, job.work()))
        except Exception as error:  # noqa: BLE001 - every failure must reach the user
            self._ended.emit((job, job.failed or self.failed.emit, self._describe(error)))

    def _answer(self, ending: tuple[Job, Done[Any], object]) -> None:
        job, handler, value = ending
        if handler and not job.cancelled and not self._closed and isValid(job.owner):
            handler(value)

    def _describe(self, error: BaseException) -> str:
        if isinstance(error, PalaceError):
            return translated(error.message)
        log_failure(log, "Unexpected failure", error)
        self.failed_unexpectedly.emit(describe_failure(error))
        return self.tr("Something went wrong. Try again, or restart Palazzo.")


class Lane:
    """Jobs of which only the newest matters: they run in turn, and a late answer never replaces a newer one."""

    def __init__(self, submit: Callable[[Job], Job], owner: QObject) -> None:
        self._submit = submit
        self._owner = owner
        self._job: Job | None = None

    def run(self, work: Callable[[], T], done: Done[T] = None, failed: Failed | None = None) -> None:
        self.cancel()
        self._job = self._submit(Job(work, done, failed, self._owner))

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()
