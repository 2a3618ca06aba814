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
Failed = Callable[[str], object]


@dataclass(slots=True)
class Job:
    work: Callable[[], Any]
    done: Callable[[Any], object] | None
    failed: Failed | None
    owner: QObject
    cancelled: bool = False

    def cancel(self) -> None:
        """It is skipped if it has not begun, and never answers."""
        self.cancelled = True


class JobRunner(QObject):
    """`work` must touch no widget. Answers for an `owner` that has been deleted are dropped."""

    failed = Signal(str)  # In plain words, for jobs that have no handler of their own.
    surprised = Signal(str)  # Where an unexpected error happened, with none of the user's words.
    _ended = Signal(object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._pools = [ThreadPoolExecutor(8, "job")]
        self._closed = False
        self._ended.connect(self._answer, Qt.ConnectionType.QueuedConnection)

    def run(
        self,
        work: Callable[[], T],
        done: Callable[[T], object] | None = None,
        failed: Failed | None = None,
        owner: QObject | None = None,
    ) -> Job:
        return self._submit(self._pools[0], Job(work, done, failed, owner or self))

    def lane(self, owner: QObject) -> "Lane":
        pool = ThreadPoolExecutor(1, "lane")
        self._pools.append(pool)
        return Lane(lambda job: self._submit(pool, job), owner)

    def report(self, error: BaseException) -> None:
        self.failed.emit(self._in_plain_words(error))

    def close(self) -> None:
        """Waits for what was asked, so that no write is lost."""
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
            self._ended.emit((job, job.failed or self.failed.emit, self._in_plain_words(error)))

    def _answer(self, ending: tuple[Job, Callable[[Any], object] | None, object]) -> None:
        job, handler, value = ending
        if handler and not job.cancelled and not self._closed and isValid(job.owner):
            handler(value)

    def _in_plain_words(self, error: BaseException) -> str:
        if isinstance(error, PalaceError):
            return translated(error.message)
        log_failure(log, "Unexpected failure", error)
        self.surprised.emit(describe_failure(error))
        return self.tr("Something went wrong. Try again, or restart Palazzo.")


class Lane:
    """Jobs of which only the newest matters: they run in turn, and a late answer never replaces a newer one."""

    def __init__(self, submit: Callable[[Job], Job], owner: QObject) -> None:
        self._submit = submit
        self._owner = owner
        self._job: Job | None = None

    def run(
        self, work: Callable[[], T], done: Callable[[T], object] | None = None, failed: Failed | None = None
    ) -> None:
        self.cancel()
        self._job = self._submit(Job(work, done, failed, self._owner))

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()
