"""`palace.index`: the background work that makes text findable by meaning."""

import time
from collections.abc import Callable
from dataclasses import replace

from palazzo.api.part import Part
from palazzo.base import folders
from palazzo.base.errors import ModelUnavailable, PalaceError
from palazzo.indexing import queue, spaces
from palazzo.indexing.queue import IndexingSettings, IndexState, IndexStatus
from palazzo.models import catalogue, downloads, edition
from palazzo.models.catalogue import Model, default_model
from palazzo.store.settings import PalaceSettings

__all__ = ["Index", "IndexStatus", "Model", "default_model"]

POLL_SECONDS = 0.05
PROGRESS_SECONDS = 0.5


class Index(Part):
    has_model = Part._has_model
    wake = Part._wake_indexer

    def status(self) -> IndexStatus:
        live = self._service.call_if_running("status")
        settings, models = spaces.model_settings(self._store), folders.models_folder()
        model = catalogue.model_with(settings.chosen, models)
        done, total = queue.progress(self._store, settings.chosen)
        rooms = queue.room_progress(self._store, settings.chosen)
        status = IndexStatus(done, total, "waiting", None, 0, model.size, model.name, settings.is_switching, *rooms)
        if edition.needs_full_edition(model):
            return replace(status, state="failed", error=edition.refusal(model).message, needs_full_edition=True)
        if live:
            return replace(status, **live)
        if not (self.has_model() and downloads.is_installed(model, models)):
            return replace(status, state="needs_model")
        is_embedded = done == total and status.rooms_done == status.rooms_total and not settings.is_switching
        if is_embedded and queue.room_progress(self._store, settings.chosen, "content")[0] == status.rooms_total:
            return replace(status, state="ready")
        return replace(status, state="paused") if self._is_paused() else status

    def problem(self) -> tuple[IndexState, str | None]:
        """The state and its error, without counting anything."""
        if live := self._service.call_if_running("status"):
            return live["state"], live["error"]
        return "waiting" if self.has_model() else "needs_model", None

    def has_default_model(self) -> bool:
        return downloads.is_installed(default_model(), folders.models_folder())

    def uses_default_model(self) -> bool:
        return spaces.model_settings(self._store).chosen == default_model().identity

    def fetch_model(self) -> None:
        """Start the download, which `status` follows. Call it only once the user has been told."""
        self._service.call("fetch_model")

    def start_service(self) -> None:
        """Unlike `wake`, this waits for the service, and raises if it cannot run."""
        self._service.start()

    def set_paused(self, paused: bool) -> None:
        if paused != self._is_paused():
            PalaceSettings(self._store).update(IndexingSettings, paused=paused)
            self._service.call_if_running("wake")

    def runs_on_battery(self) -> bool:
        return PalaceSettings(self._store).read(IndexingSettings).on_battery

    def set_on_battery(self, runs: bool) -> None:
        PalaceSettings(self._store).update(IndexingSettings, on_battery=runs)
        self._service.call_if_running("wake")

    def wait(self, on_progress: Callable[[IndexStatus], None] | None = None) -> None:
        """Fetch the model if needed, end any pause, and return once everything is indexed."""
        self.set_paused(False)
        self.fetch_model()
        reported_at = 0.0
        while (index := self._service.call("status"))["state"] != "ready":
            if index["waits_for_power"]:
                self._service.call("index_on_battery")
            if index["state"] == "failed":
                raise (PalaceError if self.has_model() else ModelUnavailable)(index["error"], "")
            if index["state"] == "needs_model":
                self.fetch_model()  # The service was restarted during the download.
            if on_progress and time.monotonic() - reported_at > PROGRESS_SECONDS:
                reported_at = time.monotonic()
                on_progress(self.status())
            time.sleep(POLL_SECONDS)

    def _is_paused(self) -> bool:
        return PalaceSettings(self._store).read(IndexingSettings).paused
