"""`Palace`, the one entry point of every front end."""

import dataclasses
import os
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING, Self

from palazzo.base import folders
from palazzo.base.errors import ModelUnavailable, PalaceError, ServiceUnavailable
from palazzo.base.settings import default_palace_folder
from palazzo.base.times import parse_moment
from palazzo.importing.conversation import ImportOptions
from palazzo.importing.receipt import Receipt
from palazzo.indexing import models_folder, queue, spaces
from palazzo.indexing.queue import IndexingSettings, IndexStatus
from palazzo.ipc.client import ServiceClient
from palazzo.maintenance.upgrade import open_store
from palazzo.models import downloader, downloads, registry
from palazzo.search.answer import Answer, answer_from
from palazzo.search.request import Mode, Per, SearchRequest
from palazzo.search.rerank.settings import DEPTH, current_choice
from palazzo.store.audience import Audience
from palazzo.store.browsing import Browser
from palazzo.store.database import Store
from palazzo.store.settings import PalaceSettings

# Imported on first use, because the window and the MCP server must start quickly.
if TYPE_CHECKING:
    from palazzo.api.models import Models
    from palazzo.importing.pipeline import ImportProgress
    from palazzo.search.rerank.reranking import Reranking
    from palazzo.search.searcher import Searcher

POLL_SECONDS = 0.05
PROGRESS_SECONDS = 0.5

PathLike = str | os.PathLike[str]


@dataclass(frozen=True, slots=True)
class Status:
    wings: int
    rooms: int
    drawers: int
    index: IndexStatus


