"""Importing the transcripts that assistants' hooks have queued."""

import logging
import threading
import time
from pathlib import Path

import msgspec

from palazzo.base.errors import StorageError
from palazzo.base.logs import log_failure
from palazzo.daemon.pacing import lower_thread_priority
from palazzo.importing.conversation import ImportOptions
from palazzo.importing.filing import history
from palazzo.importing.receipt import StorageFailure
from palazzo.importing.watched_places import WatchedFile
from palazzo.integrations import auto_save
from palazzo.ipc import hook_queue
from palazzo.store.database import Store

log = logging.getLogger(__name__)

LOOK_SECONDS = 0.5
RETRY_SECONDS = 30.0
# A hook can fire before the turn's last message is in the file, so a note stays this long.
SECOND_LOOK_SECONDS = 10.0


class _Note(msgspec.Struct, frozen=True):
    assistant: str
    transcript: str


class HookImporter:
    """A thread that imports the transcript named by each note in the queue's folder."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._stopping = threading.Event()
        self._seen_at: dict[Path, float] = {}
        self._thread = threading.Thread(target=self._run, name="hook queue", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        self._thread.join()

    def waiting(self) -> list[Path]:
        return sorted((self._store.folder / hook_queue.QUEUE_FOLDER).glob(f"*{hook_queue.NOTE_SUFFIX}"))

    def look(self) -> None:
        """Import each queued transcript twice. Its note is deleted only after that, so a crash loses nothing."""
        for file in self.waiting():
            is_new, now = file not in self._seen_at, time.monotonic()
            is_due = not is_new and now - self._seen_at[file] >= SECOND_LOOK_SECONDS
            if is_new or is_due:
                self._import_note(file)
            if self._stopping.is_set():
                return
            if is_new:
                self._seen_at[file] = now
                auto_save.write_announce_marker(self._store)
            elif is_due:
                file.unlink(missing_ok=True)
                del self._seen_at[file]

    def _run(self) -> None:
        lower_thread_priority()
        pause = 0.0
        while not self._stopping.wait(pause):
            try:
                self.look()
                pause = LOOK_SECONDS
            except Exception as error:  # noqa: BLE001 - the boundary: the notes stay, and are retried
                log_failure(log, "Auto-save failed", error)
                pause = RETRY_SECONDS

    def _import_note(self, file: Path) -> None:
        try:
            note = msgspec.json.decode(file.read_bytes(), type=_Note)
            self._import(note.assistant, Path(note.transcript))
        except StorageError:
            raise
        except Exception as error:  # noqa: BLE001 - one odd note must not hold up the others
            log_failure(log, "A queued transcript could not be imported", error)

    def _import(self, assistant: str, transcript: Path) -> None:
        from palazzo.importing.pipeline import Import

        store = self._store
        if not transcript.is_file() or transcript in history.undone_paths(store):
            return
        # Shared with the watcher, so that neither reads what the other already has.
        stamp = WatchedFile.at(transcript).stamp
        if store.value("SELECT 1 FROM watched_files WHERE (path_hash, size, modified_ns) = (?, ?, ?)", *stamp):
            return
        before = history.newest_id(store)
        receipt = Import(store, [transcript], ImportOptions(chats_only=True), cancel=self._stopping).run()
        own = "SELECT id FROM imports WHERE id > ? AND json_extract(paths, '$[0]') = ?"
        if receipt.messages and (import_id := store.value(own, before, str(transcript))):
            auto_save.record_save(store, assistant, import_id, receipt.messages)
        history.credit_to_place(store, before, [transcript], assistant, daily=True)
        for failure in receipt.failed:
            if isinstance(failure, StorageFailure):
                raise StorageError(failure.reason)
        if not receipt.cancelled:
            with store.writing() as db:
                db.execute("REPLACE INTO watched_files VALUES (?, ?, ?)", stamp)
