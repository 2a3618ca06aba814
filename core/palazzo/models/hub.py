"""Fetching a model's files from Hugging Face or a mirror of it. It is told the model's name and nothing else."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import quote

from palazzo.base.errors import InvalidRequest, ModelUnavailable, NotFound
from palazzo.base.messages import Message
from palazzo.base.settings import Section, UserSettings
from palazzo.models.catalogue import Model, ModelFile

if TYPE_CHECKING:
    import httpx

HUGGING_FACE = "https://huggingface.co"
STALL_SECONDS = 60


class HubSettings(Section, frozen=True):
    """A user setting: a site to download from where Hugging Face is out of reach."""

    section = "model_hub"
    mirror: str = ""


class Listing(NamedTuple):
    revision: str
    licence: str
    paths: frozenset[str]


def endpoint() -> str:
    """The site that models are downloaded from."""
    return (os.environ.get("HF_ENDPOINT") or UserSettings().read(HubSettings).mirror or HUGGING_FACE).rstrip("/")


def set_mirror(address: str) -> None:
    """Download from that site. An empty address means Hugging Face."""
    if os.environ.get("HF_ENDPOINT"):
        raise InvalidRequest(Message("models.mirror_from_environment"))
    if address and not re.fullmatch(r"(https?://)?[\w.-]+(:\d+)?(/[\w./~-]*)?", address):
        raise InvalidRequest(Message("models.bad_mirror"))
    UserSettings().update(HubSettings, mirror=address if "://" in address or not address else f"https://{address}")


def listing(repository: str) -> Listing:
    with _client(repository) as client:
        info = client.get(f"{endpoint()}/api/models/{repository}", follow_redirects=True).raise_for_status().json()
        licence = (info.get("cardData") or {}).get("license") or ""
        return Listing(info["sha"], str(licence), frozenset(file["rfilename"] for file in info["siblings"]))


def describe(model: Model, path: str) -> ModelFile:
    """A file's size and checksum."""
    with _client(model.repository) as client:
        response = client.head(_url(model, path))
        for _ in range(client.max_redirects):
            # A large file's redirect describes it. The store that it leads to has other checksums.
            if "x-linked-size" in response.headers or response.next_request is None:
                break
            response = client.send(response.next_request)
        headers = response.headers if "x-linked-size" in response.headers else response.raise_for_status().headers
        checksum = (headers.get("x-linked-etag") or headers["etag"]).removeprefix("W/").strip('"')
        size = int(headers.get("x-linked-size") or headers["content-length"])
        return (
            ModelFile(path, size, sha256=checksum) if len(checksum) == 64 else ModelFile(path, size, git_sha1=checksum)
        )


def read_file(model: Model, path: str, start: int) -> Iterator[bytes]:
    """A file from byte `start`. A connection that breaks is made again, as long as each one brings something."""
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
    headers = {"range": f"bytes={start}-"} if start else {}
    with (
        _client(model.repository) as client,
        client.stream("GET", _url(model, path), headers=headers, follow_redirects=True) as response,
    ):
        unwanted = 0 if response.raise_for_status().status_code == 206 else start  # A server may ignore the range.
        for chunk in response.iter_bytes():
            yield chunk[unwanted:]
            unwanted = max(unwanted - len(chunk), 0)


def _url(model: Model, path: str) -> str:
    return f"{endpoint()}/{model.repository}/resolve/{quote(model.revision, safe='')}/{quote(path)}"


@contextmanager
def _client(repository: str) -> "Iterator[httpx.Client]":
    """An HTTP client whose failures are put in plain words."""
    from palazzo.llm.http import http_client

    if os.environ.get("HF_HUB_OFFLINE", "").upper() in ("1", "ON", "YES", "TRUE"):
        raise ModelUnavailable(Message("models.download_failed", reason="HF_HUB_OFFLINE"))
    address = endpoint()
    try:
        with http_client(address, {"accept-encoding": "identity"}, STALL_SECONDS) as client:
            yield client
    except Exception as error:  # The errors of httpx, of a proxy and of a strange reply have no common root.
        if getattr(getattr(error, "response", None), "status_code", None) in (401, 403, 404):
            raise NotFound(Message("models.not_on_hub", name=repository)) from error
        raise ModelUnavailable(Message("models.download_failed", reason=type(error).__name__)) from error
