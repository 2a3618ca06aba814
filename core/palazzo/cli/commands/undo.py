from functools import partial

import click

from palazzo.base.text import counted
from palazzo.cli.editing import exposing
from palazzo.cli.invocation import Invocation, with_invocation


@click.command("undo")
@click.argument("step_id", required=False)
@with_invocation
def command(invocation: Invocation, step_id: str | None) -> None:
    """Take back your latest change, or the one with this STEP_ID."""
    change = exposing(partial(invocation.palace().history.undo, step_id))
    left = [f"{counted(change.rooms_left, 'room')} had been changed since, and stayed."] if change.rooms_left else []
    invocation.report(change, [f"Undone: {change.name}.", *left])
