"""Turning a name on the hub, or a folder, into a model whose every file is pinned by its checksum."""

import hashlib
import re
import shutil
from importlib.metadata import version
from pathlib import Path

from msgspec.structs import replace

from palazzo.base.errors import InvalidRequest
from palazzo.base.messages import Message, os_reason
from palazzo.base.text import well_formed
from palazzo.models import downloads, edition, hub, model_config
from palazzo.models.catalogue import Model, ModelFile, catalogue

MAX_NAME_CHARACTERS = 100
MAX_MODEL_BYTES = 8 * 10**9

_REPOSITORY = re.compile(r"(\w[\w.-]*/)?\w[\w.-]*", re.ASCII)


def from_hub(name: str) -> Model:
    name = name.removeprefix("https://huggingface.co/")
    if len(name) > MAX_NAME_CHARACTERS or not _REPOSITORY.fullmatch(name):
        raise InvalidRequest(Message("models.not_a_source"))
    repository = name if "/" in name else f"sentence-transformers/{name}"
    listing = hub.listing(repository)
    model = Model(repository, repository, listing.revision, licence=listing.licence[:MAX_NAME_CHARACTERS])

    def read(path: str) -> bytes:
        content = b""
        for chunk in hub.read_file(model, path, 0):
            content += chunk
            if len(content) > model_config.MAX_SETTINGS_BYTES:
                break
        return content

    found = model_config.needed_files(listing.paths, read, prefer_onnx=not _has_gpu())
    model = replace(model, onnx=found.onnx, max_tokens=found.max_tokens)
    return _with_files(model, [hub.describe(model, path) for path in found.paths])


def pinned(model: Model) -> Model:
    """Pin a catalogue model that names no revision to what the hub has now."""
    model = replace(model, revision=hub.listing(model.repository).revision)
    return _with_files(model, [hub.describe(model, file.path) for file in model.files])


def from_folder(folder: Path) -> Model:
    """The model in a folder. A copy of a catalogue's model is known as that model."""
    try:
        for known in catalogue().values():
            if downloads.is_whole(known, folder):
                return known
        near = [*folder.glob("*"), *folder.glob("[0-9]*_*/*"), *folder.glob("onnx/*")]
        paths = {path.relative_to(folder).as_posix() for path in near if path.is_file()}
        found = model_config.needed_files(
            paths, lambda path: model_config.read_settings(folder / path), prefer_onnx=not _has_gpu()
        )
        _check_size(sum((folder / path).stat().st_size for path in found.paths))
        files = [ModelFile(p, (folder / p).stat().st_size, downloads.sha256_of(folder / p)) for p in found.paths]
    except OSError as error:
        raise InvalidRequest(Message("models.unreadable_folder", folder=folder, reason=os_reason(error))) from error
    name = well_formed(folder.resolve().name)[:MAX_NAME_CHARACTERS] or "model"
    name = f"{name} (folder)" if name in catalogue() else name
    return _with_files(Model(name, onnx=found.onnx, max_tokens=found.max_tokens), files)


def fingerprint(content: object) -> str:
    return hashlib.sha256(repr(content).encode()).hexdigest()[:12]


def _with_files(model: Model, files: list[ModelFile]) -> Model:
    _check_size(sum(file.size for file in files))
    checksums = sorted((file.path, file.sha256 or file.git_sha1) for file in files)
    edition.require_runnable(model := replace(model, files=tuple(files), fingerprint=fingerprint(checksums)))
    return model


def _check_size(size: int) -> None:
    if size > MAX_MODEL_BYTES:
        raise InvalidRequest(Message("models.too_large", gigabytes=MAX_MODEL_BYTES // 10**9))


def _has_gpu() -> bool:
    """Guess whether there is a GPU to use, without importing PyTorch."""
    return edition.has_torch() and shutil.which("nvidia-smi") is not None and not version("torch").endswith("+cpu")
