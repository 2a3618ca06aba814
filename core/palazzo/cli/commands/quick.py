import click

from palazzo.cli.commands.open_ import launch
from palazzo.cli.invocation import Invocation, with_invocation


@click.command("quick")
@with_invocation
def command(invocation: Invocation) -> None:
    """Open quick search. Give this command a shortcut in your system's settings."""
    launch(invocation, "quick")
