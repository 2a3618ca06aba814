from functools import partial

import click

from palazzo.base.text import counted
from palazzo.cli.editing import exposing, report_change
from palazzo.cli.invocation import Invocation, with_invocation


@click.command("move")
@click.argument("room_ids", nargs=-1, required=True, metavar="ROOM_ID...")
@click.option("--wing", required=True, help="Where they go. A wing that does not exist is made.")
@with_invocation
def command(invocation: Invocation, room_ids: tuple[str, ...], wing: str) -> None:
    """Move conversations to a wing."""
    change = exposing(partial(invocation.palace().rooms.move, room_ids, wing))
    report_change(invocation, change, f"Moved {counted(change.rooms, 'room')} to {wing}.")
