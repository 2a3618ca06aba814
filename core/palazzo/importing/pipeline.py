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
from palazzo.importing.filing import file_conversation
from palazzo.importing.receipt import Failure, Receipt
from palazzo.importing.survey import Reading, survey
from palazzo.store.database import Store
from palazzo.store.writing import checked_name
from palazzo.text import to_json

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
        self._wing = None if options.wing is None else checked_name(options.wing, "wing")
        self._on_progress = on_progress
        self._cancel = cancel or Event()
        self._receipt = Receipt()
        self._id: int | None = None
        self._bytes_done = self._bytes_total = self._conversations = 0
        self._reported_at = 0.0

    def run(self) -> Receipt:
        receipt = self._receipt
        with ExitStack() as closer:
            plan = [step for path in self._paths for step in survey(path, self._store.folder, closer, self._cancel)]
            readings = [step for step in plan if isinstance(step, Reading)]
            if not self._cancel.is_set():
                receipt.failed += [step for step in plan if isinstance(step, Failure)]
            self._bytes_total = sum(reading.entry.size for reading in readings)
            try:
                for reading in readings:
                    if not self._cancel.is_set():
                        self._read(reading)
                receipt.cancelled = self._cancel.is_set()
                self._record_receipt()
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
        receipt = self._receipt
        conversation.wing = self._wing or conversation.wing
        conversation.source_file = conversation.source_file or str(entry.on_disk or entry.bundle.name / entry.path)
        name = f"“{(conversation.title or conversation.key)[:80]}”"
        receipt.failed += [Failure(entry.name, f"In {name}: {problem}") for problem in conversation.problems]
        try:
            filed = file_conversation(self._store, conversation, self._import_id)
        except UnreadableInput as error:
            receipt.failed.append(Failure(entry.name, f"{name} was left out. {error}"))
            return
        setattr(receipt, filed.outcome, getattr(receipt, filed.outcome) + 1)
        receipt.messages += filed.messages
        self._conversations += 1
        if self._on_progress and time.monotonic() - self._reported_at > PROGRESS_SECONDS:
            self._reported_at = time.monotonic()
            done = self._bytes_done + min(entry.bytes_read, entry.size)
            self._on_progress(ImportProgress(done, self._bytes_total, self._conversations))

    def _import_id(self) -> int | None:
        """The import's row is made with its first write, so that an unchanged re-import writes nothing."""
        if self._id is None:
            with self._store.writing() as db:
                sql = "INSERT INTO imports (started_at, paths) VALUES (?, ?)"
                self._id = db.execute(sql, (time.time(), to_json(self._paths).decode())).lastrowid
        return self._id

    def _record_receipt(self) -> None:
        """This durable write also makes every conversation before it durable."""
        if self._id is not None or self._receipt.updated or self._receipt.failed:
            with self._store.writing() as db:
                sql = "UPDATE imports SET receipt = ? WHERE id = ?"
                db.execute(sql, (to_json(self._receipt).decode(), self._import_id()))
