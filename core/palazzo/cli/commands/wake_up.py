from contextlib import closing

import click

from palazzo.cli.invocation import Invocation, with_invocation
from palazzo.maintenance.upgrade import open_store


@click.command("wake-up")
@click.option("--wing", help="Only this wing's rooms, and no facts from other wings.")
@with_invocation
def command(invocation: Invocation, wing: str | None) -> None:
    """Show what an assistant is told at the start of a chat."""
    from palazzo.base.settings import default_palace_folder
    from palazzo.knowledge.wake_up import wake_up
    from palazzo.store.audience import Audience

    with closing(open_store(invocation.folder or default_palace_folder(), Audience.ASSISTANT)) as store:
        text = wake_up(store, wing)
    invocation.report({"text": text}, text.split("\n"))
