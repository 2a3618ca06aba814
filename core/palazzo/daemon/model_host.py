"""The models that the service has loaded: the palace's search models, and the built-in reranker.

One model serves searches. During a switch the chosen one fills a space of its own, and then takes over.
"""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from palazzo.base.errors import ModelUnavailable, PalaceError
from palazzo.base.messages import Message
from palazzo.daemon.pacing import usable_cores
from palazzo.indexing import queue, spaces
from palazzo.indexing.backends.active_store import ActiveStore
from palazzo.indexing.semantic_index import SemanticIndex
from palazzo.indexing.vector_table import VectorTable
from palazzo.models import catalogue
from palazzo.models.calibration import UNSCALED, scale_of
from palazzo.models.catalogue import DEFAULT_MODEL, Model, reranker_model
from palazzo.models.downloader import Downloader
from palazzo.models.downloads import DamagedModel
from palazzo.models.embedder import Embedder
from palazzo.models.runtimes import load_cross_encoder
from palazzo.store.database import Store

log = logging.getLogger(__name__)

# Ollama or LM Studio may start later than Palazzo.
RELOAD_SECONDS = 10

LoadEmbedder = Callable[[Model, Path], Embedder]
if TYPE_CHECKING:
    from palazzo.models.cross_encoder import CrossEncoder


@dataclass(frozen=True, slots=True)
class LoadedModel:
    model: Model
    space: int
    meaning: SemanticIndex
    vector_store: ActiveStore

    @property
    def identity(self) -> str:
        return self.model.identity


@dataclass(slots=True)
class _Slot:
    loaded: LoadedModel | None = None
    error: str | None = None
    retry_at: float = 0
    lock: threading.Lock = field(default_factory=threading.Lock)


class ModelHost:
    def __init__(self, store: Store, downloader: Downloader, load_embedder: LoadEmbedder) -> None:
        self._store, self._downloader, self._load_embedder = store, downloader, load_embedder
        self._slots: dict[str, _Slot] = {}
        self._in_use = threading.Lock()

    def model(self, identity: str) -> Model:
        return catalogue.model_with(identity, self._downloader.models)

    def chosen(self) -> Model:
        return self.model(spaces.model_settings(self._store).chosen)

    def error(self, identity: str) -> str | None:
        """Why the model did not load."""
        return self._slots.get(identity, _Slot()).error

    def is_loaded(self, identity: str) -> bool:
        return self._slots.get(identity, _Slot()).loaded is not None

    def has_loaded(self) -> bool:
        return any(slot.loaded for slot in list(self._slots.values()))

    def loaded(self) -> LoadedModel | None:
        """The model that serves searches. Waits for an installed one to load. None if there is none to load."""
        return self._load_once(spaces.model_settings(self._store).serving)

    def successor(self) -> LoadedModel | None:
        """The chosen model during a switch, once it can be loaded."""
        settings = spaces.model_settings(self._store)
        return self._load_once(settings.chosen) if settings.is_switching else None

    @contextmanager
    def serving(self) -> Iterator[LoadedModel | None]:
        """As `loaded`, and its space is not dropped meanwhile."""
        with self._in_use:
            yield self.loaded()

    def embedder_of(self, model: Model) -> Embedder:
        """A model's embedder. If the palace does not use the model, it is loaded for the caller alone."""
        loaded = self._load_once(model.identity) if model.identity in self._slots else None
        try:
            return loaded.meaning.embedder if loaded else self._load_embedder(model, self._downloader.models)
        except DamagedModel:
            self._downloader.repair(model)
            raise

    def fetch(self) -> None:
        """Start the chosen model's download, unless it runs or the model is here and sound."""
        model = self.chosen()
        slot = self._slots.setdefault(model.identity, _Slot())
        slot.error, slot.retry_at = None, 0
        if not self._load_once(model.identity) and self._downloader.status(model).state != "ready":
            slot.error, slot.retry_at = None, 0
            self._downloader.fetch(model)

    def drop_unused(self) -> None:
        """Unload the models that the palace no longer uses, and delete their vectors. Only the indexer calls it."""
        retired, settings = spaces.retire_unused(self._store), spaces.model_settings(self._store)
        for identity, slot in list(self._slots.items()):
            if identity not in (settings.chosen, settings.serving) or self._is_stale(slot.loaded, retired):
                with self._in_use, slot.lock:
                    del self._slots[identity]
                    if slot.loaded:
                        slot.loaded.vector_store.close()
        for space in retired:
            spaces.drop(self._store, space)

    def close(self) -> None:
        for slot in list(self._slots.values()):
            if slot.loaded:
                slot.loaded.vector_store.close()

    def _is_stale(self, loaded: LoadedModel | None, retired: list[int]) -> bool:
        """Whether its space was retired, or its model, in Ollama or LM Studio, was added again at another address."""
        return loaded is not None and (
            loaded.space in retired or self.model(loaded.identity).address != loaded.model.address
        )

    def _load_once(self, identity: str) -> LoadedModel | None:
        slot = self._slots.setdefault(identity, _Slot())
        with slot.lock:
            if slot.loaded or time.monotonic() < slot.retry_at:
                return slot.loaded
            model = self.model(identity)
            if self._downloader.status(model).state == "ready":
                try:
                    slot.loaded, slot.error = self._load(model), None
                except PalaceError as error:
                    if error.message != slot.error:
                        log.warning("%s", error.cause)
                    if not (isinstance(error, DamagedModel) and self._downloader.repair(model)):
                        slot.error, slot.retry_at = error.message, time.monotonic() + RELOAD_SECONDS
            return slot.loaded

    def _load(self, model: Model) -> LoadedModel:
        embedder = self._load_embedder(model, self._downloader.models)
        scale = UNSCALED if model.identity == DEFAULT_MODEL else scale_of(embedder)
        space = queue.ensure_space(self._store, model.identity)
        vector_store = ActiveStore(self._store, space)
        table = VectorTable(self._store, space)
        meaning = SemanticIndex(embedder, table, vector_store, scale, is_english_only=model.languages == "english")
        return LoadedModel(model, space, meaning, vector_store)


class RerankerHost:
    def __init__(self, downloader: Downloader) -> None:
        self._model, self._downloader = reranker_model(), downloader
        self._loaded: CrossEncoder | None = None
        self._scoring = threading.Lock()

    def score(self, question: str, passages: list[str]) -> list[float]:
        with self._scoring:
            try:
                self._loaded = self._loaded or load_cross_encoder(self._model, self._downloader.models, usable_cores())
            except DamagedModel as error:
                is_coming = self._downloader.repair(self._model)
                remedy = Message("service.downloading_again") if is_coming else Message("service.download_again")
                raise ModelUnavailable(error.cause, remedy) from error
            return self._loaded.score(question, passages)

    def unload(self) -> None:
        """Release the model, because Windows cannot delete weights that are in use."""
        with self._scoring:
            self._loaded = None
