import click

from palazzo.api.connections import disconnect_installation, stop_installation, stop_palace
from palazzo.base import processes
from palazzo.base.errors import PalaceError
from palazzo.base.settings import default_palace_folder
from palazzo.cli.invocation import Invocation, with_invocation


@click.command("quit")
@click.option("--disconnect", is_flag=True, help="Also leave assistants' settings and stop starting at login.")
@with_invocation
def command(invocation: Invocation, disconnect: bool) -> None:
    """Close the window and the service, as before an upgrade or an uninstall. The palace stays."""
    names, problems = disconnect_installation() if disconnect else ([], [])
    try:
        stop_palace((invocation.folder or default_palace_folder()).expanduser().resolve())
    except PalaceError:
        if not processes.bundle_folder():  # An installed Palazzo can end what does not answer.
            raise
    stop_installation()
    lines = [*(f"Disconnected {name}." for name in names), *problems, "Palazzo is not running."]
    invocation.report({"disconnected": names, "failed": problems}, lines)
    click.get_current_context().exit(1 if problems else 0)
