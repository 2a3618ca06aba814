"""The models that Palazzo knows, from `resources/models.toml`."""

from functools import cache

import msgspec

from palazzo.folders import resources_folder

DEFAULT_MODEL = "all-MiniLM-L6-v2"
RERANKER_MODEL = "ms-marco-MiniLM-L6-v2"


class ModelFile(msgspec.Struct, frozen=True):
    path: str
    size: int
    sha256: str


class Model(msgspec.Struct, frozen=True):
    name: str
    repository: str
    revision: str
    max_tokens: int
    files: tuple[ModelFile, ...]
    onnx: str = ""
    purpose: str = "search"  # What messages call it.

    @property
    def size(self) -> int:
        return sum(file.size for file in self.files)


@cache
def catalogue() -> dict[str, Model]:
    content = msgspec.toml.decode((resources_folder() / "models.toml").read_bytes(), type=dict[str, list[Model]])
    return {model.name: model for model in content["models"]}


def default_model() -> Model:
    return catalogue()[DEFAULT_MODEL]


def reranker_model() -> Model:
    return catalogue()[RERANKER_MODEL]
