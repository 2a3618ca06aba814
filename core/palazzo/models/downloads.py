"""Fetching a model, once. It sends nothing of the user's."""

import hashlib
import io
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from palazzo.errors import ModelUnavailable
from palazzo.folders import make_private_folder
from palazzo.models.catalogue import Model, ModelFile


def model_folder(model: Model, models: Path) -> Path:
    return models / model.name


def is_installed(model: Model, models: Path) -> bool:
    """A quick check by size. `verify` reads the files."""
    try:
        return all((model_folder(model, models) / file.path).stat().st_size == file.size for file in model.files)
    except OSError:
        return False


def verify(model: Model, models: Path) -> None:
    """Remove any damaged file, so that the next download fetches it again."""
    folder = model_folder(model, models)
    if damaged := [file for file in model.files if not _is_intact(folder, file)]:
        for file in damaged:
            (folder / file.path).unlink(missing_ok=True)
        remedy = "Download it again. Search by keyword still works."
        raise ModelUnavailable(f"The {model.purpose} model is damaged.", remedy)


def download(model: Model, models: Path, on_progress: Callable[[int], None]) -> None:
    """`on_progress` hears how many of `model.size` bytes are here."""
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    from huggingface_hub import hf_hub_download

    folder, done = model_folder(model, models), 0
    for file in model.files:
        try:
            if not _is_intact(make_private_folder(folder), file):
                (folder / file.path).unlink(missing_ok=True)
                bar = _progress_bar(on_progress, done)
                hf_hub_download(
                    model.repository, file.path, revision=model.revision, local_dir=folder, token=False, tqdm_class=bar
                )
        except Exception as error:  # The hub's errors and its HTTP client's have no common root.
            cause = f"The {model.purpose} model could not be downloaded ({type(error).__name__})."
            raise ModelUnavailable(cause) from error
        done += file.size
        on_progress(done)
    verify(model, models)


def _is_intact(folder: Path, file: ModelFile) -> bool:
    try:
        with (folder / file.path).open("rb") as stream:
            return hashlib.file_digest(stream, "sha256").hexdigest() == file.sha256
    except FileNotFoundError:
        return False


def _progress_bar(on_progress: Callable[[int], None], before: int) -> Any:
    """The hub reports progress only by driving a `tqdm` class."""
    from tqdm import tqdm

    class Reporter(tqdm):  # type: ignore[type-arg]
        def __init__(self, *_: object, total: int | None = None, initial: int = 0, **__: object) -> None:
            super().__init__(total=total, initial=initial, file=io.StringIO(), disable=False)

        def update(self, n: float | None = 1) -> None:
            self.n += n or 0
            on_progress(before + int(self.n))

    return Reporter
