"""One import, from paths to a receipt. It is safe to stop at any point and to repeat."""

import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from threading import Event

from palazzo.errors import StorageError, UnreadableInput
from palazzo.importing.conversation import Conversation, ImportOptions, Notice, Unreadable
from palazzo.importing.entries import Entry
from palazzo.importing.ledger import Ledger
from palazzo.importing.receipt import Failure, Receipt
from palazzo.importing.survey import Reading, survey
from palazzo.store.database import Store

PROGRESS_SECONDS = 0.1


@dataclass(frozen=True, slots=True)
class ImportProgress:
    bytes_done: int
    bytes_total: int
    conversations: int


class Import:
    def __init__(
        self,
        store: Store,
        paths: Sequence[Path],
        options: ImportOptions,
        on_progress: Callable[[ImportProgress], None] | None = None,
        cancel: Event | None = None,
    ) -> None:
        self._store = store
        self._paths = [path.expanduser().absolute() for path in paths]
        self._options = options
        self._ledger = Ledger(store, [str(path) for path in self._paths], options.wing)
        self._on_progress = on_progress
        self._cancel = cancel or Event()
        self._receipt = self._ledger.receipt
        self._bytes_done = self._bytes_total = self._conversations = 0
        self._reported_at = 0.0

    def run(self) -> Receipt:
        receipt = self._receipt
        with ExitStack() as closer:
            plan = [
                step
                for path in self._paths
                for step in survey(path, self._store.folder, closer, self._cancel, self._options)
            ]
            readings = [step for step in plan if isinstance(step, Reading)]
            if not self._cancel.is_set():
                receipt.failed += [step for step in plan if isinstance(step, Failure)]
            self._bytes_total = sum(reading.entry.size for reading in readings)
            try:
                for reading in readings:
                    if not self._cancel.is_set():
                        self._read(reading)
                receipt.cancelled = self._cancel.is_set()
                self._ledger.close()
            except StorageError as error:
                receipt.failed.append(Failure(self._store.folder.name, str(error)))
        return receipt

    def _read(self, reading: Reading) -> None:
        entry, receipt = reading.entry, self._receipt
        try:
            for finding in reading.format.read(entry, self._options):
                match finding:
                    case Conversation():
                        self._file(finding, entry)
                    case Unreadable(reason):
                        receipt.failed.append(Failure(entry.name, reason))
                    case Notice(text) if text not in receipt.notices:
                        receipt.notices.append(text)
                if self._cancel.is_set():
                    break
        except UnreadableInput as error:
            receipt.failed.append(Failure(entry.name, str(error)))
        if entry.guessed_encoding:
            receipt.notices.append(
                f"{entry.name} is not plain UTF-8 and was read as {entry.guessed_encoding}. "
                "If letters look wrong, save it as UTF-8 and import it again."
            )
        entry.forget_head()
        self._bytes_done += entry.size

    def _file(self, conversation: Conversation, entry: Entry) -> None:
        if conversation.origin is None:
            conversation.source_file = conversation.source_file or str(entry.on_disk or entry.bundle.name / entry.path)
        self._ledger.file(conversation, entry.name)
        self._conversations += 1
        if self._on_progress and time.monotonic() - self._reported_at > PROGRESS_SECONDS:
            self._reported_at = time.monotonic()
            done = self._bytes_done + min(entry.bytes_read, entry.size)
            self._on_progress(ImportProgress(done, self._bytes_total, self._conversations))
