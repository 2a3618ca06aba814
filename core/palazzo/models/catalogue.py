"""The models that Palazzo knows, from `resources/models.toml`."""

import re
from functools import cache
from typing import Literal

import msgspec

from palazzo.base.resources import resources_folder

DEFAULT_MODEL = "all-MiniLM-L6-v2"
MULTILINGUAL_MODEL = "paraphrase-multilingual-MiniLM-L12-v2"
RERANKER_MODEL = "ms-marco-MiniLM-L6-v2"


class ModelFile(msgspec.Struct, frozen=True, omit_defaults=True):
    path: str
    size: int = 0
    sha256: str = ""
    git_sha1: str = ""  # The only checksum that the hub gives for small files.


class Model(msgspec.Struct, frozen=True, omit_defaults=True):
    name: str
    repository: str = ""
    revision: str = ""
    max_tokens: int = 256
    files: tuple[ModelFile, ...] = ()
    onnx: str = ""
    purpose: Literal["search", "reranking"] = "search"
    languages: Literal["english", "many", "unknown"] = "unknown"
    licence: str = ""
    rough_size: int = 0  # Until it is pinned.
    fingerprint: str = ""  # Of the weights, where the name alone does not fix them.
    provider: str = ""  # The program that runs it, if Palazzo does not, with its address.
    address: str = ""
    probe: tuple[float, ...] = ()  # What that program first made of a fixed sentence.

    @property
    def identity(self) -> str:
        """Two models with one identity give the same vectors."""
        return f"{self.name}@{self.fingerprint}" if self.fingerprint else self.name

    @property
    def is_pinned(self) -> bool:
        return bool(self.revision or self.fingerprint)

    @property
    def size(self) -> int:
        return sum(file.size for file in self.files) or self.rough_size


def folder_name(identity: str) -> str:
    return re.sub(r"[^A-Za-z0-9.@-]|^\.", "_", identity)


@cache
def catalogue() -> dict[str, Model]:
    content = msgspec.toml.decode((resources_folder() / "models.toml").read_bytes(), type=dict[str, list[Model]])
    return {model.name: model for model in content["models"]}


def default_model() -> Model:
    return catalogue()[DEFAULT_MODEL]


def reranker_model() -> Model:
    return catalogue()[RERANKER_MODEL]
