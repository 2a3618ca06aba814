"""Loading an installed model. Only the service calls this: the runtimes are slow to import and large."""

from pathlib import Path

from palazzo.models import downloads
from palazzo.models.catalogue import Model
from palazzo.models.embedder import Embedder


def load_embedder(model: Model, models: Path) -> Embedder:
    from palazzo.models.onnx_embedder import OnnxEmbedder

    downloads.verify(model, models)
    return OnnxEmbedder(model, downloads.model_folder(model, models))
