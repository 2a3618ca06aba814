"""Listing, adding, removing and choosing models, as the window and the command line do it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from threading import Event

from palazzo.base import folders
from palazzo.base.errors import InvalidRequest, ModelUnavailable, NotFound
from palazzo.indexing import spaces
from palazzo.ipc.client import ServiceClient
from palazzo.llm.choice import BUILT_IN
from palazzo.models import downloader, downloads, registry, speed
from palazzo.models.catalogue import DEFAULT_MODEL, MULTILINGUAL_MODEL, Model, catalogue
from palazzo.models.downloader import Download
from palazzo.search.rerank.settings import current_choice
from palazzo.store.database import Store
from palazzo.store.settings import PalaceSettings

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


class Models:
    def __init__(self, store: Store, service: ServiceClient) -> None:
        self._store, self._service = store, service

    def entries(self) -> list[ModelStatus]:
        settings, speeds, models = spaces.model_settings(self._store), speed.speeds(), self._all()
        is_reranking = current_choice(self._store).provider == BUILT_IN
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
        if live := self._service.call_if_running("download_status", identities=[model.identity for model in models]):
            return [Download(**status) for status in live]
        return [downloader.at_rest(model, folders.models_folder()) for model in models]

    def named(self, name: str) -> Model:
        """Of several with one name, the newest."""
        for model in reversed(self._all()):
            if _is_called(model, name):
                return model
        raise NotFound(f"There is no model called “{name[:100]}” here.", "Add it first, or choose one from the list.")

    def add(self, source: str, on_progress: OnProgress, address: str = "") -> Model:
        """`source` is a listed model, `ollama:NAME`, `lm-studio:NAME`, a folder, or a name on the hub."""
        provider, _, name = source.partition(":")
        if provider in SERVERS:
            return self.add_from_server(provider, name, address)
        if address:
            raise InvalidRequest("Only a model of Ollama or LM Studio has an address.")
        if source and (folder := Path(source).expanduser()).is_dir():
            return self.add_from_folder(folder, on_progress)
        return self.add_from_hub(source)

    def add_from_hub(self, name: str) -> Model:
        """Returns once its download has begun."""
        from palazzo.models import adding

        listed = [model for model in self._all() if model.repository and _is_called(model, name)]
        return self.download(listed[-1] if listed else adding.from_hub(name))

    def add_from_folder(self, folder: Path, on_progress: OnProgress) -> Model:
        """Its files are copied, so the folder may go. `on_progress` may raise `Cancelled`."""
        from palazzo.models import adding

        model, models = adding.from_folder(folder), folders.models_folder()
        registry.register(model, models)
        downloads.download(model, models, lambda done: on_progress(done, model.size), folder)
        self.cancel(model)  # It ends any failed download of the same model.
        return model

    def add_from_server(self, provider: str, name: str, address: str = "") -> Model:
        from msgspec.structs import replace

        from palazzo.models import server_embedder

        model = server_embedder.from_server(provider, name, address)
        for known in self._all():
            if known.name == model.name and server_embedder.is_same_model(known.probe, model.probe):
                model = replace(known, address=model.address)
        registry.register(model, folders.models_folder())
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
            registry.register(model, folders.models_folder())
        self._service.call("download_model", identity=model.identity)
        return model

    def wait_for(self, model: Model, on_progress: OnProgress, stop_waiting: Event) -> bool:
        """False if told to stop waiting; the service then carries on."""
        while (download := self.downloads([model])[0]).state == "downloading":
            on_progress(download.done, download.total)
            if stop_waiting.wait(POLL_SECONDS):
                return False
        if download.state != "ready":
            raise ModelUnavailable(
                download.error or "The download was stopped. Start it again to go on from there.", ""
            )
        return True

    def cancel(self, model: Model) -> None:
        downloader.unmark(model, folders.models_folder())
        self._service.call_if_running("cancel_download", identity=model.identity)

    def cancel_chosen(self) -> None:
        self.cancel(registry.model_with(spaces.model_settings(self._store).chosen, folders.models_folder()))

    def use(self, model: Model) -> Model:
        """Fetch it if need be, and index the palace with it in the background."""
        if model.purpose != "search":
            raise InvalidRequest(f"“{model.name}” reranks results.", "Switch it on from the Reranking page.")
        if not downloads.is_installed(model, folders.models_folder()):
            model = self.download(model)
        spaces.choose(self._store, model.identity)
        self._service.start_soon()
        return model

    def remove(self, model: Model) -> None:
        """Ollama and LM Studio keep their own files."""
        if downloads.is_bundled(model):
            raise InvalidRequest(f"“{model.name}” came with Palazzo and cannot be removed.")
        for entry in self.entries():
            if entry.model.identity == model.identity and (entry.is_active or entry.is_outgoing):
                remedy = "Choose another, and let it finish." if model.purpose == "search" else "Turn reranking off."
                raise InvalidRequest(f"“{model.name}” is in use.", remedy)
        self.cancel(model)
        downloads.remove(model, folders.models_folder())

    def measure(self, model: Model) -> float:
        return float(self._service.call("measure_model", identity=model.identity))

    def set_first_model(self, *, multilingual: bool | None = None) -> bool:
        """Choose, and download nothing. With no answer given, it proposes the multilingual model to a new palace.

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
        return catalogue()[MULTILINGUAL_MODEL]

    def decline_recommendation(self) -> None:
        PalaceSettings(self._store).update(spaces.ModelSettings, is_decided=True)

    def _all(self) -> list[Model]:
        """With any that the palace uses and this computer lacks."""
        folder, settings = folders.models_folder(), spaces.model_settings(self._store)
        models = registry.all_models(folder)
        unknown = sorted({settings.chosen, settings.serving} - {model.identity for model in models})
        return [registry.model_with(identity, folder) for identity in unknown] + models


def _is_called(model: Model, name: str) -> bool:
    return name.casefold() in (model.identity.casefold(), model.name.casefold())
