"""Where Palazzo keeps things on each system."""

import json
import os
import sys
from pathlib import Path

import platformdirs

from palazzo.base.errors import InvalidRequest
from palazzo.base.messages import Message

APP_NAME = "Palazzo" if sys.platform in ("win32", "darwin") else "palazzo"
FORWARDING_FILE = "moved.json"
TORCH_CACHE = "torch-cache"
_MOST_MOVES = 100


def data_folder() -> Path:
    # Children of a packaged assistant get a private copy of AppData, which the window would never see.
    if sys.platform == "win32":
        return Path.home() / ".palazzo"
    return platformdirs.user_data_path(APP_NAME)


def config_folder() -> Path:
    return data_folder() if sys.platform == "win32" else platformdirs.user_config_path(APP_NAME)


def models_folder() -> Path:
    """The folder of models, which all palaces share."""
    chosen = os.environ.get("PALAZZO_MODELS")
    return Path(chosen).expanduser().absolute() if chosen else data_folder() / "models"


def forwarded(palace: Path) -> Path:
    """Where the palace that was in this folder is now. Moving one leaves its new address behind."""
    for _ in range(_MOST_MOVES):
        if not os.access(f"{palace}/{FORWARDING_FILE}", os.F_OK):  # The quickest test, as every transaction asks.
            break
        try:
            palace = Path(json.loads((palace / FORWARDING_FILE).read_bytes())["to"])
        except (OSError, ValueError, LookupError, TypeError):
            break
    return palace


def outside(palace: Path, path: Path) -> Path:
    """The resolved path, which must not be inside the palace's own folder."""
    path = path.expanduser().resolve()
    if path.is_relative_to(palace):
        raise InvalidRequest(Message("base.inside_palace"))
    return path


def real_path(path: Path) -> Path:
    """The path with its links followed. Unlike `Path.resolve`, it leaves a looping link to fail when it is read."""
    return Path(os.path.realpath(path))
