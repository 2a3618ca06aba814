"""`palace.models`: listing, adding, removing and choosing models."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from threading import Event

from msgspec.structs import replace

from palazzo.api.part import Part
from palazzo.base import folders
from palazzo.base.errors import InvalidRequest, ModelUnavailable, NotFound
from palazzo.base.messages import Message
from palazzo.indexing import spaces
from palazzo.llm.addresses import usual_address
from palazzo.llm.choice import BUILT_IN, PROVIDERS, LlmChoice
from palazzo.models import catalogue, downloader, downloads, edition, hub, speed
from palazzo.models.catalogue import (
    DEFAULT_MODEL,
    MULTILINGUAL_MODEL,
    RERANKER_MODEL,
    Model,
    default_model,
    multilingual_model,
    reranker_model,
)
from palazzo.models.downloader import Cancelled, Download
from palazzo.search.rerank.settings import RerankSettings
from palazzo.store.settings import PalaceSettings

__all__ = [
    "DEFAULT_MODEL",
    "MULTILINGUAL_MODEL",
    "PROVIDERS",
    "RERANKER_MODEL",
    "SERVERS",
    "Cancelled",
    "LlmChoice",
    "Model",
    "ModelStatus",
    "Models",
    "OnProgress",
    "default_model",
    "multilingual_model",
    "reranker_model",
    "usual_address",
]

SERVERS = ("ollama", "lm-studio")
POLL_SECONDS = 0.1

OnProgress = Callable[[int, int], None]


@dataclass(frozen=True, slots=True)
class ModelStatus:
    model: Model
    download: Download
    is_active: bool  # The palace's choice. For the reranker: it is switched on.
    is_outgoing: bool  # It answers searches until the chosen one has caught up.
    is_bundled: bool
    speed: float | None  # Passages a second.


class Models(Part):
    download_site = staticmethod(hub.endpoint)
    set_mirror = staticmethod(hub.set_mirror)

    def entries(self) -> list[ModelStatus]:
        settings, speeds, models = spaces.model_settings(self._store), speed.speeds(), self._all()
        is_reranking = RerankSettings.choice(self._store).provider == BUILT_IN
        return [
            ModelStatus(
                model,
                download,
                is_reranking if model.purpose == "reranking" else model.identity == settings.chosen,
                settings.is_switching and model.identity == settings.serving,
                downloads.is_bundled(model),
                speeds.get(model.identity),
            )
            for model, download in zip(models, self.downloads(models), strict=True)
        ]

    def downloads(self, models: Sequence[Model]) -> list[Download]:
        return downloader.statuses(models, self._service)

    def named(self, name: str) -> Model:
        """The model with that name, or the newest of several."""
        for model in reversed(self._all()):
            if _is_called(model, name):
                return model
        raise NotFound(Message("models.no_such_model", name=name[:100]))

    def add(self, source: str, on_progress: OnProgress, address: str = "") -> Model:
        """Add a listed model, `ollama:NAME`, `lm-studio:NAME`, a folder, or a name on the hub."""
        provider, _, name = source.partition(":")
        if provider in SERVERS:
            return self.add_from_server(provider, name, address)
        if address:
            raise InvalidRequest(Message("models.needless_address"))
        if source and (folder := Path(source).expanduser()).is_dir():
            return self.add_from_folder(folder, on_progress)
        return self.add_from_hub(source)

    def add_from_hub(self, name: str) -> Model:
        """Add a model by its name on the hub. Returns once its download has begun."""
        from palazzo.models import adding

        listed = [model for model in self._all() if model.repository and _is_called(model, name)]
        return self.download(listed[-1] if listed else adding.from_hub(name))

    def add_from_folder(self, folder: Path, on_progress: OnProgress) -> Model:
        """Add a model by copying its files, so the folder may go. `on_progress` may raise `Cancelled`."""
        from palazzo.models import adding

        model, models = adding.from_folder(folder), folders.models_folder()
        catalogue.register(model, models)
        downloads.download(model, models, lambda done: on_progress(done, model.size), folder)
        self.cancel(model)  # It ends any failed download of the same model.
        return model

    def add_from_server(self, provider: str, name: str, address: str = "") -> Model:
        from palazzo.models import server_embedder

        model = server_embedder.from_server(provider, name, address)
        for known in self._all():
            if known.name == model.name and server_embedder.is_same_model(known.probe, model.probe):
                model = replace(known, address=model.address)
        catalogue.register(model, folders.models_folder())
        self.cancel(model)
        return model

    def offered_by(self, provider: str, address: str = "") -> list[str]:
        from palazzo.models import server_embedder

        return server_embedder.offered(provider, address)

    def download(self, model: Model) -> Model:
        """Have the service fetch whatever is missing or damaged. Returns at once, with the model as it was pinned."""
        if model.repository and not model.is_pinned:
            from palazzo.models import adding

            model = adding.pinned(model)
        if model.files:
            catalogue.register(model, folders.models_folder())
        self._service.call("download_model", identity=model.identity)
        return model

    def wait_for(self, model: Model, on_progress: OnProgress, stop_waiting: Event) -> bool:
        """Wait for its download. False if told to stop waiting; the service then carries on."""
        while (download := self.downloads([model])[0]).state == "downloading":
            on_progress(download.done, download.total)
            if stop_waiting.wait(POLL_SECONDS):
                return False
        if download.state != "ready":
            raise ModelUnavailable(download.error or Message("models.stopped"), "")
        return True

    def cancel(self, model: Model) -> None:
        downloader.unmark(model, folders.models_folder())
        self._service.call_if_running("cancel_download", identity=model.identity)

    def cancel_chosen(self) -> None:
        self.cancel(catalogue.model_with(spaces.model_settings(self._store).chosen, folders.models_folder()))

    def use(self, model: Model) -> Model:
        """Fetch it if need be, and index the palace with it in the background."""
        if model.purpose != "search":
            raise InvalidRequest(Message("models.is_a_reranker", name=model.name))
        edition.require_runnable(model)
        if not downloads.is_installed(model, folders.models_folder()):
            model = self.download(model)
        spaces.choose(self._store, model.identity)
        self._service.start_soon()
        return model

    def remove(self, model: Model) -> None:
        """Delete a model that is not in use. Ollama and LM Studio keep their own files."""
        if downloads.is_bundled(model):
            raise InvalidRequest(Message("models.bundled", name=model.name))
        for status in self.entries():
            if status.model.identity == model.identity and (status.is_active or status.is_outgoing):
                remedy = None if model.purpose == "search" else Message("models.turn_reranking_off")
                raise InvalidRequest(Message("models.in_use", name=model.name), remedy)
        self.cancel(model)
        downloads.remove(model, folders.models_folder())

    def measure(self, model: Model) -> float:
        return float(self._service.call("measure_model", identity=model.identity))

    def set_first_model(self, *, multilingual: bool | None = None) -> bool:
        """Choose a new palace's model without downloading it. With no answer given, propose the multilingual one.

        Returns whether the palace's model now reads more than English.
        """
        settings = spaces.model_settings(self._store)
        if multilingual is not None:
            spaces.choose(self._store, MULTILINGUAL_MODEL if multilingual else DEFAULT_MODEL)
        elif not settings.is_decided and not spaces.drawers_in(self._store, settings.serving):
            spaces.choose(self._store, MULTILINGUAL_MODEL, is_decided=False)
        self._service.call_if_running("wake")
        return spaces.model_settings(self._store).chosen != DEFAULT_MODEL

    def recommended(self) -> Model | None:
        """The multilingual model, for a palace mostly not in English whose owner has not yet chosen."""
        from palazzo.models.language import is_mostly_not_english

        settings = spaces.model_settings(self._store)
        if settings.is_decided or settings.chosen != DEFAULT_MODEL or not is_mostly_not_english(self._store):
            return None
        return multilingual_model()

    def use_stand_in(self) -> Model:
        """Switch to the catalogue's model that suits the palace, for one whose own cannot run here."""
        from palazzo.models.language import is_mostly_not_english

        # One click must not start a download.
        can_read_more = downloads.is_installed(multilingual_model(), folders.models_folder())
        return self.use(
            multilingual_model() if can_read_more and is_mostly_not_english(self._store) else default_model()
        )

    def decline_recommendation(self) -> None:
        PalaceSettings(self._store).update(spaces.ModelSettings, is_decided=True)

    def _all(self) -> list[Model]:
        """Every model here, and any that the palace uses and this computer lacks."""
        folder, settings = folders.models_folder(), spaces.model_settings(self._store)
        models = catalogue.all_models(folder)
        unknown = sorted({settings.chosen, settings.serving} - {model.identity for model in models})
        return [catalogue.model_with(identity, folder) for identity in unknown] + models


def _is_called(model: Model, name: str) -> bool:
    return name.casefold() in (model.identity.casefold(), model.name.casefold())
