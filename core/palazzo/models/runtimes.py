"""Loading an installed model. Only the service calls this: the runtimes are slow to import and large."""

from pathlib import Path
from typing import TYPE_CHECKING

from palazzo.models import downloads
from palazzo.models.catalogue import Model
from palazzo.models.embedder import Embedder

if TYPE_CHECKING:
    from palazzo.models.cross_encoder import CrossEncoder


def load_embedder(model: Model, models: Path) -> Embedder:
    from palazzo.models.onnx_embedder import OnnxEmbedder

    downloads.verify(model, models)
    return OnnxEmbedder(model, downloads.model_folder(model, models))


def load_cross_encoder(model: Model, models: Path) -> "CrossEncoder":
    downloads.verify(model, models)
    from palazzo.models.cross_encoder import CrossEncoder

    return CrossEncoder(model, downloads.model_folder(model, models))
