"""Every model on this computer: the catalogue's, and those that the user added, each described in its own folder."""

from contextlib import suppress
from pathlib import Path

import msgspec

from palazzo.base.folders import make_private_folder, write_atomically
from palazzo.models.catalogue import Model, catalogue, folder_name

MANIFEST = "palazzo-model.json"


def register(model: Model, models: Path) -> None:
    if model.fingerprint:
        folder = make_private_folder(models / folder_name(model.identity))
        write_atomically(folder / MANIFEST, msgspec.json.encode(model))


def model_with(identity: str, models: Path) -> Model:
    """The model with that identity. One that is unknown here, as in another computer's palace, has only a name."""
    if known := catalogue().get(identity) or _read(models / folder_name(identity) / MANIFEST):
        return known
    name, _, fingerprint = identity.rpartition("@")
    return Model(name, fingerprint=fingerprint) if name else Model(identity)


def all_models(models: Path) -> list[Model]:
    """The catalogue's first, then the added ones from the oldest."""
    dated = []
    for path in models.glob(f"*/{MANIFEST}"):
        with suppress(FileNotFoundError):
            dated.append((path.stat().st_mtime, path))
    added = [model for _, path in sorted(dated) if (model := _read(path))]
    listed = []
    for known in catalogue().values():
        pinned = [] if known.is_pinned else [model for model in added if model.name == known.name]
        listed += pinned or [known]
    return listed + [model for model in added if model not in listed]


def _read(path: Path) -> Model | None:
    try:
        model = msgspec.json.decode(path.read_bytes(), type=Model)
    except (OSError, msgspec.DecodeError):
        return None
    return model if folder_name(model.identity) == path.parent.name else None
