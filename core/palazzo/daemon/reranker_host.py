"""The built-in reranker's model in the service, loaded when first needed."""

import threading
from typing import TYPE_CHECKING

from palazzo.base.errors import ModelUnavailable
from palazzo.base.messages import Message
from palazzo.models.catalogue import reranker_model
from palazzo.models.downloader import Downloader
from palazzo.models.downloads import DamagedModel
from palazzo.models.runtimes import load_cross_encoder

if TYPE_CHECKING:
    from palazzo.models.cross_encoder import CrossEncoder


class RerankerHost:
    def __init__(self, downloader: Downloader) -> None:
        self._model, self._downloader = reranker_model(), downloader
        self._loaded: CrossEncoder | None = None
        self._scoring = threading.Lock()

    def score(self, question: str, passages: list[str]) -> list[float]:
        with self._scoring:
            try:
                self._loaded = self._loaded or load_cross_encoder(self._model, self._downloader.models)
            except DamagedModel as error:
                is_coming = self._downloader.repair(self._model)
                remedy = Message("service.downloading_again") if is_coming else Message("service.download_again")
                raise ModelUnavailable(error.cause, remedy) from error
            return self._loaded.score(question, passages)

    def unload(self) -> None:
        """Release the model, because Windows cannot delete weights that are in use."""
        with self._scoring:
            self._loaded = None
