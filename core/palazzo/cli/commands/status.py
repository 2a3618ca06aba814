import click

from palazzo.api.palace import Status
from palazzo.base.text import counted
from palazzo.cli.invocation import Invocation, with_invocation

_STATES = {
    "needs_model": "needs its model; `palazzo index --wait` downloads it",
    "downloading": "downloading its model",
    "waiting": "will go on with the next search",
    "indexing": "being prepared",
    "paused": "paused",
    "ready": "ready",
    "failed": "stopped",
}


def status_lines(status: Status) -> list[str]:
    index = status.index
    return [
        f"{counted(status.wings, 'wing')}, {counted(status.rooms, 'room')}, {counted(status.drawers, 'drawer')}.",
        f"Search by meaning: {_STATES[index.state]} ({index.done:,} of {index.total:,}). {index.error or ''}".strip(),
    ]


@click.command("status")
@with_invocation
def command(invocation: Invocation) -> None:
    """Show counts and the progress of indexing."""
    status = invocation.palace().status()
    invocation.report(status, status_lines(status))
