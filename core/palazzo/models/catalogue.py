"""The models that Palazzo knows: those in its catalogue, and those that the user added."""

import re
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Literal

import msgspec

from palazzo.base.disk import make_private_folder, write_atomically
from palazzo.base.resources import resources_folder

DEFAULT_MODEL = "all-MiniLM-L6-v2"
MULTILINGUAL_MODEL = "paraphrase-multilingual-MiniLM-L12-v2"
RERANKER_MODEL = "ms-marco-MiniLM-L6-v2"
BUILT_GRAPH = "built-1/model.onnx"  # A new folder has it built again.
MANIFEST = "palazzo-model.json"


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
    weights: tuple[ModelFile, ...] = ()  # Safetensors of a BERT, which can stand in for `files`.
    takes_first_token: bool = False  # Else its folder says how tokens are pooled.
    uses_sentencepiece: bool = False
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

    def from_weights(self) -> "Model":
        """The same model, with its safetensors as its files and a graph that is built from them."""
        return msgspec.structs.replace(self, files=self.weights, weights=(), onnx=BUILT_GRAPH)


def folder_name(identity: str) -> str:
    return re.sub(r"[^A-Za-z0-9.@-]|^\.", "_", identity)


@cache
def catalogue() -> dict[str, Model]:
    content = msgspec.toml.decode((resources_folder() / "models.toml").read_bytes(), type=dict[str, list[Model]])
    return {model.name: model for model in content["models"]}


def default_model() -> Model:
    return catalogue()[DEFAULT_MODEL]


def multilingual_model() -> Model:
    return catalogue()[MULTILINGUAL_MODEL]


def reranker_model() -> Model:
    return catalogue()[RERANKER_MODEL]


def register(model: Model, models: Path) -> None:
    if model.fingerprint:
        folder = make_private_folder(models / folder_name(model.identity))
        write_atomically(folder / MANIFEST, msgspec.json.encode(model))


def model_with(identity: str, models: Path) -> Model:
    """The model with that identity. One that is unknown here, as in another computer's palace, has only a name."""
    if known := catalogue().get(identity) or read_manifest(models / folder_name(identity) / MANIFEST):
        return known
    name, _, fingerprint = identity.rpartition("@")
    return Model(name, fingerprint=fingerprint) if name else Model(identity)


def all_models(models: Path) -> list[Model]:
    """The catalogue's first, then the added ones from the oldest."""
    dated = []
    for path in models.glob(f"*/{MANIFEST}"):
        with suppress(FileNotFoundError):
            dated.append((path.stat().st_mtime, path))
    added = [model for _, path in sorted(dated) if (model := read_manifest(path))]
    listed = []
    for known in catalogue().values():
        pinned = [] if known.is_pinned else [model for model in added if model.name == known.name]
        listed += pinned or [known]
    return listed + [model for model in added if model not in listed]


def read_manifest(path: Path) -> Model | None:
    try:
        model = msgspec.json.decode(path.read_bytes(), type=Model)
    except (OSError, msgspec.DecodeError):
        return None
    return model if folder_name(model.identity) == path.parent.name else None
