from collections.abc import Iterator
from dataclasses import replace

import click

from palazzo.api.topics import Proposal, Topic
from palazzo.base.errors import InvalidRequest
from palazzo.base.text import counted
from palazzo.cli.invocation import Invocation, with_invocation


@click.command("topics")
@click.option("--accept", is_flag=True, help="Move the chats, as one step that can be undone.")
@click.option("--skip", multiple=True, metavar="NAME", help="Leave this topic's chats where they are.")
@click.option("--rename", multiple=True, nargs=2, metavar="NAME NEW", help="Give this topic another name.")
@click.option("--sort-new/--no-sort-new", default=None, help="Whether later chats go into the accepted wings.")
@click.option("--undo", is_flag=True, help="Take back the latest sorting.")
@with_invocation
def topics(
    invocation: Invocation,
    accept: bool,
    skip: tuple[str, ...],
    rename: tuple[tuple[str, str], ...],
    sort_new: bool | None,
    undo: bool,
) -> None:
    """Suggest wings by topic for chats that name no project or person."""
    if undo and (accept or skip or rename or sort_new is not None):
        raise click.UsageError("Give --undo on its own.")
    topics = invocation.palace().topics
    if undo:
        undone = topics.undo_sorting()
        invocation.report({"moved": undone.rooms}, [f"Moved {counted(undone.rooms, 'chat')} back."])
        return
    proposal = topics.propose()
    chosen = _chosen(proposal, skip, dict(rename))
    if sort_new is not None:
        topics.set_sort_new_rooms(sort_new)
    left = proposal.left + sum(len(topic.room_ids) for topic in proposal.topics if topic.name in skip)
    change = topics.accept(proposal, chosen) if accept and chosen else None
    moved = change.rooms if change else 0
    if change:
        ending = f"Moved {counted(moved, 'chat')}. `palazzo topics --undo` takes that back."
    else:
        ending = "Nothing was moved. Add --accept to sort them." if chosen else "There are no topics to suggest."
    invocation.report(
        {"topics": chosen, "left": left, "waiting": proposal.waiting, "moved": moved},
        [*_lines(chosen, left, proposal.waiting), ending],
    )


def _chosen(proposal: Proposal, skip: tuple[str, ...], names: dict[str, str]) -> list[Topic]:
    if unknown := {*skip, *names} - {topic.name for topic in proposal.topics}:
        raise InvalidRequest(f"There is no topic “{min(unknown)}”.", "Run `palazzo topics` to see the names.")
    return [replace(t, name=names.get(t.name, t.name)) for t in proposal.topics if t.name not in skip]


def _lines(topics: list[Topic], left: int, waiting: int) -> Iterator[str]:
    for topic in topics:
        yield f"{topic.name} ({counted(len(topic.room_ids), 'chat')}{'' if topic.is_new else ' more'})"
        yield from (f"    {' '.join(title.split())[:100]}" for title in topic.titles)
    if left:
        yield f"Staying where they are: {counted(left, 'chat')}."
    if waiting:
        yield f"Not indexed yet: {counted(waiting, 'chat')}. `palazzo index --wait` does that."
