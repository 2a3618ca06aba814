"""Runs the window's imports, one after another, whichever widget asked for them."""

import time
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING, Literal

from PySide6.QtCore import QObject, QStandardPaths, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from palazzo.api.imports import Failure, ImportOptions, Question, Receipt
from palazzo.api.palace import Palace
from palazzo.base.resources import resources_folder
from palazzo_app.controllers.jobs import JobRunner

if TYPE_CHECKING:
    from palazzo.api.imports import ImportProgress

SECONDS_BEFORE_ESTIMATE = 1
# Less than this is kept without a question.
ASKS_FROM_BYTES = 100 * 10**6


@dataclass(frozen=True, slots=True)
class Progress:
    bytes_done: int
    bytes_total: int
    conversations: int
    seconds_left: float | None
    files: int = 0  # Not 0 once the text is in, and pictures and files follow.


class ImportController(QObject):
    started = Signal(str)  # What is being imported, by name.
    progressed = Signal(Progress)
    stored = Signal()  # The import has stored its first conversation.
    media_offered = Signal(int, float)  # Files and bytes. The import waits for `answer_media`.
    finished = Signal(Receipt)

    def __init__(self, palace: Palace, jobs: JobRunner) -> None:
        super().__init__(jobs)
        self.date_order: Literal["dmy", "mdy", "ymd"] | None = None  # The user's choice, until the window closes.
        self.keeps_media = True  # Likewise.
        self.bring_back: Callable[[], None] | None = None  # Repeats the latest import, with what was erased.
        self._palace = palace
        self._jobs = jobs
        self._waiting: deque[tuple[str, Callable[[Event], Receipt], Callable[[], None]]] = deque()
        self._cancel: Event | None = None
        self._has_stored = False
        self._began = 0.0
        self._answered, self._wants_media = Event(), False

    @property
    def is_running(self) -> bool:
        return self._cancel is not None

    @property
    def has_waiting(self) -> bool:
        return bool(self._waiting)

    def start(self, paths: Iterable[Path], options: ImportOptions | None = None) -> None:
        """Imports files, after any import that is running."""
        if chosen := list(paths):
            name = chosen[0].name if len(chosen) == 1 else self.tr("{0} files").format(len(chosen))
            options = replace(options or ImportOptions(), date_order=self.date_order, media=self.keeps_media)
            again = partial(self.start, chosen, replace(options, bring_back=True))
            self._waiting.append((name, partial(self._import_files, chosen, options), again))
            self._start_next()

    def answer(self, question: Question, choice: Literal["same", "different"]) -> None:
        """Imports the file that a receipt asked about again, with the user's answer."""
        self.start([Path(question.path)], ImportOptions(unsure=choice))

    def answer_media(self, wanted: bool) -> None:
        self._wants_media = wanted
        self._answered.set()

    def start_text(self, text: str, title: str | None = None, *, bring_back: bool = False) -> None:
        again = partial(self.start_text, text, title, bring_back=True)
        add = partial(self._palace.imports.add_text, text, title, bring_back=bring_back)
        self._waiting.append((self.tr("your text"), lambda _: add(), again))
        self._start_next()

    def start_sample(self) -> None:
        self.start([resources_folder() / "sample" / "conversations.json"], ImportOptions(wing=self.tr("Sample")))

    def choose_files(self, parent: QWidget) -> None:
        downloads = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DownloadLocation)
        names, _ = QFileDialog.getOpenFileNames(parent, self.tr("Choose an export"), downloads)
        self.start(map(Path, names))

    def cancel(self) -> None:
        """Stops the running import and drops those that wait. What is already stored stays."""
        self._waiting.clear()
        if self._cancel:
            self._cancel.set()

    def _start_next(self) -> None:
        if self.is_running or not self._waiting:
            return
        name, work, self.bring_back = self._waiting.popleft()
        cancel = self._cancel = Event()
        self._has_stored = False
        self.started.emit(name)
        self._jobs.run(
            partial(work, cancel), self._finish, lambda reason: self._finish(Receipt(failed=[Failure(name, reason)]))
        )

    def _import_files(self, paths: list[Path], options: ImportOptions, cancel: Event) -> Receipt:
        self._began = time.monotonic()
        return self._palace.imports.run(paths, options, self._report, cancel, partial(self._ask_about_media, cancel))

    def _ask_about_media(self, cancel: Event, files: int, size: int) -> bool:
        """Runs on the import's thread, once the text is stored."""
        self._answered.clear()
        self._wants_media = size < ASKS_FROM_BYTES
        if not self._wants_media:
            self.media_offered.emit(files, size)
            while not (cancel.is_set() or self._answered.wait(0.1)):
                pass
        self._began = time.monotonic()
        return self._wants_media

    def _report(self, step: "ImportProgress") -> None:
        """Emits the progress with an estimate of the time left. Runs on the import's thread."""
        self._emit_stored_once()
        spent, left = time.monotonic() - self._began, None
        if spent > SECONDS_BEFORE_ESTIMATE and step.bytes_done:
            left = spent * (step.bytes_total - step.bytes_done) / step.bytes_done
        self.progressed.emit(Progress(step.bytes_done, step.bytes_total, step.conversations, left, step.files))

    def _emit_stored_once(self) -> None:
        if not self._has_stored:
            self._has_stored = True
            self.stored.emit()

    def _finish(self, receipt: Receipt) -> None:
        self._cancel = None
        if receipt.messages:
            self._emit_stored_once()
        self.finished.emit(receipt)
        self._start_next()
