"""Asking Hugging Face for a model's files. It is told the model's name and nothing else."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from palazzo.base.errors import ModelUnavailable, NotFound
from palazzo.models.catalogue import Model, ModelFile

STALL_SECONDS = 60


@dataclass(frozen=True, slots=True)
class Listing:
    revision: str
    licence: str
    paths: frozenset[str]


def listing(repository: str) -> Listing:
    with _plain_errors(repository):
        from huggingface_hub import HfApi

        info = HfApi(_endpoint(), token=False).model_info(repository, timeout=STALL_SECONDS)
        licence = info.card_data.get("license") if info.card_data else None
        return Listing(info.sha or "", str(licence or ""), frozenset(file.rfilename for file in info.siblings or ()))


def describe(model: Model, path: str) -> ModelFile:
    with _plain_errors(model.repository):
        from huggingface_hub import get_hf_file_metadata

        found = get_hf_file_metadata(_url(model, path), token=False, timeout=STALL_SECONDS, endpoint=_endpoint())
        if not (found.etag and found.size):
            raise ValueError("The hub gave no checksum")
        if len(found.etag) == 64:
            return ModelFile(path, found.size, sha256=found.etag)
        return ModelFile(path, found.size, git_sha1=found.etag)


def read_file(model: Model, path: str, start: int) -> Iterator[bytes]:
    """From byte `start`; the hub's own downloader would begin again after a restart.

    A connection that breaks is made again, as long as each one brings something.
    """
    while True:
        began = start
        try:
            for chunk in _stream(model, path, start):
                start += len(chunk)
                yield chunk
            return
        except ModelUnavailable:
            if start == began:
                raise


def _stream(model: Model, path: str, start: int) -> Iterator[bytes]:
    with _plain_errors(model.repository):
        from huggingface_hub import get_session

        headers = {"accept-encoding": "identity"} | ({"range": f"bytes={start}-"} if start else {})
        request = get_session().stream(
            "GET", _url(model, path), headers=headers, follow_redirects=True, timeout=STALL_SECONDS
        )
        with request as response:
            response.raise_for_status()
            unwanted = 0 if response.status_code == 206 else start  # A server may ignore the range.
            for chunk in response.iter_bytes():
                yield chunk[unwanted:]
                unwanted = max(unwanted - len(chunk), 0)


def _endpoint() -> str | None:
    return os.environ.get("HF_ENDPOINT")


def _url(model: Model, path: str) -> str:
    from huggingface_hub import hf_hub_url

    return hf_hub_url(model.repository, path, revision=model.revision, endpoint=_endpoint())


@contextmanager
def _plain_errors(repository: str) -> Iterator[None]:
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    try:
        yield
    except Exception as error:  # The hub's errors and its HTTP client's have no common root.
        if getattr(getattr(error, "response", None), "status_code", None) in (401, 403, 404):
            cause = f"“{repository}” could not be downloaded: it does not exist, needs a login, or is blocked here."
            raise NotFound(cause, "Check the name, or add the model from a folder.") from error
        raise ModelUnavailable(f"The model could not be downloaded ({type(error).__name__}).") from error
