"""Remembering the models folder in the palace, for processes that start without the user's environment."""

import os
from contextlib import suppress
from pathlib import Path

from palazzo.base import folders
from palazzo.base.errors import StorageError
from palazzo.base.settings import Restored, Section, Values
from palazzo.indexing.spaces import model_settings
from palazzo.models import catalogue, downloads
from palazzo.store.database import Store
from palazzo.store.settings import PalaceSettings


class ModelsFolderSettings(Section, frozen=True):
    """A palace setting."""

    section = "whereabouts"
    models: bytes = b""  # A path need not be valid UTF-8.

    @classmethod
    def restored(cls, backup: Values, present: Values) -> Restored:
        """Keep this computer's folder."""
        return Restored(present)


def has_model(store: Store, models: Path) -> bool:
    """Whether the model that answers the palace's searches, or the one chosen to follow it, is in `models`."""
    settings = model_settings(store)
    used = {settings.serving, settings.chosen}
    return any(downloads.is_installed(catalogue.model_with(identity, models), models) for identity in used)


def remember(store: Store, models: Path) -> None:
    settings = PalaceSettings(store)
    with suppress(StorageError):  # A palace on a full disk can still be searched.
        if settings.read(ModelsFolderSettings).models != os.fsencode(models):
            settings.update(ModelsFolderSettings, models=os.fsencode(models))


def adopt(store: Store) -> None:
    """Use the remembered folder in this process and the service that it starts, unless it finds a model by itself."""
    if not has_model(store, folders.models_folder()):
        remembered = os.fsdecode(PalaceSettings(store).read(ModelsFolderSettings).models)
        if remembered and has_model(store, Path(remembered)):
            os.environ["PALAZZO_MODELS"] = remembered
