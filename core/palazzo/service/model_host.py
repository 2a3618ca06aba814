"""The service's model: fetched when asked, loaded when first needed, with the index of its space."""

import logging
import threading
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from palazzo.errors import ModelUnavailable, PalaceError
from palazzo.indexing import queue
from palazzo.indexing.backends.chosen import ChosenStore
from palazzo.indexing.meaning import MeaningIndex
from palazzo.indexing.vector_table import VectorTable
from palazzo.models import downloads
from palazzo.models.catalogue import Model
from palazzo.models.embedder import Embedder
from palazzo.store.database import Store

log = logging.getLogger(__name__)

LoadEmbedder = Callable[[Model, Path], Embedder]


@dataclass(frozen=True, slots=True)
class Loaded:
    space: int
    meaning: MeaningIndex
    mirror: ChosenStore


class ModelHost:
    def __init__(self, store: Store, model: Model, models: Path, load_embedder: LoadEmbedder) -> None:
        self.model = model
        self.downloaded_bytes: int | None = None  # None unless a download runs.
        self.error: str | None = None
        self._store, self._models, self._load_embedder = store, models, load_embedder
        self._loaded: Loaded | None = None
        self._lock = threading.Lock()

    def is_installed(self) -> bool:
        return self._loaded is not None or downloads.is_installed(self.model, self._models)

    def loaded(self) -> Loaded | None:
        """Waits for an installed model to load. None if there is none to load."""
        with self._lock:
            if self._loaded is None and self.downloaded_bytes is None and self.is_installed():
                try:
                    self._loaded = self._load()
                    self.error = None
                except ModelUnavailable as error:
                    self._fail(error)
            return self._loaded

    def fetch(self, on_done: Callable[[], None]) -> None:
        """Start the download, unless it runs or the model is here and sound."""
        if self.loaded():
            return
        with self._lock:
            if self.downloaded_bytes is None:
                self.downloaded_bytes, self.error = 0, None
                threading.Thread(target=self._download, args=[on_done], name="download", daemon=True).start()

    def close(self) -> None:
        if self._loaded:
            self._loaded.mirror.close()

    def _load(self) -> Loaded:
        embedder = self._load_embedder(self.model, self._models)
        space = queue.ensure_space(self._store, self.model.name)
        mirror = ChosenStore(self._store, space)
        return Loaded(space, MeaningIndex(embedder, VectorTable(self._store, space), mirror), mirror)

    def _download(self, on_done: Callable[[], None]) -> None:
        try:
            downloads.download(self.model, self._models, lambda done: setattr(self, "downloaded_bytes", done))
        except PalaceError as error:
            self._fail(error)
        finally:
            self.downloaded_bytes = None
            on_done()

    def _fail(self, error: PalaceError) -> None:
        log.warning("%s", error.cause)
        self.error = str(error)
