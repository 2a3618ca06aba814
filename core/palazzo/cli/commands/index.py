import click
from tqdm import tqdm

from palazzo.api.index import IndexStatus
from palazzo.api.palace import Palace
from palazzo.cli.commands.status import status_lines
from palazzo.cli.invocation import Invocation, with_invocation


@click.command("index")
@click.option("--wait", is_flag=True, help="Show progress until the index is complete.")
@click.option("--pause", is_flag=True, help="Pause indexing until this command is run again.")
@with_invocation
def command(invocation: Invocation, wait: bool, pause: bool) -> None:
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
