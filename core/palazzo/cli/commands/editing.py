"""Commands that edit rooms and drawers. Each is a step that `undo` takes back."""

from collections.abc import Callable
from functools import partial

import click

from palazzo.api.history import Change, WouldExpose
from palazzo.api.wings import NOTES
from palazzo.base.text import counted
from palazzo.cli.invocation import Invocation, with_invocation


@click.command("move")
@click.argument("room_ids", nargs=-1, required=True, metavar="ROOM_ID...")
@click.option("--wing", required=True, help="Where they go. A wing that does not exist is made.")
@with_invocation
def move(invocation: Invocation, room_ids: tuple[str, ...], wing: str) -> None:
    """Move conversations to a wing."""
    change = exposing(partial(invocation.palace().rooms.move, room_ids, wing))
    report_change(invocation, change, f"Moved {counted(change.rooms, 'room')} to {wing}.")


@click.command("trash")
@click.argument("ids", nargs=-1, required=True, metavar="ID...")
@with_invocation
def trash(invocation: Invocation, ids: tuple[str, ...]) -> None:
    """Move rooms (r12) or drawers (d345) to the trash."""
    report_change(invocation, invocation.palace().rooms.trash(ids), "Moved to the trash.")


@click.command("untrash")
@click.argument("ids", nargs=-1, required=True, metavar="ID...")
@with_invocation
def untrash(invocation: Invocation, ids: tuple[str, ...]) -> None:
    """Bring rooms (r12) or drawers (d345) back from the trash or the archive."""
    report_change(invocation, invocation.palace().rooms.untrash(ids), "Brought back.")


@click.command("note")
@click.argument("text")
@click.option("--title", default="", help="Default: its first line.")
@click.option("--wing", default=NOTES, show_default=True)
@with_invocation
def note(invocation: Invocation, text: str, title: str, wing: str) -> None:
    """Keep a note of your own, word for word."""
    change = invocation.palace().rooms.add_note(text, title=title, wing=wing)
    report_change(invocation, change, f"Kept as {change.room_id}.")


@click.command("undo")
@click.argument("step_id", required=False)
@with_invocation
def undo(invocation: Invocation, step_id: str | None) -> None:
    """Take back your latest change, or the one with this STEP_ID."""
    change = exposing(partial(invocation.palace().history.undo, step_id))
    left = [f"{counted(change.rooms_left, 'room')} had been changed since, and stayed."] if change.rooms_left else []
    invocation.report(change, [f"Undone: {change.name}.", *left])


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
