"""Loading an installed model. Only the service calls this: the runtimes are slow to import and large."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from palazzo.base.errors import ModelUnavailable, PalaceError
from palazzo.base.messages import Message, os_reason
from palazzo.models import downloads, edition
from palazzo.models.catalogue import BUILT_GRAPH, Model
from palazzo.models.embedder import Embedder

if TYPE_CHECKING:
    from palazzo.models.cross_encoder import CrossEncoder


def load_embedder(model: Model, models: Path) -> Embedder:
    edition.require_runnable(model)
    model, folder = _prepared(model, models)
    try:
        embedder = _embedder(model, folder)
        embedder.embed_query("a")
    except PalaceError:
        raise
    except Exception as error:  # A model from anywhere can fail in any way.
        raise ModelUnavailable(Message("models.not_loaded", name=model.name, reason=type(error).__name__)) from error
    return embedder


def load_cross_encoder(model: Model, models: Path, cores: int = 1) -> "CrossEncoder":
    from palazzo.models.cross_encoder import CrossEncoder

    return CrossEncoder(*_prepared(model, models), cores)


def _prepared(model: Model, models: Path) -> tuple[Model, Path]:
    """The model in the form that is installed, checked and ready to load, and its folder."""
    model = downloads.as_installed(model, models)
    downloads.verify(model, models)
    folder = downloads.model_folder(model, models)
    if model.onnx == BUILT_GRAPH:
        from palazzo.models.bert_graph import ensure_built

        try:
            ensure_built(folder, folder / BUILT_GRAPH)
        except OSError as error:
            raise ModelUnavailable(Message("models.not_loaded", name=model.name, reason=os_reason(error))) from error
    return model, folder


def _embedder(model: Model, folder: Path) -> Embedder:
    if model.provider:
        from palazzo.models.server_embedder import ServerEmbedder

        return ServerEmbedder(model)
    if model.onnx:
        from palazzo.models.onnx_embedder import OnnxEmbedder

        return OnnxEmbedder(model, folder)
    _forbid_fetched_code()
    from palazzo.models.torch_embedder import TorchEmbedder

    return TorchEmbedder(model, folder)


def _forbid_fetched_code() -> None:
    """Stop transformers from downloading compiled kernels for some layers, and running them."""
    os.environ["USE_HUB_KERNELS"] = "NO"
