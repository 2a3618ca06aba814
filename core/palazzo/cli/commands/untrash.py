import click

from palazzo.cli.editing import report_change
from palazzo.cli.invocation import Invocation, with_invocation


@click.command("untrash")
@click.argument("ids", nargs=-1, required=True, metavar="ID...")
@with_invocation
def command(invocation: Invocation, ids: tuple[str, ...]) -> None:
    """Bring rooms (r12) or drawers (d345) back from the trash or the archive."""
    report_change(invocation, invocation.palace().rooms.untrash(ids), "Brought back.")
