"""Every test gets a home, a palace and a model folder of its own, and leaves no service running."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import HealthCheck, settings

from palazzo.ipc.client import ServiceClient
from palazzo.models import downloads
from palazzo.models.catalogue import default_model
from tests.palaces import InternalPalace

BUILD = Path(__file__).parents[1] / "build"

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
# The hub reads these once, when it is imported, which may be before a test has its own home.
os.environ.update(HF_HOME=str(BUILD / "test-hub"), HF_HUB_CACHE=str(BUILD / "test-hub" / "hub"))

settings.register_profile(
    "quick", derandomize=True, max_examples=40, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def home(tmp_path, tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("home")
    for name in [name for name in os.environ if name.startswith(("XDG_", "PALAZZO_", "CODEX_", "CLAUDE_", "HERMES_"))]:
        monkeypatch.delenv(name)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(folder))
    monkeypatch.setenv("APPDATA", str(folder / "AppData/Roaming"))
    monkeypatch.setenv("LOCALAPPDATA", str(folder / "AppData/Local"))
    monkeypatch.setenv("PYTHON_KEYRING_BACKEND", "keyring.backends.fail.Keyring")
    yield folder
    for lock in [*tmp_path.rglob("service.lock"), *folder.rglob("service.lock")]:
        ServiceClient(lock.parent).stop()


@pytest.fixture(scope="session")
def downloaded_models():
    """The real model, fetched once and kept between runs."""
    folder = BUILD / "test-models"
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / "lock"):
        if not downloads.is_installed(default_model(), folder):
            downloads.download(default_model(), folder, lambda _: None)
    return folder


@pytest.fixture
def model(home, downloaded_models, monkeypatch):
    """Without this fixture no model is installed, so no service starts and search is by keyword."""
    monkeypatch.setenv("PALAZZO_MODELS", str(downloaded_models))


@pytest.fixture
def palace(tmp_path):
    with InternalPalace.open(tmp_path / "palace") as opened:
        yield opened


@pytest.fixture
def cli(tmp_path):
    """Runs the real command on the folder of the `palace` fixture."""

    def run(*arguments, **options):
        command = [sys.executable, "-m", "palazzo", "--palace", tmp_path / "palace", *map(str, arguments)]
        return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=300, check=False, **options)

    return run
