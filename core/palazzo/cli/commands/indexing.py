"""Commands that show or advance the background work."""

import click
from tqdm import tqdm

from palazzo.api.index import IndexStatus
from palazzo.api.palace import Palace, Status
from palazzo.base.text import counted
from palazzo.cli.invocation import Invocation, with_invocation
from palazzo.daemon.pacing import lower_thread_priority

_STATES = {
    "needs_model": "needs its model; `palazzo index --wait` downloads it",
    "downloading": "downloading its model",
    "waiting": "will go on with the next search",
    "indexing": "being prepared",
    "paused": "paused",
    "ready": "ready",
    "failed": "stopped",
}


def status_lines(status: Status) -> list[str]:
    index = status.index
    state = "waiting until the computer is plugged in" if index.waits_for_power else _STATES[index.state]
    return [
        f"{counted(status.wings, 'wing')}, {counted(status.rooms, 'room')}, {counted(status.drawers, 'drawer')}.",
        f"Search by meaning: {state} ({index.done:,} of {index.total:,}). {index.error or ''}".strip(),
    ]


@click.command("status")
@with_invocation
def status(invocation: Invocation) -> None:
    """Show counts and the progress of indexing."""
    status = invocation.palace().status()
    invocation.report(status, status_lines(status))


@click.command("index")
@click.option("--wait", is_flag=True, help="Show progress until the index is complete.")
@click.option("--pause", is_flag=True, help="Pause indexing until this command is run again.")
@with_invocation
def index(invocation: Invocation, wait: bool, pause: bool) -> None:
    """Prepare search by meaning, fetching its model if needed."""
    if wait and pause:
        raise click.UsageError("Give either --wait or --pause.")
    palace = invocation.palace()
    palace.index.set_paused(pause)
    if not pause:
        if (index := palace.index.status()).state == "needs_model" and index.download_bytes:
            click.echo(f"Downloading the search model ({index.download_bytes / 1e6:.0f} MB), once.", err=True)
        palace.index.fetch_model()
    if wait:
        _wait(palace)
    status = palace.status()
    invocation.report(status, status_lines(status))


def _wait(palace: Palace) -> None:
    with tqdm(unit="", unit_scale=True, leave=False) as bar:

        def show(index: IndexStatus) -> None:
            if bar.disable:  # As TQDM_DISABLE asks. Such a bar has no `desc`.
                return
            if index.state == "downloading":
                stage, done, total = "Downloading", index.downloaded_bytes, index.download_bytes
            else:
                stage, done, total = "Indexing", index.done, index.total
            if stage != bar.desc:
                bar.desc = stage
                bar.reset(total)
            bar.total = total
            bar.update(done - bar.n)

        palace.wait_until_indexed(show)


@click.command("closets")
@with_invocation
def closets(invocation: Invocation) -> None:
    """Make the closets that are missing, at low priority."""
    palace = invocation.palace(resuming=False)
    lower_thread_priority()
    made = palace.closets.fill()
    invocation.report({"closets": made}, [f"Made {counted(made, 'closet')}."])
