"""Which models this installation can run. The standard installers leave PyTorch out."""

from importlib.util import find_spec

from palazzo.base.errors import ModelUnavailable
from palazzo.base.messages import Message
from palazzo.models.catalogue import Model


def has_torch() -> bool:
    return find_spec("sentence_transformers") is not None


def needs_full_edition(model: Model) -> bool:
    return bool(model.files) and not (model.onnx or model.provider or has_torch())


def refusal(model: Model) -> ModelUnavailable:
    return ModelUnavailable(Message("models.needs_full_edition", name=model.name))


def require_runnable(model: Model) -> None:
    if needs_full_edition(model):
        raise refusal(model)
