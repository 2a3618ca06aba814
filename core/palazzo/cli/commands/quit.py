import click

from palazzo.base import processes
from palazzo.base.errors import PalaceError
from palazzo.base.settings import default_palace_folder
from palazzo.cli.invocation import Invocation, with_invocation
from palazzo.integrations import uninstall


@click.command("quit")
@click.option("--disconnect", is_flag=True, help="Also leave assistants' settings and stop starting at login.")
@with_invocation
def command(invocation: Invocation, disconnect: bool) -> None:
    """Close the window and the service, as before an upgrade or an uninstall. The palace stays."""
    names, problems = uninstall.disconnect_installation() if disconnect else ([], [])
    try:
        uninstall.stop_palace((invocation.folder or default_palace_folder()).expanduser().resolve())
    except PalaceError:
        if not processes.bundle_folder():  # An installed Palazzo can end what does not answer.
            raise
    uninstall.stop_installation()
    lines = [*(f"Disconnected {name}." for name in names), *problems, "Palazzo is not running."]
    invocation.report({"disconnected": names, "failed": problems}, lines)
    click.get_current_context().exit(1 if problems else 0)
