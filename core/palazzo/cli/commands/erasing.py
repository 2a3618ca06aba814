"""Commands that erase for good, and free space."""

from collections.abc import Iterator

import click

from palazzo.api.trash import Erased, scrub_palace
from palazzo.base.settings import default_palace_folder
from palazzo.base.text import counted
from palazzo.cli.invocation import Invocation, with_invocation
from palazzo.cli.privacy_reports import include_option, repeat_lines, with_repeats

_PLACES = {"facts": "a fact", "tunnels": "a tunnel's label", "wings": "a wing's name", "about_me": "“About me”"}


@click.command("erase")
@click.argument("ids", nargs=-1, metavar="ROOM_ID...")
@click.option("--yes", is_flag=True, help="Confirm. An erasure cannot be undone.")
@click.option("--finish", is_flag=True, help="Finish an erasure that was cut short.")
@click.option("--list-repeats", is_flag=True, help="Erase nothing, and list where an assistant repeated its words.")
@click.option("--scrub", is_flag=True, hidden=True)
@include_option
@with_invocation
def erase(
    invocation: Invocation,
    ids: tuple[str, ...],
    yes: bool,
    finish: bool,
    list_repeats: bool,
    scrub: bool,
    include_repeats: bool,
) -> None:
    """Remove rooms (r12) or drawers (d345) for good, from every file of the palace."""
    if scrub:
        click.get_current_context().exit(0 if scrub_palace(invocation.folder or default_palace_folder()) else 1)
    if not ids and not finish:
        raise click.UsageError("Name a room to erase, such as r12. `palazzo search --json` gives its room_id.")
    if ids and not (yes or list_repeats):
        raise click.UsageError("Nothing was erased. This cannot be undone, so add --yes to confirm.")
    trash = invocation.palace(resuming=False).trash
    repeats = trash.repeats(ids, thorough=include_repeats or list_repeats)
    if list_repeats:
        lines = ["Nothing was erased.", *repeat_lines(repeats, "--include-repeats erases them too.")]
        invocation.report(with_repeats(Erased(), repeats, False), lines)
        return
    erased = trash.erase(ids, including=repeats.places if include_repeats else ()) if ids else trash.finish_erasure()
    kept = "They were kept. `palazzo erase` takes a drawer's id too, and the window removes a fact."
    listed = repeat_lines(repeats, "They were erased too." if include_repeats else kept)
    invocation.report(with_repeats(erased, repeats, include_repeats), [*_lines(erased), *listed])
    if not erased.is_finished:
        click.get_current_context().exit(1)


def _lines(erased: Erased) -> Iterator[str]:
    if erased.rooms or erased.drawers:
        yield f"Erased {counted(erased.rooms, 'room')} and {counted(erased.drawers, 'drawer')}."
    elif erased.is_finished:
        yield "Every erasure is finished."
    if erased.problem:
        yield f"Not finished: the palace's files may still hold it. {erased.problem}"
    for address in erased.servers:
        yield f"Not finished: the vector store at {address} could not be emptied, and still holds its vectors."
    if not erased.is_finished:
        yield "Palazzo will try again by itself. To try now, run `palazzo erase --finish`."
    for backup in erased.backups:
        yield f"This backup still holds it: {backup}"
    for backup in erased.unchecked_backups:
        yield f"This copy could not be checked, and may still hold it: {backup}"
    if erased.mentioned_in:
        places = ", ".join(_PLACES[place] for place in erased.mentioned_in)
        yield f"Some of its words also stand in what names no source, and that was left alone: {places}."


@click.command("compress")
@with_invocation
def compress(invocation: Invocation) -> None:
    """Rebuild closets and give unused space back. No message is removed."""
    done = invocation.palace().trash.compress()
    lines = [
        f"Rebuilt {counted(done.closets, 'closet')}.",
        f"Found {counted(done.repeats, 'repeated message')}. Search shows repeats once, and every one is kept.",
        f"Freed {done.bytes_freed / 1e6:.1f} MB. The database takes {done.bytes_after / 1e6:.1f} MB.",
    ]
    invocation.report(done, lines)
