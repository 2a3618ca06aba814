from contextlib import closing

import click

from palazzo.cli.invocation import Invocation, with_invocation


@click.command("wake-up")
@click.option("--wing", help="Only this wing's rooms, and no facts from other wings.")
@with_invocation
def command(invocation: Invocation, wing: str | None) -> None:
    """Show what an assistant is told at the start of a chat."""
    from palazzo.closets.wake_up import wake_up
    from palazzo.settings import default_palace_folder
    from palazzo.store.audience import Audience
    from palazzo.store.database import Store

    with closing(Store(invocation.folder or default_palace_folder(), Audience.ASSISTANT)) as store:
        text = wake_up(store, wing)
    invocation.report({"text": text}, text.split("\n"))