class Palace:
    """A palace on disk. Any number of threads and processes may use one at once."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._service = ServiceClient(store.folder)

    @classmethod
    def open(cls, folder: PathLike | None = None) -> Self:
        """Open the palace in `folder`, or the user's own. A folder that does not exist is created."""
        return cls(open_store(default_palace_folder() if folder is None else Path(folder)))

    def close(self) -> None:
        """The background service goes on until it is idle."""
        self._store.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def import_paths(self, paths: Iterable[PathLike] | PathLike, wing: str | None = None) -> Receipt:
        """Returns once the text is stored and found by keyword. Bad input is named in the receipt's `failed`."""
        several = [paths] if isinstance(paths, str | os.PathLike) else paths
        return self._import(several, ImportOptions(wing=wing))

    def search(
        self,
        query: str,
        limit: int = 10,
        *,
        wing: str | None = None,
        room: str | None = None,
        since: datetime | str | None = None,
        before: datetime | str | None = None,
        per: Per = "room",
        mode: Mode = "hybrid",
        now: datetime | str | None = None,
    ) -> Answer:
        """Falls back to keywords when there is no model. `now` is what "last month" counts from."""
        since, before, now = (None if at is None else parse_moment(at).isoformat() for at in (since, before, now))
        return self._search(
            SearchRequest(query, limit, wing, room, since=since, before=before, per=per, mode=mode, now=now)
        )

    def status(self) -> Status:
        return Status(*Browser(self._store).counts(), self._index_status())

    def wait_until_indexed(self, on_progress: Callable[[IndexStatus], None] | None = None) -> Status:
        """Fetch the model if needed, end any pause, and wait until everything can be found by meaning."""
        self._pause_indexing(False)
        self._service.call("fetch_model")
        reported_at = 0.0
        while (index := self._service.call("status"))["state"] != "ready":
            if index["state"] == "failed":
                raise (PalaceError if self._has_model() else ModelUnavailable)(index["error"], "")
            if index["state"] == "needs_model":
                self._service.call("fetch_model")  # The service was restarted during the download.
            if on_progress and time.monotonic() - reported_at > PROGRESS_SECONDS:
                reported_at = time.monotonic()
                on_progress(self._index_status())
            time.sleep(POLL_SECONDS)
        return self.status()

    def _import(
        self,
        paths: Iterable[PathLike],
        options: ImportOptions,
        on_progress: "Callable[[ImportProgress], None] | None" = None,
        cancel: Event | None = None,
    ) -> Receipt:
        from palazzo.importing.pipeline import Import

        receipt = Import(self._store, [Path(path) for path in paths], options, on_progress, cancel).run()
        if receipt.messages:
            self._index_soon()
        return receipt

    def _search(self, request: SearchRequest) -> Answer:
        if not request.rerank or request.mode == "keyword" or not (choice := current_choice(self._store)).is_on:
            return self._ordinary_search(request)
        answer = self._ordinary_search(dataclasses.replace(request, limit=max(request.limit, DEPTH)))
        answer = self._reranking.refine(answer, choice)
        return dataclasses.replace(answer, results=answer.results[: request.limit])

    def _ordinary_search(self, request: SearchRequest) -> Answer:
        if request.now is None:
            request = dataclasses.replace(request, now=datetime.now().astimezone().isoformat())
        if request.mode == "keyword":
            return self._local_searcher.search(self._store, request, None)
        try:
            call = self._service.call if self._has_model() else self._service.call_if_running
            if reply := call("search", request=request, audience=self._store.audience):
                return answer_from(reply)
        except ServiceUnavailable as error:
            answer = self._local_searcher.search(self._store, request, None)
            return dataclasses.replace(answer, notices=[*answer.notices, str(error)])
        return self._local_searcher.search(self._store, request, None)

    @cached_property
    def _local_searcher(self) -> "Searcher":
        from palazzo.search.searcher import Searcher

        return Searcher()

    @cached_property
    def _reranking(self) -> "Reranking":
        from palazzo.search.rerank.reranking import Reranking

        return Reranking(self._store, self._service)

    def _has_model(self) -> bool:
        models = folders.models_folder()
        installed = models_folder.has_model(self._store, models)
        if installed and self._store.audience is Audience.OWNER:
            models_folder.remember(self._store, models)
        return installed

    def _index_soon(self) -> None:
        if self._has_model() or downloader.has_unfinished(folders.models_folder()):
            self._service.start_soon()

    def _is_paused(self) -> bool:
        return PalaceSettings(self._store).read(IndexingSettings).paused

    def _pause_indexing(self, paused: bool) -> None:
        if paused != self._is_paused():
            PalaceSettings(self._store).update(IndexingSettings, paused=paused)
            self._service.call_if_running("wake")

    def _index_status(self) -> IndexStatus:
        live = self._service.call_if_running("status")
        settings, models = spaces.model_settings(self._store), folders.models_folder()
        model = registry.model_with(settings.chosen, models)
        done, total = queue.progress(self._store, settings.chosen)
        status = IndexStatus(done, total, "waiting", None, 0, model.size, model.name, settings.is_switching)
        if live:
            return dataclasses.replace(status, **live)
        if not (self._has_model() and downloads.is_installed(model, models)):
            return dataclasses.replace(status, state="needs_model")
        if done == total and not settings.is_switching:
            return dataclasses.replace(status, state="ready")
        return dataclasses.replace(status, state="paused") if self._is_paused() else status


class InternalPalace(Palace):
    """What Palazzo's own front ends use beyond the public interface. Features are built on `store`."""

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self.store = store
        self.service = self._service
        self.browse = Browser(store)
        self.settings = PalaceSettings(store)

    @classmethod
    def open_for(cls, audience: Audience, folder: Path | None = None) -> Self:
        return cls(open_store(folder or default_palace_folder(), audience))

    run_import = Palace._import
    run_search = Palace._search
    has_model = Palace._has_model
    index_soon = Palace._index_soon
    index_status = Palace._index_status
    pause_indexing = Palace._pause_indexing

    @property
    def searcher(self) -> "Searcher":
        return self._local_searcher

    @property
    def reranking(self) -> "Reranking":
        return self._reranking

    @cached_property
    def models(self) -> "Models":
        from palazzo.api.models import Models

        return Models(self._store, self._service)

    def fetch_model(self) -> None:
        """Start the download, which `index_status` follows. Call it only once the user has been told."""
        self._service.call("fetch_model")
