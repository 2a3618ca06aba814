"""Commands that list or print what the palace holds."""

from dataclasses import asdict

import click

from palazzo.api.palace import Palace
from palazzo.cli.invocation import Invocation, with_invocation


@click.command("rooms")
@click.option("--wing", help="Only this wing.")
@with_invocation
def list_rooms(invocation: Invocation, wing: str | None) -> None:
    """List the conversations, newest first."""
    rooms = invocation.palace().rooms.list(wing)
    lines = [f"{room.room_id}  {(room.ended_at or '')[:10]:10}  [{room.wing}]  {room.title}" for room in rooms]
    # The other commands' JSON calls a title `room`.
    described = [asdict(room) | {"room": room.title} for room in rooms]
    invocation.report({"rooms": described}, lines or ["There are no conversations here."])


@click.command("show")
@click.argument("room_id")
@with_invocation
def show(invocation: Invocation, room_id: str) -> None:
    """Print one conversation. With --json, it is its line of a JSONL export."""
    room = invocation.palace().exports.room(room_id)
    lines = [f"{room['room']}  [{room['wing']}, {room['room_id']}]"]
    for drawer in room["drawers"]:
        if drawer["current"] and drawer["state"] == "active":
            kind = "" if drawer["kind"] == "speech" else f" ({drawer['kind']})"
            heading = f"{drawer['speaker']}{kind}  {drawer['authored_at'] or ''}  {drawer['drawer_id']}"
            lines += ["", heading, *drawer["text"].splitlines()]
            lines += [f"[{file['name']}: {file['sha256'] or 'not in the palace'}]" for file in drawer["attachments"]]
            lines += [f"[{n}] {each['title']} {each['url']}" for n, each in enumerate(drawer["sources"], start=1)]
    invocation.report(room, lines)


@click.command("facts")
@click.argument("entity", required=False)
@with_invocation
def list_facts(invocation: Invocation, entity: str | None) -> None:
    """List the facts, or those about one ENTITY, oldest first."""
    facts = invocation.palace().facts.list(entity)
    lines = [f"{fact}  ({fact.valid_from or '…'} to {fact.valid_to or 'now'})" for fact in facts]
    invocation.report({"facts": facts}, lines or ["There are no facts."])


@click.command("activity")
@click.option("--limit", type=click.IntRange(1, 5000), default=50, show_default=True)
@with_invocation
def activity(invocation: Invocation, limit: int) -> None:
    """List what assistants asked for and received, newest first."""
    records = invocation.palace().assistants.activity.entries(limit=limit)
    lines = []
    for record in records:
        lines.append(f"{record.at[:16]} UTC  {record.client}  {record.tool}  {record.asked or ''}".rstrip())
        lines += [f"    {each.drawer_id}  [{each.wing}]  {each.title}" for each in record.received]
    invocation.report({"activity": records}, lines or ["No assistant has read anything yet."])


@click.command("wake-up")
@click.option("--wing", help="Only this wing's rooms, and no facts from other wings.")
@with_invocation
def wake_up(invocation: Invocation, wing: str | None) -> None:
    """Show what an assistant is told at the start of a chat."""
    with Palace.open(invocation.folder, as_assistant=True) as palace:
        text = palace.closets.wake_up_for("palazzo wake-up", wing)
    invocation.report({"text": text}, text.split("\n"))
