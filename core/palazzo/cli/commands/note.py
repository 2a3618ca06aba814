import click

from palazzo.api.wings import NOTES
from palazzo.cli.editing import report_change
from palazzo.cli.invocation import Invocation, with_invocation


@click.command("note")
@click.argument("text")
@click.option("--title", default="", help="Default: its first line.")
@click.option("--wing", default=NOTES, show_default=True)
@with_invocation
def command(invocation: Invocation, text: str, title: str, wing: str) -> None:
    """Keep a note of your own, word for word."""
    change = invocation.palace().rooms.add_note(text, title=title, wing=wing)
    report_change(invocation, change, f"Kept as {change.room_id}.")
