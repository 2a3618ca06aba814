import logging
import signal

import click

from palazzo.base.logs import log_failure, start_log
from palazzo.base.settings import default_palace_folder
from palazzo.cli.invocation import Invocation, with_invocation
from palazzo.ipc.client import ServiceClient


@click.command("service")
@click.argument("action", type=click.Choice(["start", "stop", "status", "run"]))
@with_invocation
def command(invocation: Invocation, action: str) -> None:
    """Control the background service. `run` keeps it in the foreground."""
    if action == "run":
        _run(invocation)
        return
    # Stopping must work even when the palace is too damaged to open.
    folder = (invocation.folder or default_palace_folder()).expanduser().resolve()
    if action == "start":
        invocation.palace().service.start()
    elif action == "stop" and folder.is_dir():
        ServiceClient(folder).stop()
    running = ServiceClient(folder).running()
    line = f"The service is running (process {running.pid})." if running else "The service is not running."
    invocation.report({"running": running is not None, "pid": running.pid if running else None}, [line])


def _run(invocation: Invocation) -> None:
    from palazzo.daemon.server import Service

    folder = invocation.folder or default_palace_folder()
    start_log(folder, "service")
    try:
        service = Service(folder)
        for request in (signal.SIGTERM, signal.SIGINT):
            signal.signal(request, lambda *_: service.stop())
        service.run()
    except Exception as error:
        log_failure(logging.getLogger(__name__), "The service failed", error)
        raise
