"""The commands that assistants run. They pass on almost no environment, so each names all that it needs in full."""

import re
import shlex
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from palazzo.base.folders import models_folder
from palazzo.base.processes import console_command

SERVER_NAME = "palazzo"
_KEPT_FLAGS = ("--read-only", "--essential", "--mempalace-names")
# PowerShell takes curly quotes for straight ones.
_POWERSHELL_QUOTES = re.compile("['‘’‚‛]")

Flags = Mapping[str, bool]


def server_entry(
    palace: Path, client: str, earlier: dict[str, Any] | None = None, flags: Flags | None = None
) -> dict[str, Any]:
    """Palazzo's entry among an assistant's MCP servers. What the user added to an `earlier` one is kept.

    `flags` switches the server's flags on or off. One that it leaves out stays as it is.
    """
    earlier = earlier or {}
    arguments, environment = earlier.get("args"), earlier.get("env")
    switched = {flag: isinstance(arguments, list) and flag in arguments for flag in _KEPT_FLAGS} | dict(flags or {})
    program, *leading = console_command()
    return earlier | {
        "command": program,
        "args": [
            *leading,
            "--palace",
            str(palace),
            "mcp",
            "--client",
            client,
            *(flag for flag, on in switched.items() if on),
        ],
        "env": (environment if isinstance(environment, dict) else {}) | {"PALAZZO_MODELS": str(models_folder())},
    }


def hook_command(palace: Path, assistant: str) -> list[str]:
    return [*console_command(), "hook", assistant, "--palace", str(palace), "--models", str(models_folder())]


def quick_search_command(palace: Path) -> str:
    """The line for a desktop's own shortcut."""
    return shlex.join([*console_command(), "--palace", str(palace), "quick"])


def is_own_hook(handler: object, assistant: str) -> bool:
    """Whether `hook_command` made it, for any palace and from any installation."""
    if not isinstance(handler, dict):
        return False
    arguments = handler.get("args")
    line = " ".join(map(str, [handler.get("command"), *(arguments if isinstance(arguments, list) else [])]))
    return bool(re.search(rf"(?is)palazzo\S* hook {assistant} --palace .+ --models ", line))


def shell_line(words: list[str], system: str) -> str:
    """Quote a command for `sh`, or on Windows for PowerShell."""
    if system != "win32":
        return shlex.join(words)
    return "& " + " ".join(word if re.fullmatch("[A-Za-z-]+", word) else _powershell_string(word) for word in words)


def _powershell_string(word: str) -> str:
    return "'" + _POWERSHELL_QUOTES.sub(r"\g<0>\g<0>", word) + "'"
