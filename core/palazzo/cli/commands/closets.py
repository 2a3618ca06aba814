import click

from palazzo.base.text import counted
from palazzo.cli.invocation import Invocation, with_invocation
from palazzo.daemon.pacing import lower_thread_priority


@click.command("closets")
@with_invocation
def command(invocation: Invocation) -> None:
    """Make the closets that are missing, at low priority."""
    palace = invocation.palace(resuming=False)
    lower_thread_priority()
    made = palace.closets.fill()
    invocation.report({"closets": made}, [f"Made {counted(made, 'closet')}."])
