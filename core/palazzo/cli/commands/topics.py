from collections.abc import Iterator
from dataclasses import replace

import click

from palazzo.api.topics import Proposal, Topic
from palazzo.base.errors import InvalidRequest
from palazzo.base.text import counted
from palazzo.cli.invocation import Invocation, with_invocation


@click.command("topics")
@click.option("--accept", is_flag=True, help="Move the chats, as one step that can be undone.")
@click.option("--theme", "named", multiple=True, metavar="NAME", help="Add a theme of your own by naming it.")
@click.option("--skip", multiple=True, metavar="NAME", help="Leave this topic's chats where they are.")
@click.option("--rename", multiple=True, nargs=2, metavar="NAME NEW", help="Give this topic another name.")
@click.option("--sort-new/--no-sort-new", default=None, help="Whether later chats go into the accepted wings.")
@click.option("--undo", is_flag=True, help="Take back the latest sorting.")
@with_invocation
def topics(
    invocation: Invocation,
    accept: bool,
    named: tuple[str, ...],
    skip: tuple[str, ...],
    rename: tuple[tuple[str, str], ...],
    sort_new: bool | None,
    undo: bool,
) -> None:
    """Suggest wings by topic for chats that name no project or person."""
    if undo and (accept or named or skip or rename or sort_new is not None):
        raise click.UsageError("Give --undo on its own.")
    topics = invocation.palace().topics
    if undo:
        undone = topics.undo_sorting()
        invocation.report({"moved": undone.rooms}, [f"Moved {counted(undone.rooms, 'chat')} back."])
        return
    proposal = topics.propose(named)
    chosen = _chosen(proposal, skip, dict(rename))
    if sort_new is not None:
        topics.set_sort_new_rooms(sort_new)
    left = proposal.left + _size(proposal.topics) - _size(chosen)
    change = topics.accept(proposal, chosen) if accept and chosen else None
    moved = change.rooms if change else 0
    if change:
        ending = f"Moved {counted(moved, 'chat')}. `palazzo topics --undo` takes that back."
    else:
        ending = "Nothing was moved. Add --accept to sort them." if chosen else "There are no topics to suggest."
    notes = {"unmatched": proposal.unmatched, "unread": proposal.unread}
    invocation.report(
        {"topics": chosen, "left": left, "waiting": proposal.waiting, "moved": moved} | notes,
        [*_lines(chosen, left, proposal), *_held_back(proposal, skip, dict(rename)), ending],
    )


def _chosen(proposal: Proposal, skip: tuple[str, ...], names: dict[str, str]) -> list[Topic]:
    if unknown := {*skip, *names} - {topic.name for topic in proposal.topics}:
        raise InvalidRequest(f"There is no topic “{min(unknown)}”.", "Run `palazzo topics` to see the names.")
    wanted = [t for t in proposal.topics if t.name not in skip and (t.name in names or not t.hides_unasked)]
    # A new name leads to another wing, which does not become private because the suggested one is.
    return [replace(t, name=names[t.name], private=False) if t.name in names else t for t in wanted]


def _size(topics: list[Topic]) -> int:
    return sum(len(topic.room_ids) for topic in topics)


def _held_back(proposal: Proposal, skip: tuple[str, ...], names: dict[str, str]) -> Iterator[str]:
    for topic in proposal.topics:
        if topic.hides_unasked and topic.name not in {*skip, *names}:
            fitting = counted(len(topic.room_ids), "chat")
            yield f"Not for the private wing “{topic.name}” unless you name it with --theme: {fitting}."


def _lines(topics: list[Topic], left: int, proposal: Proposal) -> Iterator[str]:
    for topic in topics:
        yield f"{topic.name} ({counted(len(topic.room_ids), 'chat')}{'' if topic.is_new else ' more'})"
        yield from (f"    {' '.join(title.split())[:100]}" for title in topic.titles)
    if left:
        yield f"Staying where they are: {counted(left, 'chat')}."
    if proposal.unread:
        yield f"In a language that the model does not read: {counted(proposal.unread, 'chat')}. See `palazzo models`."
    if proposal.waiting:
        yield f"Not indexed yet: {counted(proposal.waiting, 'chat')}. `palazzo index --wait` does that."
    if proposal.lacks_model:
        yield "Themes need the search model, which is missing. `palazzo index` fetches it."
    yield from (f"No unsorted chat matches “{name}”." for name in proposal.unmatched)
