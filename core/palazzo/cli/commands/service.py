import logging
import os
import signal
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

import click

from palazzo.api.launching import service_pid, stop_service, work_unasked
from palazzo.base import folders
from palazzo.base.logs import log_failure, start_log
from palazzo.base.settings import default_palace_folder, palace_folder
from palazzo.cli.invocation import Invocation, with_invocation

if TYPE_CHECKING:
    from palazzo.daemon.key_agent import KeyAgent
    from palazzo.daemon.server import Service


@click.command("service")
@click.argument("action", type=click.Choice(["start", "stop", "status", "run"]))
@click.option("--rested-at", type=int, hidden=True)
@with_invocation
def service(invocation: Invocation, action: str, rested_at: int | None) -> None:
    """Control the background service. `run` keeps it in the foreground."""
    if action == "run":
        _run(invocation, rested_at)
        return
    # Stopping must work even when the palace is too damaged to open.
    folder = (invocation.folder or default_palace_folder()).expanduser().resolve()
    if action == "start":
        invocation.palace().index.start_service()
    elif action == "stop" and folder.is_dir():
        stop_service(folder)
    pid = service_pid(folder)
    line = f"The service is running (process {pid})." if pid else "The service is not running."
    invocation.report({"running": pid is not None, "pid": pid}, [line])


def _run(invocation: Invocation, rested_at: int | None) -> None:
    from palazzo.daemon.server import Service

    folder = invocation.folder or default_palace_folder()
    start_log(folder, "service")
    # ChromaDB's SQLite spills pages, and PyTorch makes a cache, in the shared temporary folder unless told otherwise.
    palace = folders.forwarded(folder.expanduser().resolve())
    os.environ.update(SQLITE_TMPDIR=str(palace), TORCHINDUCTOR_CACHE_DIR=str(palace / folders.TORCH_CACHE))
    work_unasked()
    _run_until_signalled(lambda: Service(folder, rested_at=rested_at), "The service failed")


@click.command("key-agent", hidden=True)
@with_invocation
def key_agent(invocation: Invocation) -> None:
    """Hold the key that comes on standard input until the palace is locked."""
    from palazzo.daemon.key_agent import KeyAgent

    start_log(folder := palace_folder(invocation.folder), "lock")
    _run_until_signalled(lambda: KeyAgent(folder, bytes.fromhex(sys.stdin.read())), "The key agent failed")


def _run_until_signalled(start: "Callable[[], Service | KeyAgent]", failure: str) -> None:
    try:
        process = start()
        for request in (signal.SIGTERM, signal.SIGINT):
            signal.signal(request, lambda *_: process.stop())
        process.run()
    except Exception as error:
        log_failure(logging.getLogger(__name__), failure, error)
        raise
