"""Importing what turns up in the watched places, at low priority. A look costs one `stat` a file."""

import logging
import threading
from contextlib import ExitStack, suppress
from pathlib import Path

from palazzo.base.errors import PalaceError, StorageError
from palazzo.base.logs import log_failure
from palazzo.daemon.pacing import Interrupted, Pacer, lower_thread_priority
from palazzo.importing import watched_places
from palazzo.importing.conversation import ImportOptions
from palazzo.importing.filing import history
from palazzo.importing.receipt import StorageFailure
from palazzo.importing.watched_places import Place, WatchedFile
from palazzo.store.database import Store

log = logging.getLogger(__name__)

LOOK_SECONDS = 30.0
TRANSCRIPTS_PER_IMPORT = 50
_CHATS_ONLY = ImportOptions(chats_only=True)


class Watcher:
    def __init__(self, store: Store, pace: Pacer) -> None:
        self.is_on = False
        self._store, self._pace = store, pace
        self._woken = threading.Event()
        self._stopping = False
        self._cancel = threading.Event()
        # What met an unexpected error waits until it changes, or until the next start, which may be a newer version.
        self._failed: set[WatchedFile] = set()
        self._thread = threading.Thread(target=self._run, name="watcher", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def wake(self) -> None:
        self._woken.set()

    def stop(self) -> None:
        self._stopping = True
        self._cancel.set()
        self._woken.set()
        self._thread.join()

    def look(self) -> None:
        """Import what has changed in every place that the user has agreed to."""
        places = watched_places.watched(self._store)
        self.is_on = bool(places)
        for place, folders in places.items():
            try:
                changed = self._changed(place, watched_places.look(place, folders))
            except PalaceError:
                continue  # The Import page says which folder cannot be read.
            step = TRANSCRIPTS_PER_IMPORT if place.transcripts else 1
            for start in range(0, len(changed), step):
                if self._is_wanted(place):
                    self._import_changed(place, changed[start : start + step])

    def _run(self) -> None:
        lower_thread_priority()
        while not self._stopping:
            self._woken.clear()
            try:
                self.look()
            except Exception as error:  # noqa: BLE001 - the boundary: it is retried at the next look
                log_failure(log, "Watching failed", error)
            self._woken.wait(LOOK_SECONDS)

    def _is_wanted(self, place: Place) -> bool:
        return not self._stopping and place in watched_places.watched(self._store)

    def _changed(self, place: Place, found: list[WatchedFile]) -> list[WatchedFile]:
        known = set(self._store.rows("SELECT path_hash, size, modified_ns FROM watched_files"))
        changed = [file for file in found if file.stamp not in known and file not in self._failed]
        undone = history.undone_paths(self._store) if changed else {}
        return [file for file in changed if not _was_undone(place, file, undone)]

    def _import_changed(self, place: Place, files: list[WatchedFile]) -> None:
        files = [file for file in files if _is_ready(place, file.path)]
        try:
            paths = [file.path for file in files if place.transcripts or self._is_export(file.path)]
            if paths and not self._import(place, paths):
                return
        except (StorageError, OSError):
            raise
        except Exception as error:  # noqa: BLE001 - one odd file must not stop the watching of all others
            log_failure(log, "A watched file could not be imported", error)
            if len(files) == 1:
                self._failed.add(files[0])
            else:
                for file in files:
                    self._import_changed(place, [file])
            return
        if files:
            with self._store.writing() as db:
                db.executemany("REPLACE INTO watched_files VALUES (?, ?, ?)", [file.stamp for file in files])

    def _is_export(self, download: Path) -> bool:
        from palazzo.importing.detection import RecognisedFile, plan_import

        if not watched_places.may_be_an_export(download):
            return False
        with ExitStack() as closer:
            steps = plan_import([download], self._store.folder, closer, self._cancel, _CHATS_ONLY)
        # A survey that was cut short proves nothing, and the import that follows reports it as unfinished.
        return self._cancel.is_set() or any(isinstance(step, RecognisedFile) for step in steps)

    def _import(self, place: Place, paths: list[Path]) -> bool:
        """Import the paths, and return whether that ran to its end."""
        # The formats load only for those who watch something.
        from palazzo.importing.pipeline import Import

        def between_conversations(_: object) -> None:
            with suppress(Interrupted):  # A pause stops indexing, not importing.
                self._pace.make_way()
            if not self._is_wanted(place):
                self._cancel.set()

        before = history.newest_id(self._store)
        receipt = Import(self._store, paths, _CHATS_ONLY, between_conversations, self._cancel).run()
        self._cancel.clear()
        history.credit_to_place(self._store, before, paths, place.key, daily=bool(place.transcripts))
        storage_failed = any(isinstance(failure, StorageFailure) for failure in receipt.failed)
        return not (receipt.cancelled or storage_failed)


def _is_ready(place: Place, path: Path) -> bool:
    """Whether it can be imported now: it is neither locked nor still being downloaded."""
    try:
        if path.is_file():
            path.open("rb").close()
        return bool(place.transcripts) or watched_places.is_settled(path)
    except OSError:
        return False


def _was_undone(place: Place, file: WatchedFile, undone: dict[Path, float]) -> bool:
    if place.transcripts and file.path in undone:
        return True  # Its next message would bring all of it back.
    return any(
        file.modified_ns / 1e9 <= undone_at and (file.path.is_relative_to(path) or path.is_relative_to(file.path))
        for path, undone_at in undone.items()
        if not place.transcripts or not path.suffix
    )
