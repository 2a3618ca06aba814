"""The service: one process a palace, which owns the model, the vector backend and background work."""

import dataclasses
import logging
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from filelock import Timeout

from palazzo.base import folders
from palazzo.base.errors import LockedPalace, ModelUnavailable
from palazzo.daemon.hook_importer import HookImporter
from palazzo.daemon.indexer import Indexer
from palazzo.daemon.model_host import LoadEmbedder, ModelHost, RerankerHost
from palazzo.daemon.pacing import Pacer, usable_cores
from palazzo.daemon.theme_embedder import ThemeEmbedder
from palazzo.daemon.upkeep import Upkeep
from palazzo.daemon.watcher import Watcher
from palazzo.indexing import spaces
from palazzo.indexing.backends.settings import VectorStoreState
from palazzo.indexing.queue import IndexState
from palazzo.ipc import endpoint
from palazzo.ipc.client import ServiceClient
from palazzo.ipc.keys import KeyHolder
from palazzo.ipc.listener import CallListener
from palazzo.maintenance.upgrade import open_store
from palazzo.models import speed
from palazzo.models.downloader import Download, Downloader
from palazzo.models.runtimes import load_embedder
from palazzo.search.records import Answer, SearchRequest
from palazzo.search.searcher import Searcher
from palazzo.store.audience import Audience
from palazzo.store.settings import PalaceSettings

log = logging.getLogger(__name__)

IDLE_SECONDS = 300
REST_SECONDS = 360
# A client that checks whether a service runs holds the lock for an instant.
LOCK_SECONDS = 0.5


