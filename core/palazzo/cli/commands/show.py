import click

from palazzo.cli.invocation import Invocation, with_invocation


@click.command("show")
@click.argument("room_id")
@with_invocation
def command(invocation: Invocation, room_id: str) -> None:
    """Print one conversation. With --json, it is its line of a JSONL export."""
    room = invocation.palace().exports.room(room_id)
    lines = [f"{room['room']}  [{room['wing']}, {room['room_id']}]"]
    for drawer in room["drawers"]:
        if drawer["current"] and drawer["state"] == "active":
            kind = "" if drawer["kind"] == "speech" else f" ({drawer['kind']})"
            heading = f"{drawer['speaker']}{kind}  {drawer['authored_at'] or ''}  {drawer['drawer_id']}"
            lines += ["", heading, *drawer["text"].splitlines()]
    invocation.report(room, lines)
