"""An installed Palazzo on each system: its programs, folders and pipes, and how it leaves."""

import json
import os
import sys
from pathlib import Path

import platformdirs
import pytest

from palazzo.base import folders, processes
from palazzo.base.errors import PalaceError
from palazzo.base.settings import default_palace_folder
from palazzo.integrations import uninstall
from palazzo.integrations.autostart import login_command
from palazzo.integrations.connections.catalogue import ASSISTANTS, Computer
from palazzo.integrations.connections.connector import Connector
from palazzo.ipc import endpoint
from tests.exports import write


@pytest.fixture
def install_at(monkeypatch):
    def install(path):
        monkeypatch.setattr(sys, "frozen", True, raising=False)
        monkeypatch.setattr(sys, "executable", path)

    return install


@pytest.mark.parametrize("started", ["palazzo", "palazzo-app"])
@pytest.mark.parametrize(
    ("folder", "suffix"),
    [("/opt/palazzo", ""), ("C:/Users/张 三/Palazzo", ".exe"), ("/Applications/Palazzo.app/Contents/MacOS", "")],
)
def test_assistants_get_the_console_program_and_login_the_windowed_one(install_at, folder, suffix, started):
    install_at(f"{folder}/{started}{suffix}")
    entry = json.loads(Connector(Path("palace")).snippet())["mcpServers"]["palazzo"]
    assert Path(entry["command"]) == Path(folder, f"palazzo{suffix}")
    assert login_command(default_palace_folder()) == [str(Path(folder, f"palazzo-app{suffix}")), "open", "--hidden"]


def test_a_windowed_python_gives_assistants_its_console_twin(monkeypatch):
    monkeypatch.setattr(sys, "executable", r"C:\Py\pythonw.exe")
    assert processes.console_command()[0] == r"C:\Py\python.exe"


@pytest.mark.parametrize("place", ["/Volumes/Palazzo 1", "/private/var/folders/x/T/AppTranslocation/1A/d"])
def test_a_mac_app_that_was_not_dragged_to_applications_connects_nothing(install_at, place, tmp_path):
    install_at(f"{place}/Palazzo.app/Contents/MacOS/palazzo-app")
    connector = Connector(tmp_path, Computer("darwin"))
    with pytest.raises(PalaceError, match="Applications folder"):
        connector.connect(ASSISTANTS["claude-code"])
    assert not connector.state(ASSISTANTS["claude-code"]).connected


def test_windows_keeps_the_palace_out_of_appdata(home, monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert folders.data_folder() == folders.config_folder() == home / ".palazzo"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot stand in for the other systems")
@pytest.mark.parametrize(
    ("system", "data"), [("macos.MacOS", "Library/Application Support"), ("unix.Unix", ".local/share")]
)
def test_the_other_systems_keep_it_in_their_usual_place(home, monkeypatch, system, data):
    from pkgutil import resolve_name

    monkeypatch.setattr(platformdirs, "PlatformDirs", resolve_name(f"platformdirs.{system}"))
    assert default_palace_folder() == home / data / folders.APP_NAME / "palace"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has pipes")
def test_a_socket_is_private_and_short_however_long_the_temporary_folder(monkeypatch, tmp_path):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / ("长" * 40)))
    socket = Path(endpoint.new_endpoint().address)
    assert len(os.fsencode(socket)) < 100
    assert socket.parent.stat().st_mode & 0o077 == 0
    socket.parent.rmdir()


@pytest.mark.parametrize("system", ["linux", "darwin", "win32"])
def test_an_uninstall_leaves_only_the_assistants_of_another_installation(install_at, tmp_path, monkeypatch, system):
    monkeypatch.setattr(uninstall.autostart, "forget_this_installation", lambda _: None)
    computer = Computer(system)
    connector = Connector(tmp_path / "any palace", computer)
    install_at("/elsewhere/palazzo")
    connector.connect(ASSISTANTS["claude-desktop"])
    install_at("/my apps/it's/palazzo-app")
    connector.connect(ASSISTANTS["codex"])
    connector.switch_hooks(ASSISTANTS["claude-code"], auto_save=True)
    assert uninstall.disconnect_installation(computer) == (
        [ASSISTANTS["claude-code"].name, ASSISTANTS["codex"].name],
        [],
    )
    states = [connector.state(assistant) for assistant in ASSISTANTS.values()]
    assert [state.assistant for state in states if state.connected or state.auto_save] == ["claude-desktop"]


def test_quit_names_the_settings_that_it_could_not_tidy(cli):
    write(ASSISTANTS["cursor"].file(Computer()), '{"mcpServers": {"palazzo": ')
    write(ASSISTANTS["codex"].file(Computer()), "not = [toml")
    assert cli("connect", "claude-code").returncode == 0
    result = cli("quit", "--disconnect", "--json")
    report = json.loads(result.stdout)
    assert (result.returncode, report["disconnected"]) == (1, [ASSISTANTS["claude-code"].name])
    assert [line.split(":")[0] for line in report["failed"]] == [ASSISTANTS["cursor"].name]


def test_quit_stops_the_service_and_keeps_the_palace(model, palace, cli):
    palace.service.start()
    assert cli("quit").returncode == 0
    assert palace.service.running() is None
    assert cli("status").returncode == 0
