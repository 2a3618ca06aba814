"""What every part of a `Palace` is made of."""

from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from palazzo.base import folders
from palazzo.base.errors import PalaceError
from palazzo.ipc.client import ServiceClient
from palazzo.store.audience import Audience
from palazzo.store.database import Store

P = ParamSpec("P")
R = TypeVar("R")


class Part:
    """One group of a palace's operations. It holds the store, so that no front end has to."""

    def __init__(self, store: Store, service: ServiceClient) -> None:
        self._store, self._service = store, service

    def _has_model(self) -> bool:
        from palazzo.indexing import models_folder  # Slow to import, and reads do not need it.

        models = folders.models_folder()
        installed = models_folder.has_model(self._store, models)
        if installed and self._store.audience is Audience.OWNER:
            models_folder.remember(self._store, models)
        return installed

    def _wake_indexer(self) -> None:
        from palazzo.models import downloader

        if self._has_model() or downloader.has_unfinished(folders.models_folder()):
            self._service.start_soon()
        else:
            self._service.call_if_running("wake")


def reads(function: Callable[Concatenate[Store, P], R]) -> Callable[Concatenate[Part, P], R]:
    """A method that calls the function on the palace's store."""

    @wraps(function)
    def method(part: Part, /, *arguments: P.args, **options: P.kwargs) -> R:
        return function(part._store, *arguments, **options)

    return method


def writes(function: Callable[Concatenate[Store, P], R]) -> Callable[Concatenate[Part, P], R]:
    """A method that calls the function on the palace's store, wakes the indexer, and returns what changed."""
    return waking(reads(function))


def waking(write: Callable[Concatenate[Any, P], R]) -> Callable[Concatenate[Part, P], R]:
    """The same method, which then wakes the indexer."""

    @wraps(write)
    def method(part: Part, /, *arguments: P.args, **options: P.kwargs) -> R:
        changed = write(part, *arguments, **options)
        with suppress(PalaceError, OSError):  # The write stands, and is found by keyword.
            part._wake_indexer()
        return changed

    return method


def on_folder(function: Callable[Concatenate[Path, P], R]) -> Callable[Concatenate[Part, P], R]:
    """A method that calls the function on the palace's folder."""

    @wraps(function)
    def method(part: Part, /, *arguments: P.args, **options: P.kwargs) -> R:
        return function(part._store.folder, *arguments, **options)

    return method
