"""A model's files: finding, fetching, checking and removing them. Nothing of the user's is sent."""

import hashlib
import shutil
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from palazzo.base import disk
from palazzo.base.disk import make_private_folder
from palazzo.base.errors import ModelUnavailable, NotFound, StorageError
from palazzo.base.messages import Message, os_reason
from palazzo.base.resources import resources_folder
from palazzo.models import hub
from palazzo.models.catalogue import MANIFEST, Model, ModelFile, folder_name, read_manifest

SPARE_BYTES = 100 * 10**6
COPY_BYTES = 2**20

OnProgress = Callable[[int], None]


class DamagedModel(ModelUnavailable):
    def __init__(self, model: Model) -> None:
        remedy = Message("models.download_again") if model.repository else Message("models.add_again")
        super().__init__(Message("models.damaged", purpose=_purpose(model)), remedy)


def own_folder(model: Model, models: Path) -> Path:
    return models / folder_name(model.identity)


def _bundled_folder(model: Model) -> Path:
    return own_folder(model, resources_folder() / "models")


def model_folder(model: Model, models: Path) -> Path:
    """Where the model's files are. A download comes first, as it replaces a damaged copy that came with Palazzo."""
    own = own_folder(model, models)
    return _bundled_folder(model) if not _has_files(model, own) and is_bundled(model) else own


def is_bundled(model: Model) -> bool:
    return _has_files(_as_bundled(model), _bundled_folder(model))


def _as_bundled(model: Model) -> Model:
    """An installer that was built where only safetensors can be had carries a graph made of them, and lists it."""
    return read_manifest(_bundled_folder(model) / MANIFEST) or model


def as_installed(model: Model, models: Path) -> Model:
    """The model in the form that is here: as downloaded, as safetensors, or as it came with Palazzo."""
    folder = own_folder(model, models)
    if _has_files(model, folder):
        return model
    if model.weights and _has_files(model.from_weights(), folder):
        return model.from_weights()
    return _as_bundled(model) if is_bundled(model) else model


def is_installed(model: Model, models: Path) -> bool:
    """Whether its files are here, judged by size alone. `verify` reads them."""
    model = as_installed(model, models)
    return bool(model.provider) or _has_files(model, own_folder(model, models)) or is_bundled(model)


def is_whole(model: Model, folder: Path) -> bool:
    return _has_files(model, folder) and all(_is_intact(folder / file.path, file) for file in model.files)


def bytes_here(model: Model, models: Path) -> int:
    paths = [own_folder(model, models) / file.path for file in model.files]
    return sum(_size(path) or _size(_unfinished(path)) for path in paths)


def verify(model: Model, models: Path) -> None:
    """Raise if a checksum is wrong. A damaged download is removed, so that the next one fetches it again."""
    folder = model_folder(model, models)
    if damaged := [file for file in model.files if not _is_intact(folder / file.path, file)]:
        for file in damaged:
            (own_folder(model, models) / file.path).unlink(missing_ok=True)
        raise DamagedModel(model)


def download(model: Model, models: Path, on_progress: OnProgress, source: Path | None = None) -> None:
    """Fetch what is missing or damaged, from the hub or from the folder `source`, going on from any earlier try.

    `on_progress` hears how many of `model.size` bytes are here. It may raise, to stop.
    """
    from filelock import FileLock, Timeout

    if is_whole(here := as_installed(model, models), model_folder(here, models)):
        on_progress(model.size)
        return
    if not (source or model.revision):
        raise ModelUnavailable(Message("models.not_here", name=model.name))
    try:
        # Another palace's service may be fetching the same model.
        lock = FileLock(make_private_folder(own_folder(model, models)) / ".lock")
        while not lock.is_locked:
            try:
                lock.acquire(timeout=0.5)
            except Timeout:
                on_progress(bytes_here(model, models))
        try:
            _fetch_files(model, models, on_progress, source)
        except NotFound:
            if not model.weights:
                raise
            weights = model.from_weights()
            _fetch_files(weights, models, lambda done: on_progress(done * model.size // weights.size), source)
        finally:
            lock.release()
    except OSError as error:
        cause = Message("models.not_saved", purpose=_purpose(model), folder=models, reason=os_reason(error))
        raise StorageError(cause) from error


def remove(model: Model, models: Path) -> None:
    folder = own_folder(model, models)
    try:
        if folder.is_symlink():
            folder.unlink()
        else:
            disk.remove_folder(folder)
    except OSError as error:
        raise StorageError(Message("models.not_removed", folder=folder, reason=os_reason(error))) from error


def sha256_of(path: Path) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def _fetch_files(model: Model, models: Path, on_progress: OnProgress, source: Path | None) -> None:
    folder, done = own_folder(model, models), 0
    lacking = [file for file in model.files if not _is_intact(folder / file.path, file)]
    for file in lacking:
        (folder / file.path).unlink(missing_ok=True)
    needed, free = model.size - bytes_here(model, models) + SPARE_BYTES, shutil.disk_usage(folder).free
    if free < needed:
        raise StorageError(Message("models.no_space", purpose=_purpose(model), needed=needed / 1e6, free=free / 1e6))
    for file in model.files:
        if file in lacking:
            read = partial(_read_file, source / file.path) if source else partial(hub.read_file, model, file.path)
            for here in _save(model, file, folder / file.path, read):
                on_progress(done + here)
        done += file.size
        on_progress(done)


def _save(model: Model, file: ModelFile, path: Path, read: Callable[[int], Iterator[bytes]]) -> Iterator[int]:
    """Save one file, yielding its size so far. The file gets its name only once its checksum is right."""
    unfinished = _unfinished(path)
    make_private_folder(path.parent)
    here = _size(unfinished)
    with unfinished.open("ab") as stream:
        for chunk in read(here) if here < file.size else ():
            here += stream.write(chunk)
            if here > file.size:
                break
            yield here
    if here < file.size:
        raise ModelUnavailable(Message("models.broke_off", purpose=_purpose(model)))
    if not _is_intact(unfinished, file):
        unfinished.unlink()
        raise DamagedModel(model)
    disk.replace_file(unfinished, path)


def _read_file(path: Path, start: int) -> Iterator[bytes]:
    with path.open("rb") as stream:
        stream.seek(start)
        yield from iter(partial(stream.read, COPY_BYTES), b"")


def _purpose(model: Model) -> Message:
    return Message("models.for_search") if model.purpose == "search" else Message("models.for_reranking")


def _unfinished(path: Path) -> Path:
    return path.with_name(f"{path.name}.part")


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except OSError:
        return 0


def _has_files(model: Model, folder: Path) -> bool:
    return bool(model.is_pinned and model.files) and all(_size(folder / f.path) == f.size for f in model.files)


def _is_intact(path: Path, file: ModelFile) -> bool:
    try:
        if path.stat().st_size != file.size:
            return False
        if file.sha256:
            return sha256_of(path) == file.sha256
        return hashlib.sha1(b"blob %d\0%b" % (file.size, path.read_bytes())).hexdigest() == file.git_sha1
    except OSError:
        return False
