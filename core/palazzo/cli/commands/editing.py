"""Commands that edit rooms and drawers. Each is a step that `undo` takes back."""

from collections.abc import Callable
from functools import partial

import click

from palazzo.api.history import Change, WouldExpose
from palazzo.api.wings import NOTES
from palazzo.base.text import counted
from palazzo.cli.invocation import Invocation, with_invocation
from palazzo.cli.privacy_reports import hidden_lines, include_option, warn_if_only_named_private, with_repeats


@click.command("move")
@click.argument("room_ids", nargs=-1, required=True, metavar="ROOM_ID...")
@click.option("--wing", required=True, help="Where they go. A wing that does not exist is made.")
@with_invocation
def move(invocation: Invocation, room_ids: tuple[str, ...], wing: str) -> None:
    """Move conversations to a wing."""
    palace = invocation.palace()
    change = exposing(partial(palace.rooms.move, room_ids, wing))
    warn_if_only_named_private(palace, wing)
    report_change(invocation, change, f"Moved {counted(change.rooms, 'room')} to {wing}.")


@click.command("private")
@click.argument("room_ids", nargs=-1, required=True, metavar="ROOM_ID...")
@click.option("--all-days", is_flag=True, help="For a day of a messenger's chat, take its other days too.")
@include_option
@with_invocation
def private(invocation: Invocation, room_ids: tuple[str, ...], all_days: bool, include_repeats: bool) -> None:
    """Hide conversations from assistants."""
    rooms = invocation.palace().rooms
    days = rooms.other_days(room_ids)
    chosen, open_days = ([*room_ids, *days], []) if all_days else (list(room_ids), days)
    repeats = rooms.repeats(chosen, thorough=include_repeats)
    change = rooms.make_private(chosen, including=repeats.places if include_repeats else ())
    lines = [_done(change, f"Made {counted(len(set(chosen)), 'room')} private.")]
    if open_days:
        lines.append(f"Assistants can still read {counted(len(days), 'other day')} of that chat. --all-days hides all.")
    result = with_repeats(change, repeats, include_repeats) | {"other_days": open_days}
    invocation.report(result, [*lines, *hidden_lines(repeats, include_repeats)])


@click.command("share")
@click.argument("room_ids", nargs=-1, required=True, metavar="ROOM_ID...")
@with_invocation
def share(invocation: Invocation, room_ids: tuple[str, ...]) -> None:
    """Let assistants read private conversations again."""
    report_change(invocation, exposing(partial(invocation.palace().rooms.share, room_ids)), "Shared.")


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
    palace = invocation.palace()
    change = palace.rooms.add_note(text, title=title, wing=wing)
    warn_if_only_named_private(palace, wing)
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
    invocation.report(change, [_done(change, done)])


def _done(change: Change, done: str) -> str:
    return f"{done} `palazzo undo` takes that back." if change.step_id else "Nothing needed changing."
