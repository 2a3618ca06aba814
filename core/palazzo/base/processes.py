"""How to run this installation of Palazzo from outside, by paths that an upgrade keeps."""

import re
import subprocess
import sys
import threading
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from palazzo.base.errors import PalaceError
from palazzo.base.messages import Message

_CONSOLE_PROGRAM, _WINDOW_PROGRAM = "palazzo", "palazzo-app"


def bundle_folder() -> Path | None:
    """Where the installed programs are. None when Palazzo runs in an ordinary Python."""
    return Path(sys.executable).parent if getattr(sys, "frozen", False) else None


def console_command() -> list[str]:
    """For assistants, hooks and the service. A windowed program has no standard streams on Windows."""
    return _command(_CONSOLE_PROGRAM, "python.exe")


def window_command() -> list[str]:
    """Opens no console."""
    return _command(_WINDOW_PROGRAM, "pythonw.exe")


def spawn_detached(
    palace: Path, *arguments: str, environment: Mapping[str, str] | None = None, secret: bytes = b""
) -> subprocess.Popen[bytes]:
    """Run a command on a palace, with no console or streams, in a process that outlives this one.

    A `secret` is written to its standard input, since others can read its arguments and environment.
    """

    def start(flags: int) -> subprocess.Popen[bytes]:
        return subprocess.Popen(
            [*console_command(), "--palace", str(palace), *arguments],
            stdin=subprocess.PIPE if secret else subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            cwd=palace.anchor,
            env=environment,
            start_new_session=True,
            creationflags=flags,
        )

    if sys.platform == "win32":
        flags = subprocess.CREATE_NO_WINDOW | subprocess.CREATE_NEW_PROCESS_GROUP
        try:
            process = start(flags | subprocess.CREATE_BREAKAWAY_FROM_JOB)
        except PermissionError:  # The caller's job forbids leaving it. The process then ends with the caller.
            process = start(flags)
    else:
        process = start(0)
    if process.stdin:
        with suppress(OSError), process.stdin as pipe:
            pipe.write(secret)
    threading.Thread(target=process.wait, name="reaper", daemon=True).start()
    return process


def require_lasting_place() -> None:
    """Call it before the program's path is written into anyone's settings."""
    folder = bundle_folder()
    if folder and re.search("^/Volumes/Palazzo( [0-9]+)?/|/AppTranslocation/", folder.as_posix()):
        raise PalaceError(Message("base.temporary_place"))


def _command(bundled: str, python_on_windows: str) -> list[str]:
    if folder := bundle_folder():
        return [str(folder / f"{bundled}{Path(sys.executable).suffix}")]
    return [re.sub(r"(?i)pythonw?\.exe$", python_on_windows, sys.executable), "-P", "-m", "palazzo"]


def return_freed_memory() -> None:
    """Collect garbage, and have glibc give its free pages back. Other systems' allocators do that unasked."""
    import ctypes
    import gc

    gc.collect()
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
