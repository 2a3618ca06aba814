from dataclasses import asdict

import click

from palazzo.cli.invocation import Invocation, with_invocation


@click.command("rooms")
@click.option("--wing", help="Only this wing.")
@with_invocation
def command(invocation: Invocation, wing: str | None) -> None:
    """List the conversations, newest first."""
    rooms = invocation.palace().rooms.list(wing)
    lines = [f"{room.room_id}  {(room.ended_at or '')[:10]:10}  [{room.wing}]  {room.title}" for room in rooms]
    # The other commands' JSON calls a title `room`.
    described = [asdict(room) | {"room": room.title} for room in rooms]
    invocation.report({"rooms": described}, lines or ["There are no conversations here."])
