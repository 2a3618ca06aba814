import plistlib
import sys
from contextlib import nullcontext
from types import SimpleNamespace

import pytest

from palazzo.base.errors import PalaceError
from palazzo.base.settings import default_palace_folder
from palazzo.integrations import autostart
from palazzo.integrations.autostart import APPROVAL_KEY, RUN_KEY, set_start_at_login, starts_at_login
from palazzo.integrations.connections.catalogue import Computer
from tests.exports import write


@pytest.fixture
def registry(monkeypatch):
    values = {}

    def query(key, name):
        if (key, name) not in values:
            raise FileNotFoundError
        return values[key, name], 1

    winreg = SimpleNamespace(
        HKEY_CURRENT_USER=0,
        REG_SZ=1,
        KEY_SET_VALUE=2,
        CreateKey=lambda _, path: nullcontext(path),
        OpenKey=lambda _, path, *__: nullcontext(path),
        SetValueEx=lambda key, name, _, __, value: values.update({(key, name): value}),
        QueryValueEx=query,
        DeleteValue=lambda key, name: query(key, name) and values.pop((key, name)),
    )
    monkeypatch.setitem(sys.modules, "winreg", winreg)
    return values


@pytest.mark.parametrize("system", ["linux", "darwin", "win32"])
def test_it_is_switched_on_and_off_any_number_of_times(system, registry):
    computer = Computer(system)
    for on in (False, True, True, False, False):
        set_start_at_login(on, default_palace_folder(), computer)
        assert starts_at_login(computer) == on


@pytest.mark.parametrize("system", ["linux", "darwin", "win32"])
def test_an_uninstall_removes_only_its_own_entry(system, registry, monkeypatch):
    computer = Computer(system)
    autostart.forget_this_installation(computer)
    for installation, stays in (("/my apps/other", True), ("/my apps/张 三", False)):
        monkeypatch.setattr(sys, "executable", "/my apps/张 三")
        set_start_at_login(True, default_palace_folder(), computer)
        monkeypatch.setattr(sys, "executable", installation)
        autostart.forget_this_installation(computer)
        assert starts_at_login(computer) == stays


def test_a_desktop_entry_quotes_its_command_and_heeds_the_desktop_s_switch(home, monkeypatch):
    monkeypatch.setattr(autostart, "window_command", lambda: ['/My Apps/100% "$x"\n/palazzo'])
    set_start_at_login(True, default_palace_folder(), Computer("linux"))
    entry = home / ".config/autostart/palazzo.desktop"
    assert r'Exec="/My Apps/100%% \\"\\$x\\"\n/palazzo" open --hidden' in entry.read_text("utf-8").splitlines()
    entry.write_text(entry.read_text("utf-8") + "Hidden=true\n")
    assert not starts_at_login(Computer("linux"))


def test_a_launch_agent_names_a_palace_that_is_not_the_usual_one(home, tmp_path):
    set_start_at_login(True, tmp_path / "R&D palace", Computer("darwin"))
    [agent] = (home / "Library/LaunchAgents").iterdir()
    command = plistlib.loads(agent.read_bytes())["ProgramArguments"]
    assert command[-4:] == ["--palace", str(tmp_path / "R&D palace"), "open", "--hidden"]
    agent.write_text("<?xml broken")
    assert not starts_at_login(Computer("darwin"))


def test_windows_starts_it_without_a_console_and_heeds_task_manager(registry, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", r"C:\Program Files\Py\python.exe")
    windows = Computer("win32")
    registry[APPROVAL_KEY, "Palazzo"] = b"\x03\0"
    set_start_at_login(True, default_palace_folder(), windows)
    assert registry == {(RUN_KEY, "Palazzo"): r'"C:\Program Files\Py\pythonw.exe" -P -m palazzo open --hidden'}
    registry[APPROVAL_KEY, "Palazzo"] = b"\x03\0"
    assert not starts_at_login(windows)
    with pytest.raises(PalaceError, match="too long"):
        set_start_at_login(True, tmp_path / ("p" * 230), windows)


def test_an_entry_that_cannot_be_written_is_explained(home):
    write(home / ".config/autostart", "a file")
    with pytest.raises(PalaceError, match="cannot be changed"):
        set_start_at_login(True, default_palace_folder(), Computer("linux"))