class Service:
    def __init__(
        self,
        folder: Path,
        load: LoadEmbedder = load_embedder,
        idle_seconds: float = IDLE_SECONDS,
        rest_seconds: float = REST_SECONDS,
        rested_at: int | None = None,
    ) -> None:
        self._stores = {audience: open_store(folder, audience) for audience in Audience}
        self._store = self._stores[Audience.OWNER]
        self._pace = Pacer()
        self._downloader = Downloader(folders.models_folder(), on_end=lambda: self._indexer.wake())
        self._host = ModelHost(self._store, self._downloader, load)
        self._indexer = Indexer(self._store, self._host, self._pace, rested_at)
        self._watcher = Watcher(self._store, self._pace)
        self._hooks = HookImporter(self._store)
        self._themes = ThemeEmbedder(self._host)
        self._upkeep = Upkeep(self._store, self._themes.embed)
        self._searcher = Searcher()
        self._reranker = RerankerHost(self._downloader)
        self._keys = KeyHolder()
        self._idle_seconds, self._rest_seconds = idle_seconds, rest_seconds
        self._active_at = self._used_at = time.monotonic()
        self._rests_at: int | None = None
        self._stopping = threading.Event()
        self._store.on_key_dropped = self.stop

    def run(self) -> None:
        """Serve until stopped or idle. Returns at once if the palace already has a service."""
        try:
            with endpoint.service_lock(self._store.folder).acquire(LOCK_SECONDS, poll_interval=0.01):
                self._serve()
            if self._rests_at is not None:
                self._hand_over(self._rests_at)
            # A hook that came as this service was leaving found the lock taken, and started no other.
            if not self._stopping.is_set() and self._hooks.waiting():
                ServiceClient(self._store.folder).start_soon()
        except LockedPalace:
            log.info("The palace was locked")
        except Timeout:
            log.info("Another service holds this palace")
        finally:
            for store in self._stores.values():
                store.close()

    def stop(self) -> bool:
        self._stopping.set()
        return True

    def _serve(self) -> None:
        calls: dict[str, Callable[..., object]] = {
            "hello": lambda: True,
            "stop": self.stop,
            "wake": self._wake,
            "status": self._status,
            "fetch_model": self._fetch_model,
            "search": self._search,
            "index_on_battery": self._indexer.finish_on_battery,
            "score": self._score,
            "embed_themes": self._embed_themes,
            "hold_key": self._keys.hold,
            "find_key": self._keys.find,
            "download_model": self._download_model,
            "cancel_download": self._cancel_download,
            "download_status": lambda identities: [self._downloader.status(self._host.model(i)) for i in identities],
            "measure_model": self._measure_model,
        }
        own = endpoint.new_endpoint()
        listener = CallListener(own, calls, self._note_activity)
        self._downloader.resume()
        self._indexer.start()
        self._watcher.start()
        self._hooks.start()
        self._upkeep.start()
        try:
            endpoint.publish(self._store.folder, own)
            log.info("Started")
            # Without its published endpoint, as when the palace was deleted, nobody could reach it.
            while not self._stopping.wait(1) and endpoint.published(self._store.folder) == own:
                if self._is_working():
                    self._note_activity()
                elif time.monotonic() - self._active_at > self._idle_seconds:
                    break
                if self._should_rest():
                    self._rests_at = self._indexer.mark()
                    break
        finally:
            if endpoint.published(self._store.folder) == own:
                endpoint.withdraw(self._store.folder)
            listener.close()
            self._upkeep.stop()
            self._hooks.stop()
            self._watcher.stop()
            self._indexer.stop()
            self._host.close()
            log.info("Stopped")

    def _is_working(self) -> bool:
        return self._indexer.busy or self._watcher.is_on or self._downloader.is_busy() or bool(self._hooks.waiting())

    def _should_rest(self) -> bool:
        """Whether its models have long been unused, while a window or a watched folder keeps it running."""
        if self._indexer.busy or self._downloader.is_busy() or self._hooks.waiting():
            self._used_at = time.monotonic()
        if time.monotonic() - self._used_at < self._rest_seconds or not self._host.has_loaded():
            return False
        has_problem = self._indexer.error or PalaceSettings(self._store).read(VectorStoreState).problem
        return not has_problem and (self._indexer.is_complete() or self._indexer.is_paused())

    def _hand_over(self, mark: int) -> None:
        """Start a service that has loaded nothing. Only a new process gives the libraries' memory back."""
        successor = ServiceClient(self._store.folder)
        successor.start("--rested-at", str(mark))
        for (provider, address), key in self._keys.held().items():
            successor.call("hold_key", provider=provider, address=address, key=key)

    def _note_activity(self) -> None:
        self._active_at = time.monotonic()

    def _wake(self) -> bool:
        self._indexer.wake()
        self._watcher.wake()
        return True

    def _fetch_model(self) -> bool:
        self._host.fetch()
        return self._wake()

    def _download_model(self, identity: str) -> bool:
        self._downloader.fetch(self._host.model(identity))
        return True

    def _cancel_download(self, identity: str) -> bool:
        model = self._host.model(identity)
        self._downloader.cancel(model)
        if model.purpose == "reranking":
            self._reranker.unload()
        return True

    def _measure_model(self, identity: str) -> float:
        model = self._host.model(identity)
        if model.purpose == "reranking":
            return speed.measure(identity, lambda texts: self._reranker.score("Where did we have lunch?", texts))
        embedder = self._host.embedder_of(model)
        with self._pace.searching():
            at_once = usable_cores() if model.onnx else 1
            return speed.measure(identity, lambda texts: embedder.embed_passages(texts, lambda: None), at_once)

    def _status(self) -> dict[str, object]:
        model = self._host.chosen()
        download = self._downloader.status(model)
        if self._host.is_loaded(model.identity):
            download = Download("ready", model.size, model.size)
        error = download.error or self._host.error(model.identity) or self._indexer.error
        state = self._index_state(download, error)
        return {
            "state": state,
            "error": error if state == "failed" else None,
            "downloaded_bytes": download.done if state == "downloading" else 0,
            "waits_for_power": state == "paused" and self._indexer.waits_for_power(),
            "seconds_left": self._indexer.seconds_left(),
        }

    def _index_state(self, download: Download, error: str | None) -> IndexState:
        if download.state == "downloading":
            return "downloading"
        if error:
            return "failed"
        if self._indexer.is_complete():
            return "ready"
        if download.state == "missing":
            return "needs_model"
        return "paused" if self._indexer.is_paused() else "indexing"

    def _score(self, question: str, passages: list[str]) -> list[float]:
        with self._pace.searching():
            return self._reranker.score(question, passages)

    def _embed_themes(self, names: list[str]) -> dict[str, Any] | None:
        self._used_at = time.monotonic()
        with self._pace.searching():
            vectors = self._themes.embed(names)
        return vectors.packed() if vectors else None

    def _search(self, request: dict[str, Any], audience: str) -> Answer:
        self._used_at = time.monotonic()
        store, asked = self._stores[Audience(audience)], SearchRequest(**request)
        with self._host.serving() as loaded, self._pace.searching():
            problem = None if loaded else self._host.error(spaces.model_settings(self._store).serving)
            try:
                answer = self._searcher.search(store, asked, loaded.meaning if loaded else None)
            except ModelUnavailable as error:  # Another program runs the model, and has stopped.
                answer, problem = self._searcher.search(store, asked, None), error.message
        return dataclasses.replace(answer, notices=[*answer.notices, problem]) if problem else answer
