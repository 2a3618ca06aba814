import click

from palazzo.cli.editing import report_change
from palazzo.cli.invocation import Invocation, with_invocation


@click.command("trash")
@click.argument("ids", nargs=-1, required=True, metavar="ID...")
@with_invocation
def command(invocation: Invocation, ids: tuple[str, ...]) -> None:
    """Move rooms (r12) or drawers (d345) to the trash."""
    report_change(invocation, invocation.palace().rooms.trash(ids), "Moved to the trash.")
