"""The built-in reranker's model in the service: fetched when asked, and loaded when first needed."""

import threading
from pathlib import Path
from typing import TYPE_CHECKING

from palazzo.errors import ModelUnavailable, PalaceError
from palazzo.models import downloads
from palazzo.models.catalogue import reranker_model
from palazzo.models.runtimes import load_cross_encoder
from palazzo.search.rerankers.built_in import Download

if TYPE_CHECKING:
    from palazzo.models.cross_encoder import CrossEncoder


class RerankerHost:
    def __init__(self, models: Path) -> None:
        self.downloaded_bytes: int | None = None  # None unless a download runs.
        self._model, self._models = reranker_model(), models
        self._error = ""
        self._loaded: CrossEncoder | None = None
        self._scoring, self._fetching = threading.Lock(), threading.Lock()

    def fetch(self) -> bool:
        with self._fetching:
            if self.downloaded_bytes is None:
                self.downloaded_bytes, self._error = 0, ""
                threading.Thread(target=self._download, name="reranker download", daemon=True).start()
        return True

    def status(self) -> Download:
        if (done := self.downloaded_bytes) is not None:
            return Download("downloading", done, self._model.size)
        if downloads.is_installed(self._model, self._models):
            return Download("ready", self._model.size, self._model.size)
        return Download("failed" if self._error else "missing", 0, self._model.size, self._error)

    def score(self, question: str, passages: list[str]) -> list[float]:
        with self._scoring:
            try:
                self._loaded = self._loaded or load_cross_encoder(self._model, self._models)
            except ModelUnavailable as error:
                raise ModelUnavailable(error.cause, "Download it again on Palazzo’s Reranking page.") from error
            return self._loaded.score(question, passages)

    def _download(self) -> None:
        try:
            downloads.download(self._model, self._models, lambda done: setattr(self, "downloaded_bytes", done))
        except PalaceError as error:
            self._error = f"{error.cause} Check your internet connection, then try again."
        finally:
            self.downloaded_bytes = None
