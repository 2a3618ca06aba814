"""One import, from paths to a receipt. It is safe to stop at any point and to repeat."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from threading import Event

from palazzo.base.errors import StorageError, UnreadableInput
from palazzo.base.messages import Message
from palazzo.importing.appending import GrowingFile
from palazzo.importing.conversation import (
    ChatWithoutIds,
    Conversation,
    Finding,
    ImportOptions,
    Links,
    Notice,
    Unreadable,
)
from palazzo.importing.detection import RecognisedFile, Skipped, Step, plan_import
from palazzo.importing.filing import history, local_ids
from palazzo.importing.filing.import_writer import ImportWriter
from palazzo.importing.formats import palazzo_jsonl
from palazzo.importing.formats.documents import DOCUMENT_FORMATS
from palazzo.importing.matching.chats import match_chat
from palazzo.importing.readers.input_files import InputFile
from palazzo.importing.readers.skips import listed, sentences
from palazzo.importing.receipt import Failure, Question, Receipt, StorageFailure, unexpected
from palazzo.store import drawer_blocks, import_lock
from palazzo.store.database import Store

PROGRESS_SECONDS = 0.1
# One transaction takes this much: enough to spare most commits, and too little for another writer to notice.
BATCH_CONVERSATIONS = 50
BATCH_CHARACTERS = 500_000


@dataclass(frozen=True, slots=True)
class ImportProgress:
    bytes_done: int
    bytes_total: int
    conversations: int
    files: int = 0  # Once the text is in, this many pictures and files follow, and the bytes are theirs.


class Import:
    """Runs one import. The options are checked at once, and nothing is read before `run`."""

    def __init__(
        self,
        store: Store,
        paths: Sequence[Path],
        options: ImportOptions,
        on_progress: Callable[[ImportProgress], None] | None = None,
        cancel: Event | None = None,
        wants_media: Callable[[int, int], bool] = lambda files, size: True,
    ) -> None:
        """`wants_media` is told how many pictures and files there are, and their bytes, before any is stored."""
        self._wants_media = wants_media
        self._store = store
        self._paths = [path.expanduser().absolute() for path in paths]
        self._options = options
        self._writer = ImportWriter(store, [str(path) for path in self._paths], options)
        self._on_progress = on_progress
        self._cancel = cancel or Event()
        self._receipt = self._writer.receipt
        self._bytes_done = self._bytes_total = self._conversations = 0
        self._reported_at = 0.0
        self._fragments: list[tuple[Conversation, InputFile]] = []
        self._renumbered: dict[str, str] = {}  # This file's rooms whose ids another file had used.

    def run(self, choose: Callable[[list[RecognisedFile]], list[RecognisedFile]] = list) -> Receipt:
        """Find the files to read, keep those that `choose` returns, and import them."""
        try:
            with import_lock.importing(self._store.folder, self._cancel):
                self._run(choose)
        except StorageError as error:
            self._receipt.failed.append(StorageFailure(self._store.folder.name, error.message))
        return self._receipt

    def _run(self, choose: Callable[[list[RecognisedFile]], list[RecognisedFile]]) -> None:
        receipt = self._receipt
        try:
            with ExitStack() as closer:
                plan = plan_import(self._paths, self._store.folder, closer, self._cancel, self._options)
                if not self._cancel.is_set():
                    readings = choose([step for step in plan if isinstance(step, RecognisedFile)])
                    try:
                        self._read_all(readings)
                    finally:
                        self._report_unread(plan, readings[0].file.bundle.drop.attached if readings else set())
                    drawer_blocks.pack_missing(self._store)
                    self._write_media()
            receipt.cancelled = self._cancel.is_set()
            self._writer.close()
        except KeyboardInterrupt:
            receipt.cancelled = True
            self._writer.close()
            raise

    def _read_all(self, readings: list[RecognisedFile]) -> None:
        self._bytes_total = sum(reading.file.size for reading in readings)
        guessed: dict[str, list[str]] = {}
        attached: set[str] = set()
        # Palazzo's own exports come first: their tombstones apply to the files that were dropped with them.
        for reading in sorted(readings, key=lambda reading: reading.format is not palazzo_jsonl):
            if self._cancel.is_set():
                break
            file = reading.file
            if reading.format in DOCUMENT_FORMATS:
                attached = attached or {each.location for each in file.bundle.drop.attached}
                if file.location in attached or file.bundle.location in attached:
                    continue  # It is kept with its message, and is as private as that.
            with self._writer.sources.reading(file):
                self._read(reading)
            if file.guessed_encoding:
                guessed.setdefault(file.guessed_encoding, []).append(file.name)
            file.forget_head()
            self._bytes_done += file.size
        for fragment, file in self._fragments:
            self._write([fragment], file)
        self._receipt.notices += [
            Message("importing.not_utf8", encoding=encoding, names=listed(names)) for encoding, names in guessed.items()
        ]

    def _report_unread(self, plan: list[Step], attached: set[InputFile]) -> None:
        """Name what no format could read, except the messages' own files, what is in those, and their zips."""
        names = {name for file in attached for name in (file.name, file.bundle.name)}
        names.update(name for file in attached for name in file.bundle.drop.members.get(file.location, ()))
        self._receipt.failed[:0] = [step for step in plan if isinstance(step, Failure) and step.source not in names]
        self._receipt.notices += [step.text for step in plan if isinstance(step, Notice)]
        skipped = [(step.reason, step.name) for step in plan if isinstance(step, Skipped) and step.name not in names]
        self._receipt.notices += sentences(skipped)

    def _write_media(self) -> None:
        files, total = self._writer.media.waiting
        done = 0

        def advance(size: int) -> None:
            nonlocal done
            done += size
            self._report(ImportProgress(done, total, self._conversations, files))

        if not self._cancel.is_set():
            self._reported_at = 0
            self._writer.media.write(self._cancel, advance, self._wants_media)

    def _report(self, progress: ImportProgress) -> None:
        if self._on_progress and time.monotonic() - self._reported_at > PROGRESS_SECONDS:
            self._reported_at = time.monotonic()
            self._on_progress(progress)

    def _read(self, reading: RecognisedFile) -> None:
        self._renumbered.clear()
        growing, failures = GrowingFile(self._store, reading, self._options), len(self._receipt.failed)
        addition, last = growing.addition(), None
        for finding in _batched(iter([addition]) if addition else self._findings(reading)):
            match finding:
                case list():
                    last = finding[0]
                    self._fragments += [(each, reading.file) for each in finding if each.is_fragment]
                    self._write([each for each in finding if not each.is_fragment], reading.file)
                case ChatWithoutIds():
                    self._match(finding, reading.file)
                case Links():
                    self._writer.link(local_ids.relinked(finding, self._renumbered))
                case Unreadable(reason):
                    self._receipt.failed.append(Failure(reading.file.name, reason))
                case Notice(text) if text not in self._receipt.notices:
                    self._receipt.notices.append(text)
            if self._cancel.is_set():
                return
        if last and len(self._receipt.failed) == failures:
            growing.bookmark(last)

    def _match(self, chat: ChatWithoutIds, file: InputFile) -> None:
        try:
            matched = match_chat(self._store, chat, self._options)
        except StorageError:
            raise
        except Exception as error:  # noqa: BLE001 - one chat must not cost the others
            self._receipt.failed.append(Failure(file.name, unexpected(error)))
            return
        self._receipt.notices += [notice for notice in matched.notices if notice not in self._receipt.notices]
        if matched.question:
            self._receipt.questions.append(Question(_path_on_disk(file), matched.question))
        elif self._options.unsure:
            history.forget_questions(self._store, _path_on_disk(file))
        for batch in _batched(iter(matched.rooms)):
            if isinstance(batch, list) and not self._cancel.is_set():
                self._write(batch, file)

    def _findings(self, reading: RecognisedFile) -> Iterator[Finding]:
        try:
            yield from reading.format.read(reading.file, self._options)
        except UnreadableInput as error:
            yield Unreadable(error.message)
        except Exception as error:  # noqa: BLE001 - one format's fault must not cost the other files
            yield Unreadable(unexpected(error))

    def _write(self, conversations: list[Conversation], file: InputFile) -> None:
        source_file = str(file.on_disk or file.bundle.name / file.path)
        for conversation in conversations:
            if conversation.origin is None:
                conversation.source_file = conversation.source_file or source_file
        keys = [conversation.key for conversation in conversations]
        self._writer.file(conversations, file.name)
        self._renumbered |= local_ids.renumbered(conversations, keys)
        self._conversations += len(conversations)
        done = self._bytes_done + min(file.bytes_read, file.size)
        self._report(ImportProgress(done, self._bytes_total, self._conversations))


def _path_on_disk(file: InputFile) -> str:
    """The file itself, or else the outermost archive that holds it."""
    if file.on_disk:
        return str(file.on_disk)
    bundle = file.bundle
    while bundle.parent and bundle.parent.location:
        bundle = bundle.parent
    return bundle.location


def _batched(findings: Iterator[Finding]) -> Iterator[Finding | list[Conversation]]:
    """The same findings in the same order, with conversations in batches."""
    batch: list[Conversation] = []
    characters = 0
    for finding in findings:
        if isinstance(finding, Conversation):
            batch.append(finding)
            characters += sum(len(part.text) for message in finding.messages for part in message.parts)
            if len(batch) < BATCH_CONVERSATIONS and characters < BATCH_CHARACTERS:
                continue
        if batch:
            yield batch
            batch, characters = [], 0
        if not isinstance(finding, Conversation):
            yield finding
    if batch:
        yield batch
