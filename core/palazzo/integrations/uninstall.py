"""Stopping and disconnecting Palazzo before an upgrade or an uninstall. No palace is opened or changed."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import psutil

from palazzo.base import processes
from palazzo.base.errors import PalaceError
from palazzo.base.messages import Message
from palazzo.integrations import autostart
from palazzo.integrations.connections.catalogue import ASSISTANTS, Computer
from palazzo.integrations.connections.connector import Connector
from palazzo.ipc import single_window
from palazzo.ipc.client import ServiceClient

EXIT_TIMEOUT_SECONDS = 20


def stop_palace(folder: Path) -> None:
    """Stop a palace's window and its service, each at a safe point."""
    if folder.is_dir():
        single_window.close_window(folder)
        ServiceClient(folder).stop()


def stop_installation() -> None:
    """Stop every process of the installed programs that the caller may end, assistants' MCP servers included."""
    if not (folder := processes.bundle_folder()):
        return
    running = list(_processes_of(folder.resolve()))
    for process in running:
        with suppress(psutil.Error, PalaceError):
            # Windows has no signal that asks a program to leave.
            if psutil.WINDOWS and {"service", "run", "--palace"} <= set(words := process.cmdline()):
                stop_palace(Path(words[words.index("--palace") + 1]))
        with suppress(psutil.Error):
            process.terminate()
    for process in psutil.wait_procs(running, EXIT_TIMEOUT_SECONDS)[1]:
        with suppress(psutil.Error):
            process.kill()


def disconnect_installation(computer: Computer | None = None) -> tuple[list[str], list[str]]:
    """Remove every entry that runs this installation. Returns the assistants disconnected, and what went wrong."""
    connector, names, problems = Connector(Path(), computer), [], list[str]()
    for assistant in ASSISTANTS.values():
        try:
            if connector.runs_this_installation(assistant):
                connector.disconnect(assistant)
                names.append(assistant.name)
        except PalaceError as error:
            problems.append(Message("assistants.problem", name=assistant.name, problem=error.message))
    try:
        autostart.forget_this_installation(computer)
    except PalaceError as error:
        problems.append(error.message)
    return names, problems


def _processes_of(folder: Path) -> Iterator[psutil.Process]:
    programs = {Path(command()[0]).name for command in (processes.console_command, processes.window_command)}
    for process in psutil.process_iter(["exe"]):
        path = Path(process.info["exe"] or "")
        if process.pid != os.getpid() and path.name in programs and path.parent == folder:
            yield process
