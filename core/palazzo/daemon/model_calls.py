"""What front ends ask the service about models. They name a model by its identity."""

from collections.abc import Callable

from palazzo.daemon.model_host import ModelHost
from palazzo.daemon.pacing import Pace, usable_cores
from palazzo.daemon.reranker_host import RerankerHost
from palazzo.models import registry, speed
from palazzo.models.catalogue import Model
from palazzo.models.downloader import Download, Downloader


class ModelCalls:
    def __init__(self, downloader: Downloader, host: ModelHost, reranker: RerankerHost, pace: Pace) -> None:
        self._downloader, self._host, self._reranker, self._pace = downloader, host, reranker, pace

    def table(self) -> dict[str, Callable[..., object]]:
        return {
            "download_model": self._download,
            "cancel_download": self._cancel,
            "download_status": self._status,
            "measure_model": self._measure,
        }

    def _model(self, identity: str) -> Model:
        return registry.model_with(identity, self._downloader.models)

    def _download(self, identity: str) -> bool:
        self._downloader.fetch(self._model(identity))
        return True

    def _cancel(self, identity: str) -> bool:
        model = self._model(identity)
        self._downloader.cancel(model)
        if model.purpose == "reranking":
            self._reranker.unload()
        return True

    def _status(self, identities: list[str]) -> list[Download]:
        return [self._downloader.status(self._model(identity)) for identity in identities]

    def _measure(self, identity: str) -> float:
        model = self._model(identity)
        if model.purpose == "reranking":
            return speed.measure(identity, lambda texts: self._reranker.score("Where did we have lunch?", texts))
        embedder = self._host.embedder_of(model)
        with self._pace.searching():
            at_once = usable_cores() if model.onnx else 1
            return speed.measure(identity, lambda texts: embedder.embed_passages(texts, lambda: None), at_once)
