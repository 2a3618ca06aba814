"""The assistants that Palazzo can connect, and where each keeps its settings on each system."""

import os
import shutil
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from palazzo.base.errors import InvalidRequest
from palazzo.base.messages import Message, listed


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
    save_events: tuple[str, ...] = ("Stop", "PreCompact", "SessionEnd")
    start_event: str = "SessionStart"
    is_flat: bool = False  # An event lists commands, not groups of them.
    runs_without_shell: bool = False  # A command can be given with `args`.
    next_step_code: str = ""

    @property
    def next_step(self) -> str:
        """What the user must do after switching a hook on, if anything."""
        return self.next_step_code and Message(self.next_step_code)


@dataclass(frozen=True, slots=True)
class Assistant:
    key: str
    product: str | None  # None if it takes words to name, which are then among the messages.
    file: Callable[[Computer], Path]
    program: str = ""
    # What shows that it is installed, if the folder of its file does not.
    traces: Callable[[Computer], list[Path]] | None = None
    servers_key: str = "mcpServers"
    entry_defaults: Mapping[str, object] = field(default_factory=dict)
    takes_trailing_commas: bool = False
    hooks: Hooks | None = None

    @property
    def name(self) -> str:
        return self.product or Message(f"assistants.name_{self.key}")

    @property
    def next_step(self) -> str:
        """What the user must do in the assistant after connecting it."""
        return Message(f"assistants.next_{self.key}")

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
        ),
        Assistant(
            "claude-code",
            "Claude Code",
            lambda computer: computer.folder("CLAUDE_CONFIG_DIR", "") / ".claude.json",
            program="claude",
            traces=lambda computer: [_claude_home(computer)],
            entry_defaults={"type": "stdio"},
            hooks=Hooks(lambda computer: _claude_home(computer) / "settings.json", runs_without_shell=True),
        ),
        Assistant(
            "codex",
            None,
            lambda computer: _codex_home(computer) / "config.toml",
            program="codex",
            servers_key="mcp_servers",
            entry_defaults={"startup_timeout_sec": 60, "tool_timeout_sec": 300},
            hooks=Hooks(lambda computer: _codex_home(computer) / "hooks.json", next_step_code="assistants.trust_hooks"),
        ),
        Assistant(
            "gemini-cli",
            "Gemini CLI",
            lambda computer: _gemini_home(computer) / "settings.json",
            program="gemini",
            traces=lambda computer: [_gemini_home(computer) / "tmp"],
            hooks=Hooks(
                lambda computer: _gemini_home(computer) / "settings.json",
                # Not PreCompress, which also fires before the first prompt is written.
                ("AfterAgent", "SessionEnd"),
            ),
        ),
        Assistant(
            "antigravity",
            "Antigravity",
            lambda computer: computer.home / ".gemini/config/mcp_config.json",
            program="agy",
            traces=lambda computer: [computer.home / ".gemini/config", *computer.home.glob(".gemini/antigravity*")],
        ),
        Assistant(
            "cursor",
            "Cursor",
            lambda computer: computer.home / ".cursor/mcp.json",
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
            program="code",
            servers_key="servers",
            entry_defaults={"type": "stdio"},
            takes_trailing_commas=True,
        ),
        Assistant("lm-studio", "LM Studio", lambda computer: _lm_studio_home(computer) / "mcp.json"),
        Assistant(
            "hermes",
            "Hermes",
            lambda computer: _hermes_home(computer) / "config.yaml",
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
    """The assistant with this key or a common name, in any letter case."""
    key = name.lower().replace(" ", "-")
    if assistant := ASSISTANTS.get(_OTHER_NAMES.get(key, key)):
        return assistant
    raise InvalidRequest(Message("assistants.unknown", name=name, known=listed(ASSISTANTS)))
