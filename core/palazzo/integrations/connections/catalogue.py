"""The assistants that Palazzo can connect, and where each keeps its settings on each system."""

import os
import shutil
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from palazzo.base.errors import InvalidRequest


@dataclass(frozen=True, slots=True)
class Computer:
    system: str = sys.platform
    home: Path = field(default_factory=Path.home)
    environment: Mapping[str, str] = field(default_factory=os.environ.copy)

    def folder(self, variable: str, usual: str | Path) -> Path:
        return Path(self.environment.get(variable) or self.home / usual).expanduser().absolute()

    def roaming(self) -> Path:
        """Where desktop programs keep their settings."""
        if self.system == "win32":
            return self.folder("APPDATA", "AppData/Roaming")
        if self.system == "darwin":
            return self.home / "Library/Application Support"
        return self.folder("XDG_CONFIG_HOME", ".config")

    def windows_local(self) -> Path:
        return self.folder("LOCALAPPDATA", "AppData/Local")


@dataclass(frozen=True, slots=True)
class Hooks:
    file: Callable[[Computer], Path]
    save_events: tuple[str, ...]
    start_event: str
    is_flat: bool = False  # An event lists commands, not groups of them.
    runs_without_shell: bool = False  # A command can be given with `args`.
    next_step: str = ""


@dataclass(frozen=True, slots=True)
class Assistant:
    key: str
    name: str
    file: Callable[[Computer], Path]
    next_step: str
    program: str = ""
    # What shows that it is installed, if the folder of its file does not.
    traces: Callable[[Computer], list[Path]] | None = None
    servers_key: str = "mcpServers"
    entry_defaults: Mapping[str, object] = field(default_factory=dict)
    takes_trailing_commas: bool = False
    hooks: Hooks | None = None

    def is_installed(self, computer: Computer) -> bool:
        file = self.file(computer)
        traces = [file, *self.traces(computer)] if self.traces else [file.parent]
        on_path = self.program and shutil.which(self.program, path=computer.environment.get("PATH", ""))
        return bool(on_path) or any(map(os.path.exists, traces))


def _claude_desktop_file(computer: Computer) -> Path:
    name = "Claude/claude_desktop_config.json"
    plain = computer.roaming() / name
    if computer.system != "win32":
        return plain
    # The packaged app reads its private copy of AppData, and the shared one for files that the copy lacks.
    packages = sorted(computer.windows_local().glob("Packages/Claude_*"))
    packaged = [package / "LocalCache/Roaming" / name for package in packages]
    return next(filter(os.path.exists, [*packaged, plain]), [*packaged, plain][0])


def _claude_home(computer: Computer) -> Path:
    return computer.folder("CLAUDE_CONFIG_DIR", ".claude")


def _codex_home(computer: Computer) -> Path:
    return computer.folder("CODEX_HOME", ".codex")


def _gemini_home(computer: Computer) -> Path:
    return computer.folder("GEMINI_CLI_HOME", "") / ".gemini"


def _lm_studio_home(computer: Computer) -> Path:
    with suppress(OSError, ValueError):
        if (moved := Path((computer.home / ".lmstudio-home-pointer").read_text("utf-8-sig").strip())).is_absolute():
            return moved
    homes = [computer.home / ".lmstudio", computer.home / ".cache/lm-studio"]
    return next(filter(os.path.isdir, homes), homes[0])


def _hermes_home(computer: Computer) -> Path:
    usual = computer.windows_local() / "hermes" if computer.system == "win32" else ".hermes"
    return computer.folder("HERMES_HOME", usual)


