"""The service's downloads. Each leaves a mark until it ends or is cancelled, so that it goes on after a restart."""

import logging
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from palazzo.base.disk import make_private_folder
from palazzo.base.errors import ModelUnavailable, PalaceError
from palazzo.base.folders import models_folder
from palazzo.ipc.client import ServiceClient
from palazzo.models import catalogue, downloads
from palazzo.models.catalogue import Model

log = logging.getLogger(__name__)

MARK = ".wanted"
CANCEL_SECONDS = 5


@dataclass(frozen=True, slots=True)
class Download:
    state: Literal["missing", "downloading", "failed", "ready"]
    done: int
    total: int
    error: str = ""


class Cancelled(Exception):
    """A progress callback raises it to stop a download."""


@dataclass(slots=True)
class _Running:
    done: int
    cancelled: bool = False
    ended: threading.Event = field(default_factory=threading.Event)

    def note(self, done: int) -> None:
        if self.cancelled:
            raise Cancelled
        self.done = max(self.done, done)


def has_unfinished(models: Path) -> bool:
    return any(models.glob(f"*/{MARK}"))


def statuses(models: Sequence[Model], service: ServiceClient) -> list[Download]:
    """How far each model's download is: from the service if it runs, or else from the files."""
    if live := service.call_if_running("download_status", identities=[model.identity for model in models]):
        return [Download(**status) for status in live]
    return [_status_on_disk(model, models_folder()) for model in models]


def _status_on_disk(model: Model, models: Path, error: str = "") -> Download:
    if not error and downloads.is_installed(model, models):
        return Download("ready", model.size, model.size)
    return Download("failed" if error else "missing", downloads.bytes_here(model, models), model.size, error)


def unmark(model: Model, models: Path) -> None:
    with suppress(OSError):
        (downloads.own_folder(model, models) / MARK).unlink()


class Downloader:
    def __init__(self, models: Path, on_end: Callable[[], object] = lambda: None) -> None:
        self.models, self._on_end = models, on_end
        self._running: dict[str, _Running] = {}
        self._errors: dict[str, str] = {}
        self._repaired: set[str] = set()
        self._lock = threading.Lock()

    def is_busy(self) -> bool:
        return bool(self._running)

    def resume(self) -> None:
        for model in catalogue.all_models(self.models):
            if (downloads.own_folder(model, self.models) / MARK).exists():
                self.fetch(model)

    def fetch(self, model: Model) -> None:
        """Start to fetch whatever is missing or damaged, unless that runs already."""
        with self._lock:
            known = self._running.get(model.identity)
            if not model.provider and (known is None or known.cancelled):
                running = self._running[model.identity] = _Running(downloads.bytes_here(model, self.models))
                self._errors.pop(model.identity, None)
                if model.revision:
                    with suppress(OSError):  # The download then says what is wrong with the folder.
                        (make_private_folder(downloads.own_folder(model, self.models)) / MARK).touch()
                threading.Thread(target=self._download, args=[model, running], name="download", daemon=True).start()

    def repair(self, model: Model) -> bool:
        """Fetch a damaged model again, but only once: a failing disk must not cause endless downloads."""
        if not model.revision or model.identity in self._repaired:
            return False
        self._repaired.add(model.identity)
        self.fetch(model)
        return True

    def cancel(self, model: Model) -> None:
        """Stop the download, and keep what has arrived for another try."""
        self._errors.pop(model.identity, None)
        unmark(model, self.models)
        if running := self._running.get(model.identity):
            running.cancelled = True
            running.ended.wait(CANCEL_SECONDS)

    def status(self, model: Model) -> Download:
        running = self._running.get(model.identity)
        if running and not running.cancelled:
            return Download("downloading", running.done, model.size)
        return _status_on_disk(model, self.models, self._errors.get(model.identity, ""))

    def _download(self, model: Model, running: _Running) -> None:
        try:
            downloads.download(model, self.models, running.note)
            unmark(model, self.models)
        except Cancelled:
            pass
        except PalaceError as error:
            log.warning("%s", error.cause)
            if type(error) is not ModelUnavailable:  # Only a bad connection may be better after a restart.
                unmark(model, self.models)
            if not running.cancelled:
                self._errors[model.identity] = error.message
        finally:
            with self._lock:
                if self._running.get(model.identity) is running:
                    del self._running[model.identity]
            running.ended.set()
            self._on_end()
