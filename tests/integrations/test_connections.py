import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from palazzo.base.errors import PalaceError
from palazzo.daemon.hook_importer import HookImporter
from palazzo.hooks import entry
from palazzo.integrations.connections import commands
from palazzo.integrations.connections.catalogue import ASSISTANTS, Computer
from palazzo.integrations.connections.config_file import ConfigFile
from palazzo.integrations.connections.connector import Connector
from palazzo.integrations.permissions import Permissions
from palazzo.ipc.endpoint import service_lock
from palazzo.store.database import Store
from tests.exports import write

ROAMING = {"linux": ".config", "darwin": "Library/Application Support", "win32": "AppData/Roaming"}
FILES = {
    "claude-desktop": "{roaming}/Claude/claude_desktop_config.json",
    "claude-code": ".claude.json",
    "codex": ".codex/config.toml",
    "gemini-cli": ".gemini/settings.json",
    "antigravity": ".gemini/config/mcp_config.json",
    "cursor": ".cursor/mcp.json",
    "vscode": "{roaming}/Code/User/mcp.json",
    "lm-studio": ".lmstudio/mcp.json",
    "hermes": "{hermes}/config.yaml",
}
every_system = pytest.mark.parametrize("system", ROAMING)
every_hooked = pytest.mark.parametrize("assistant", [ASSISTANTS[key] for key in entry.ASSISTANTS], ids=entry.ASSISTANTS)


@every_system
@pytest.mark.parametrize("key", ASSISTANTS)
def test_each_assistant_connects_and_disconnects_in_its_own_file(home, tmp_path, system, key):
    assistant, connector = ASSISTANTS[key], Connector(tmp_path, Computer(system, home, {}))
    hermes = "AppData/Local/hermes" if system == "win32" else ".hermes"
    path = home / FILES[key].format(roaming=ROAMING[system], hermes=hermes)
    assert (connector.disconnect(assistant), connector.state(assistant).installed) == ([], False)
    connector.connect(assistant)
    assert [other.key for other in ASSISTANTS.values() if connector.state(other).installed] == [key]
    state = connector.state(assistant)
    assert (state.config, state.connected, state.outdated) == (str(path), True, False)
    written = ConfigFile(path).mapping(assistant.servers_key, "palazzo")
    assert Path(written["command"]).is_absolute() and Path(written["env"]["PALAZZO_MODELS"]).is_absolute()
    assert written["args"][-5:] == ["--palace", str(tmp_path), "mcp", "--client", key]
    assert connector.connect(assistant) == []
    connector.disconnect(assistant)
    assert "palazzo" not in path.read_text("utf-8")


@pytest.mark.parametrize(
    ("key", "variable", "file"),
    [
        ("claude-code", "CLAUDE_CONFIG_DIR", ".claude.json"),
        ("codex", "CODEX_HOME", "config.toml"),
        ("gemini-cli", "GEMINI_CLI_HOME", ".gemini/settings.json"),
        ("vscode", "XDG_CONFIG_HOME", "Code/User/mcp.json"),
        ("hermes", "HERMES_HOME", "config.yaml"),
    ],
)
def test_moved_homes_are_followed(home, tmp_path, key, variable, file):
    assert ASSISTANTS[key].file(Computer("linux", home, {variable: str(tmp_path)})) == tmp_path / file


def test_lm_studio_and_packaged_claude_are_found_where_they_really_read(home):
    computer, name = Computer("win32", home, {}), "Roaming/Claude/claude_desktop_config.json"
    package = home / "AppData/Local/Packages/Claude_abc/LocalCache"
    package.mkdir(parents=True)
    assert ASSISTANTS["claude-desktop"].file(computer) == package / name
    for folder in (home / "AppData", package):
        assert write(folder / name, "{}") == ASSISTANTS["claude-desktop"].file(computer)
    write(home / ".lmstudio-home-pointer", f"{home / 'studio'}\n")
    assert ASSISTANTS["lm-studio"].file(computer) == home / "studio/mcp.json"


def test_connecting_again_follows_the_palace_and_keeps_what_the_user_added(home, tmp_path):
    cursor, old, new = ASSISTANTS["cursor"], Connector(tmp_path / "old"), Connector(tmp_path / "new")
    mine = {"command": "gone", "args": ["mcp", "--read-only"], "env": {"A": "b"}, "autoApprove": ["palace_search"]}
    path = write(home / ".cursor/mcp.json", {"mcpServers": {"palazzo": mine}})
    old.switch_hooks(cursor, auto_save=True)
    assert new.state(cursor).outdated
    new.connect(cursor)
    state, written = new.state(cursor), ConfigFile(path).mapping("mcpServers", "palazzo")
    assert (state.outdated, state.auto_save, state.wake_up) == (False, True, False)
    assert (written["args"][-1], written["env"]["A"], written["autoApprove"]) == ("--read-only", "b", ["palace_search"])


@every_system
@every_hooked
def test_hooks_come_and_go_around_the_users_own(home, tmp_path, system, assistant):
    computer, hooks = Computer(system, home, {}), assistant.hooks
    mine = {"command": "notify-send 'palazzo hook'"}
    theirs = {"version": 1, "hooks": {hooks.save_events[0]: [mine if hooks.is_flat else {"hooks": [mine]}]}}
    path = write(hooks.file(computer), "// mine\n" + json.dumps(theirs, indent=4))
    before, connector = path.read_bytes(), Connector(tmp_path, computer)
    for switches, expected in (
        ({"auto_save": True}, (True, False)),
        ({"wake_up": True}, (True, True)),
        ({"auto_save": False}, (False, True)),
    ):
        connector.switch_hooks(assistant, **switches)
        state = connector.state(assistant)
        assert (state.auto_save, state.wake_up, state.outdated) == (*expected, False)
        assert connector.switch_hooks(assistant, **switches) == []
    connector.disconnect(assistant)
    assert path.read_bytes() == before


