"""Starting Palazzo, hidden, when the user logs in. The system's own entry is the only record of the choice."""

import plistlib
import re
import subprocess
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from xml.parsers.expat import ExpatError

from palazzo.base import disk, folders
from palazzo.base.errors import PalaceError, StorageError
from palazzo.base.messages import Message, os_reason
from palazzo.base.processes import require_lasting_place, window_command
from palazzo.base.resources import resources_folder
from palazzo.base.settings import Preferences, UserSettings
from palazzo.integrations.connections.catalogue import Computer

AGENT_LABEL = "app.palazzo.login"
RUN_KEY = r"Software\Microsoft\Windows\CurrentVersion\Run"
APPROVAL_KEY = r"Software\Microsoft\Windows\CurrentVersion\Explorer\StartupApproved\Run"
MAX_RUN_CHARACTERS = 260


def starts_at_login(computer: Computer | None = None) -> bool:
    """Whether the system will start Palazzo at login."""
    try:
        return _entry(computer).is_on()
    except (OSError, ValueError, ExpatError):
        return False


def set_start_at_login(on: bool, palace: Path, computer: Computer | None = None) -> None:
    """Add or remove the system's entry that opens this palace at login."""
    try:
        if on:
            require_lasting_place()
            _entry(computer).write(login_command(palace))
        else:
            _entry(computer).remove()
    except OSError as error:
        raise StorageError(Message("assistants.autostart_failed", reason=os_reason(error))) from error


def forget_this_installation(computer: Computer | None = None) -> None:
    """Remove the login entry, unless it starts another installation."""
    with suppress(OSError, ValueError, ExpatError):
        if _entry(computer).starts(window_command()[0]):
            set_start_at_login(False, Path(), computer)


def login_command(palace: Path) -> list[str]:
    # The user's own palace goes unnamed, so that the entry follows a later choice of folder.
    usual = Path(UserSettings().read(Preferences).palace or folders.data_folder() / "palace").expanduser()
    named = [] if usual.resolve() == palace.resolve() else ["--palace", str(palace.resolve())]
    return [*window_command(), *named, "open", "--hidden"]


class _FileEntry:
    def __init__(self, path: Path) -> None:
        self._path = path

    def _save(self, content: bytes) -> None:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        disk.write_atomically(self._path, content)

    def remove(self) -> None:
        self._path.unlink(missing_ok=True)


class _DesktopEntry(_FileEntry):
    def is_on(self) -> bool:
        switched_off = rb"(?m)^(Hidden *= *true|X-GNOME-Autostart-enabled *= *false)"
        return not re.search(switched_off, self._path.read_bytes())

    def starts(self, program: str) -> bool:
        return f"\nExec={_exec_word(program)} " in self._path.read_text("utf-8", "surrogateescape")

    def write(self, command: list[str]) -> None:
        lines = (
            "[Desktop Entry]",
            "Type=Application",
            "Name=Palazzo",
            "Comment=Keep your palace ready in the tray",
            f"Exec={' '.join(map(_exec_word, command))}",
            f"TryExec={_desktop_string(command[0])}",
            f"Icon={_desktop_string(str(resources_folder() / 'icons' / 'palazzo.svg'))}",
            "Terminal=false",
        )
        self._save("".join(f"{line}\n" for line in lines).encode("utf-8", "surrogateescape"))


class _LaunchAgent(_FileEntry):
    def is_on(self) -> bool:
        agent = plistlib.loads(self._path.read_bytes())
        return isinstance(agent, dict) and bool(agent.get("RunAtLoad")) and not agent.get("Disabled")

    def starts(self, program: str) -> bool:
        agent = plistlib.loads(self._path.read_bytes())
        return isinstance(agent, dict) and program in agent.get("ProgramArguments", [])

    def write(self, command: list[str]) -> None:
        agent = {
            "Label": AGENT_LABEL,
            "ProgramArguments": command,
            "RunAtLoad": True,
            "LimitLoadToSessionType": "Aqua",
            "ProcessType": "Interactive",
            "AbandonProcessGroup": True,  # Indexing goes on after Quit.
        }
        self._save(plistlib.dumps(agent))


class _RunValue:
    def __init__(self) -> None:
        self._registry = import_module("winreg")

    def is_on(self) -> bool:
        approval = self._read(APPROVAL_KEY)  # Task Manager makes its first byte odd to switch an entry off.
        return bool(self._read(RUN_KEY)) and not (isinstance(approval, bytes) and approval and approval[0] % 2)

    def starts(self, program: str) -> bool:
        return str(self._read(RUN_KEY)).startswith(subprocess.list2cmdline([program]) + " ")

    def write(self, command: list[str]) -> None:
        line, registry = subprocess.list2cmdline(command), self._registry
        if len(line) > MAX_RUN_CHARACTERS:
            raise PalaceError(Message("assistants.autostart_too_long"))
        with registry.CreateKey(registry.HKEY_CURRENT_USER, RUN_KEY) as key:
            registry.SetValueEx(key, "Palazzo", 0, registry.REG_SZ, line)
        self._delete(APPROVAL_KEY)

    def remove(self) -> None:
        self._delete(RUN_KEY)
        self._delete(APPROVAL_KEY)

    def _read(self, path: str) -> object:
        with suppress(FileNotFoundError), self._registry.OpenKey(self._registry.HKEY_CURRENT_USER, path) as key:
            return self._registry.QueryValueEx(key, "Palazzo")[0]
        return None

    def _delete(self, path: str) -> None:
        registry = self._registry
        with (
            suppress(FileNotFoundError),
            registry.OpenKey(registry.HKEY_CURRENT_USER, path, 0, registry.KEY_SET_VALUE) as key,
        ):
            registry.DeleteValue(key, "Palazzo")


def _entry(computer: Computer | None) -> _DesktopEntry | _LaunchAgent | _RunValue:
    computer = computer or Computer()
    if computer.system == "win32":
        return _RunValue()
    if computer.system == "darwin":
        return _LaunchAgent(computer.home / "Library/LaunchAgents" / f"{AGENT_LABEL}.plist")
    return _DesktopEntry(computer.roaming() / "autostart" / "palazzo.desktop")


def _exec_word(word: str) -> str:
    """Write one argument of an `Exec` line: quoted first, and then escaped like any value of the file."""
    if not re.fullmatch(r"[\w/.-]+", word):
        word = '"' + re.sub(r'["`$\\]', r"\\\g<0>", word) + '"'
    return _desktop_string(word).replace("%", "%%")


def _desktop_string(text: str) -> str:
    return text.replace("\\", r"\\").replace("\n", r"\n").replace("\r", r"\r").replace("\t", r"\t")
