import click

from palazzo.cli.invocation import Invocation, with_invocation
from palazzo.graph.closet_filling import fill_closets
from palazzo.service.pacing import lower_thread_priority
from palazzo.text import counted


@click.command("closets")
@with_invocation
def command(invocation: Invocation) -> None:
    """Make the closets that are missing, at low priority."""
    palace = invocation.palace(resuming=False)
    lower_thread_priority()
    made = fill_closets(palace.store)
    invocation.report({"closets": made}, [f"Made {counted(made, 'closet')}."])
