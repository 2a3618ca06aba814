"""Filling the meaning index in the background, on every core, at low priority."""

import logging
import threading
import time
import zlib
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait

from palazzo.base.errors import PalaceError
from palazzo.base.logs import log_failure
from palazzo.base.messages import Message
from palazzo.daemon.model_host import LoadedModel, ModelHost
from palazzo.daemon.pacing import Interrupted, Pacer, lower_thread_priority, usable_cores
from palazzo.daemon.power import Power
from palazzo.indexing import queue, spaces
from palazzo.indexing.backends.settings import VectorStoreSettings
from palazzo.indexing.backlog import Backlog
from palazzo.indexing.queue import IndexingSettings
from palazzo.store.database import Store
from palazzo.store.settings import PalaceSettings

log = logging.getLogger(__name__)

POLL_SECONDS = 1.0
RETRY_SECONDS = 30.0
SYNC_SECONDS = 60.0
CAUGHT_UP_SECONDS = 5.0
# A note or a day's chats cost next to nothing, and should be found at once.
MOST_DRAWERS_ON_BATTERY = 200


class Indexer:
    def __init__(self, store: Store, host: ModelHost, pace: Pacer, rested_at: int | None = None) -> None:
        """While the palace's `mark` is `rested_at`, there is nothing to do, and no model is loaded."""
        self.error: str | None = None
        self.busy = False
        self._store, self._host, self._pace = store, host, pace
        self._settings = PalaceSettings(store)
        self._complete_at: object = None
        self._served_at: object = None  # The old model is up to date, and the chosen one cannot be loaded yet.
        self._rested_at = rested_at
        self._power, self._may_use_battery = Power(), False
        self._backlog: Backlog | None = None
        self._woken = threading.Event()
        self._stopping = False
        self._thread = threading.Thread(target=self._run, name="indexer", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def wake(self) -> None:
        self.error = None
        self._pace.halted = self._stopping or self.is_paused()
        self._woken.set()

    def stop(self) -> None:
        self._stopping = self._pace.halted = True
        self._woken.set()
        self._thread.join()

    def is_paused(self) -> bool:
        return self._settings.read(IndexingSettings).paused or self.waits_for_power()

    def waits_for_power(self) -> bool:
        if self._may_use_battery or not self._power.is_on_battery():
            return False
        settings = self._settings.read(IndexingSettings)
        done, total = queue.progress(self._store, spaces.model_settings(self._store).chosen)
        return not (settings.paused or settings.on_battery) and total - done > MOST_DRAWERS_ON_BATTERY

    def finish_on_battery(self) -> bool:
        """Index what now waits, even on battery."""
        self._may_use_battery = True
        self.wake()
        return True

    def seconds_left(self) -> int | None:
        backlog = self._backlog
        return backlog.seconds_left() if self.busy and backlog is not None else None

    def mark(self) -> int:
        """A number that changes with anything that could give the indexer work."""
        return zlib.crc32(repr((self._revision(), self.is_paused())).encode())

    def is_complete(self) -> bool:
        """Whether every room and drawer has its vectors, and the vector store has them all or is down."""
        return self._complete_at == self._revision() and not self.busy

    def _revision(self) -> object:
        return self._store.revision(), self._settings.read(VectorStoreSettings), spaces.model_settings(self._store)

    def _run(self) -> None:
        with ThreadPoolExecutor(usable_cores(), "embedder", lower_thread_priority) as workers:
            while not self._stopping:
                self._woken.clear()
                try:
                    self._work(workers)
                    self.error = None
                except Interrupted:
                    pass
                except Exception as error:  # noqa: BLE001 - the boundary: the status reports it, and it is retried
                    log_failure(log, "Indexing failed", error)
                    unexpected = Message("indexing.unexpected_error", error=type(error).__name__)
                    self.error = error.message if isinstance(error, PalaceError) else unexpected
                finally:
                    self.busy = False
                self._woken.wait(RETRY_SECONDS if self.error else POLL_SECONDS)

    def _work(self, workers: ThreadPoolExecutor) -> None:
        revision = self._revision()
        if self._rested_at is not None and not self._host.has_loaded() and self._rested_at == self.mark():
            self._complete_at = None if self.is_paused() else revision
            return
        self._host.drop_unused()
        loaded = self._host.loaded()
        if loaded:
            loaded.vector_store.apply_settings()
            if revision == self._complete_at and not loaded.vector_store.is_behind():
                return
            # Even while paused: this is what removes erased vectors from the backend.
            loaded.vector_store.check()
        self._pace.halted = self._stopping or self.is_paused()
        if self._pace.halted:
            return
        if successor := self._host.successor():
            self.busy = True
            self._switch(loaded, successor, workers)
        elif loaded and revision != self._served_at:
            self.busy = True
            self._embed_all(loaded, workers)
            workers.submit(self._sync_vector_store, loaded).result()
            if not queue.is_empty(self._store, loaded.space):
                self._woken.set()
            elif spaces.model_settings(self._store).is_switching:
                self._served_at = revision
            else:
                self._complete_at, self._may_use_battery = revision, False

    def _switch(self, loaded: LoadedModel | None, successor: LoadedModel, workers: ThreadPoolExecutor) -> None:
        """Fill the successor's space, and let it take over once it has as many drawers as the serving model."""

        def has_caught_up() -> bool:
            known = spaces.drawers_in(self._store, successor.identity)
            return loaded is None or known >= spaces.drawers_in(self._store, loaded.identity)

        def is_enough() -> bool:
            if loaded:
                loaded.vector_store.apply_settings()
                loaded.vector_store.check()
            return has_caught_up()

        self._embed_all(successor, workers, is_enough)
        if has_caught_up() or queue.is_empty(self._store, successor.space):
            spaces.take_over(self._store, successor.identity)
        self._woken.set()

    def _sync_vector_store(self, loaded: LoadedModel) -> None:
        loaded.vector_store.apply_settings()
        loaded.vector_store.catch_up(self._pace.make_way)

    def _embed_all(
        self, loaded: LoadedModel, workers: ThreadPoolExecutor, is_enough: Callable[[], bool] | None = None
    ) -> None:
        """Embed what waits. With `is_enough` it fills a successor: that may stop early, and syncs no store."""
        settings, checked_at = spaces.model_settings(self._store), time.monotonic()
        waiting = self._backlog = Backlog(self._store, loaded.space, loaded.meaning.embedder, self._pace.make_way)
        running: set[Future[None]] = set()
        syncing: Future[None] | None = None
        synced_at = time.monotonic()
        try:
            while True:
                if self._is_superseded(loaded, settings) or self.waits_for_power():
                    self._woken.set()
                    raise Interrupted
                if is_enough and time.monotonic() - checked_at > CAUGHT_UP_SECONDS:
                    if is_enough():
                        return None
                    checked_at = time.monotonic()
                waiting.refresh()
                while waiting and len(running) <= usable_cores():
                    running.add(workers.submit(waiting.next_job()))
                is_due = time.monotonic() - synced_at > SYNC_SECONDS or loaded.vector_store.is_outdated()
                if waiting and syncing not in running and is_due and not is_enough:
                    syncing, synced_at = workers.submit(self._sync_vector_store, loaded), time.monotonic()
                    running.add(syncing)
                if not running:
                    return workers.submit(waiting.finish).result()
                finished, running = wait(running, return_when=FIRST_COMPLETED)
                for job in finished:
                    job.result()
        finally:
            self._backlog = None
            wait(running)

    def _is_superseded(self, loaded: LoadedModel, settings: spaces.ModelSettings) -> bool:
        """Whether another model should be indexing by now."""
        if spaces.model_settings(self._store) != settings:
            return True
        return loaded.identity != settings.chosen and self._host.successor() is not None
