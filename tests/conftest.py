"""Every test gets a home, a palace and a model folder of its own, and leaves no service running."""

import os
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import HealthCheck, settings

from palazzo.ipc import key_agent
from palazzo.ipc.client import ServiceClient
from palazzo.models import downloads
from palazzo.models.catalogue import default_model
from palazzo.store.keys.held_keys import AGENT_FILE
from tests.encrypted import make_encrypted, unlocked_copy
from tests.palaces import InternalPalace

BUILD = Path(__file__).parents[1] / "build"

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if sys.platform == "win32":  # There the offscreen platform finds no font by itself.
    os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ["WINDIR"], "Fonts")))
# The hub reads these once, when it is imported, which may be before a test has its own home.
os.environ.update(HF_HOME=str(BUILD / "test-hub"), HF_HUB_CACHE=str(BUILD / "test-hub" / "hub"))

settings.register_profile(
    "quick", derandomize=True, max_examples=40, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")


def pytest_addoption(parser):
    parser.addoption("--encrypted", action="store_true", help="Give every test an encrypted palace instead.")


def pytest_generate_tests(metafunc):
    """The store's and the importers' tests run twice, on a plain palace and on an encrypted one."""
    definition = metafunc.definition
    if "encrypted" not in metafunc.fixturenames or definition.get_closest_marker("plain_palace"):
        return
    if metafunc.config.getoption("--encrypted"):
        metafunc.parametrize("encrypted", [True], indirect=True, ids=["encrypted"])
    elif definition.path.relative_to(Path(__file__).parent).parts[0] in ("store", "importing"):
        metafunc.parametrize("encrypted", [False, True], indirect=True, ids=["plain", "encrypted"])


@pytest.fixture(scope="session")
def qapp_args():
    """Gives the offscreen platform a small laptop's screen. A Windows drive's colon would end the option."""
    if os.environ["QT_QPA_PLATFORM"] != "offscreen":
        return ["palazzo"]
    return ["palazzo", "-platform", f"offscreen:configfile={os.path.relpath(Path(__file__).with_name('screen.json'))}"]


@pytest.fixture(autouse=True)
def home(tmp_path, tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("home")
    for name in [name for name in os.environ if name.startswith(("XDG_", "PALAZZO_", "CODEX_", "CLAUDE_", "HERMES_"))]:
        monkeypatch.delenv(name)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(folder))
    monkeypatch.setenv("APPDATA", str(folder / "AppData/Roaming"))
    monkeypatch.setenv("LOCALAPPDATA", str(folder / "AppData/Local"))
    monkeypatch.setenv("WIN_PD_OVERRIDE_DOWNLOADS", str(folder / "Downloads"))  # Windows itself is asked otherwise.
    monkeypatch.delenv("DBUS_SESSION_BUS_ADDRESS", raising=False)
    monkeypatch.setenv("PYTHON_KEYRING_BACKEND", "keyring.backends.fail.Keyring")
    yield folder
    for lock in [*tmp_path.rglob("service.lock"), *folder.rglob("service.lock")]:
        ServiceClient(lock.parent).stop()
    for agent in [*tmp_path.rglob(AGENT_FILE), *folder.rglob(AGENT_FILE)]:
        key_agent.stop(agent.parent)


@pytest.fixture(autouse=sys.platform == "win32")
def own_registry():
    """On Windows, where starting at login is in the user's registry, this process gets an empty one."""
    import win32api
    import win32con

    user, name = win32con.HKEY_CURRENT_USER, f"Software\\Palazzo test {os.getpid()}"
    win32api.RegOverridePredefKey(user, win32api.RegCreateKey(user, name))
    yield
    win32api.RegOverridePredefKey(user, None)
    win32api.RegDeleteTree(user, name)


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
def palace(tmp_path, request, encrypted):
    with ExitStack() as held:
        if encrypted:
            held.enter_context(unlocked_copy(request.getfixturevalue("encrypted_original"), tmp_path / "palace"))
        yield held.enter_context(InternalPalace.open(tmp_path / "palace"))


@pytest.fixture
def encrypted(request):
    """Whether the `palace` fixture is encrypted."""
    return getattr(request, "param", False)


@pytest.fixture(scope="session")
def encrypted_original(tmp_path_factory):
    return make_encrypted(tmp_path_factory.mktemp("encrypted") / "palace")


@pytest.fixture
def cli(tmp_path):
    """Runs the real command on the folder of the `palace` fixture."""

    def run(*arguments, **options):
        command = [sys.executable, "-m", "palazzo", "--palace", tmp_path / "palace", *map(str, arguments)]
        return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=300, check=False, **options)

    return run
