"""What the commands that edit the palace share."""

from collections.abc import Callable

import click

from palazzo.api.history import Change, WouldExpose
from palazzo.cli.invocation import Invocation


def exposing(write: Callable[..., Change]) -> Change:
    """Run a write that takes `expose`. The command is the user's consent, but they are told if privacy ends."""
    try:
        return write(expose=False)
    except WouldExpose:
        change = write(expose=True)
    click.echo("Assistants can now read conversations that were private.", err=True)
    return change


def report_change(invocation: Invocation, change: Change, done: str) -> None:
    line = f"{done} `palazzo undo` takes that back." if change.step_id else "Nothing needed changing."
    invocation.report(change, [line])