ASSISTANTS = {
    assistant.key: assistant
    for assistant in (
        Assistant(
            "claude-desktop",
            "Claude Desktop",
            _claude_desktop_file,
            "Quit Claude Desktop completely, then open it again. If it was running, it may undo this change: "
            "then connect again while it is closed.",
        ),
        Assistant(
            "claude-code",
            "Claude Code",
            lambda computer: computer.folder("CLAUDE_CONFIG_DIR", "") / ".claude.json",
            "Restart Claude Code.",
            program="claude",
            traces=lambda computer: [_claude_home(computer)],
            entry_defaults={"type": "stdio"},
            hooks=Hooks(
                lambda computer: _claude_home(computer) / "settings.json",
                ("Stop", "PreCompact", "SessionEnd"),
                "SessionStart",
                runs_without_shell=True,
            ),
        ),
        Assistant(
            "codex",
            "Codex and ChatGPT desktop",
            lambda computer: _codex_home(computer) / "config.toml",
            "Restart Codex or ChatGPT desktop. They share this connection.",
            program="codex",
            servers_key="mcp_servers",
            entry_defaults={"startup_timeout_sec": 60, "tool_timeout_sec": 300},
            hooks=Hooks(
                lambda computer: _codex_home(computer) / "hooks.json",
                ("Stop", "PreCompact", "SessionEnd"),
                "SessionStart",
                next_step="In Codex, type /hooks and trust Palazzo’s hooks. It skips them until you do.",
            ),
        ),
        Assistant(
            "gemini-cli",
            "Gemini CLI",
            lambda computer: _gemini_home(computer) / "settings.json",
            "Restart Gemini CLI. It uses Palazzo in the folders that you have told it to trust.",
            program="gemini",
            traces=lambda computer: [_gemini_home(computer) / "tmp"],
            hooks=Hooks(
                lambda computer: _gemini_home(computer) / "settings.json",
                # Not PreCompress, which also fires before the first prompt is written.
                ("AfterAgent", "SessionEnd"),
                "SessionStart",
            ),
        ),
        Assistant(
            "antigravity",
            "Antigravity",
            lambda computer: computer.home / ".gemini/config/mcp_config.json",
            "Restart Antigravity.",
            program="agy",
            traces=lambda computer: [computer.home / ".gemini/config", *computer.home.glob(".gemini/antigravity*")],
        ),
        Assistant(
            "cursor",
            "Cursor",
            lambda computer: computer.home / ".cursor/mcp.json",
            "Restart Cursor. If it warns of too many tools, offer it the essential ones only.",
            program="cursor",
            takes_trailing_commas=True,
            hooks=Hooks(
                lambda computer: computer.home / ".cursor/hooks.json",
                ("stop", "preCompact", "sessionEnd"),
                "sessionStart",
                is_flat=True,
            ),
        ),
        Assistant(
            "vscode",
            "VS Code",
            lambda computer: computer.roaming() / "Code/User/mcp.json",
            "Restart VS Code, and trust Palazzo when its chat asks.",
            program="code",
            servers_key="servers",
            entry_defaults={"type": "stdio"},
            takes_trailing_commas=True,
        ),
        Assistant(
            "lm-studio",
            "LM Studio",
            lambda computer: _lm_studio_home(computer) / "mcp.json",
            "In a chat in LM Studio, turn on “mcp/palazzo” among its integrations.",
        ),
        Assistant(
            "hermes",
            "Hermes",
            lambda computer: _hermes_home(computer) / "config.yaml",
            "In Hermes, type /reload-mcp, or restart it.",
            program="hermes",
            servers_key="mcp_servers",
        ),
    )
}
_OTHER_NAMES = {
    "chatgpt": "codex",
    "chatgpt-desktop": "codex",
    "gemini": "gemini-cli",
    "vs-code": "vscode",
    "lmstudio": "lm-studio",
}


def assistant_named(name: str) -> Assistant:
    key = name.lower().replace(" ", "-")
    if assistant := ASSISTANTS.get(_OTHER_NAMES.get(key, key)):
        return assistant
    remedy = f"Choose one of: {', '.join(ASSISTANTS)}. For any other, “palazzo connect other” prints what to paste."
    raise InvalidRequest(f"Palazzo knows no assistant called “{name}”.", remedy)
