import click

from palazzo.api.palace import Palace
from palazzo.cli.invocation import Invocation, with_invocation


@click.command("wake-up")
@click.option("--wing", help="Only this wing's rooms, and no facts from other wings.")
@with_invocation
def command(invocation: Invocation, wing: str | None) -> None:
    """Show what an assistant is told at the start of a chat."""
    with Palace.open(invocation.folder, as_assistant=True) as palace:
        text = palace.closets.wake_up(wing)
    invocation.report({"text": text}, text.split("\n"))