def test_a_hook_that_the_user_put_in_our_group_stays(home, tmp_path):
    connector, path = Connector(tmp_path), home / ".codex/hooks.json"
    connector.switch_hooks(ASSISTANTS["codex"], auto_save=True)
    written = json.loads(path.read_bytes())
    written["hooks"]["Stop"][0]["hooks"].append({"command": "mine"})
    write(path, written)
    connector.switch_hooks(ASSISTANTS["codex"], auto_save=False)
    assert json.loads(path.read_bytes()) == {"hooks": {"Stop": [{"hooks": [{"command": "mine"}]}]}}


@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")
@every_hooked
def test_the_written_hook_runs_in_a_shell_with_a_bare_environment(tmp_path, assistant):
    store = Store(tmp_path / 'Zoë\'s $HOME `x` "palace"; true')
    Connector(store.folder).switch_hooks(assistant, auto_save=True)
    [written] = ConfigFile(assistant.hooks.file(Computer())).mapping("hooks")[assistant.hooks.save_events[0]]
    line = written.get("hooks", [written])[0]["command"]
    with service_lock(store.folder):
        done = subprocess.run(line, shell=True, env={}, input=b'{"transcript_path": "/x"}', capture_output=True)
    assert (done.stdout, len(HookImporter(store).waiting())) == (b"{}\n", 1)


def test_powershell_takes_paths_as_text():
    line = commands.shell_line([r"C:\Program Files\palazzo.exe", "hook", "--palace", r"C:\O'Neil’s $a"], "win32")
    assert line == r"& 'C:\Program Files\palazzo.exe' hook --palace 'C:\O''Neil’’s $a'"


def test_the_written_command_answers_a_handshake_with_the_tools_allowed(cli, palace):
    every_tool = json.loads(cli("connect", "hermes", "--test", "--json").stdout)["tools"]
    Permissions(palace.store).set_access("hermes", essential=True)
    assert 0 < Connector(palace.store.folder).test(ASSISTANTS["hermes"]) < every_tool


@pytest.mark.parametrize(
    ("command", "why"),
    [([os.devnull + "-missing"], "does not start"), ([sys.executable, "-c", "raise SystemExit('No room')"], "No room")],
)
def test_a_failed_handshake_says_why(home, tmp_path, command, why):
    write(home / ".cursor/mcp.json", {"mcpServers": {"palazzo": {"command": command[0], "args": command[1:]}}})
    with pytest.raises(PalaceError, match=why):
        Connector(tmp_path).test(ASSISTANTS["cursor"])


def test_connect_narrows_and_renames_the_tools_until_told_otherwise(cli, palace, home):
    def flags():
        return json.loads((home / ".cursor/mcp.json").read_bytes())["mcpServers"]["palazzo"]["args"]

    assert (
        json.loads(cli("connect", "cursor", "--essential", "--mempalace-names", "--test", "--json").stdout)["tools"]
        == 12
    )
    cli("connect", "cursor")
    assert "--mempalace-names" in flags() and Permissions(palace.store).access("cursor").essential
    cli("connect", "cursor", "--all-tools", "--palace-names")
    assert "--mempalace-names" not in flags() and not Permissions(palace.store).access("cursor").essential


def test_the_commands_do_as_the_window_does(cli, palace, home):
    done = json.loads(cli("connect", "ChatGPT", "--read-only", "--auto-save", "--json").stdout)
    assert (done["assistant"], done["connected"], done["auto_save"]) == ("codex", True, True)
    assert "/hooks" in done["next_steps"][-1] and Permissions(palace.store).access("codex").read_only
    done = json.loads(cli("disconnect", "codex", "--json").stdout)
    assert (done["connected"], done["auto_save"], len(done["backups"])) == (False, False, 2)
    assert json.loads(cli("connect", "other").stdout)["mcpServers"]["palazzo"]["args"][-1] == "other"
    write(home / ".cursor/mcp.json", "{")
    for arguments, status in ((["cursor"], 1), (["nobody"], 2), (["hermes", "--auto-save"], 2)):
        refused = cli("connect", *arguments, "--json")
        assert (refused.returncode, list(json.loads(refused.stdout))) == (status, ["error"])


@pytest.mark.parametrize("assistant", ASSISTANTS.values(), ids=ASSISTANTS)
def test_every_assistant_has_a_name_and_a_next_step_that_can_be_translated(assistant):
    assert assistant.name and assistant.next_step.code


@pytest.mark.parametrize(
    ("text", "code"), [("a = ?\n", "assistants.mistake_at"), ("a = [", "assistants.mistake_at_end")]
)
def test_a_file_s_problem_keeps_its_reason_as_a_message(home, tmp_path, text, code):
    write(home / ".codex/config.toml", text)
    cause = Connector(tmp_path).state(ASSISTANTS["codex"]).problem.params["first"]
    assert (cause.code, cause.params["reason"].code) == ("assistants.config_left_alone", code)
