from importlib.metadata import entry_points
from pathlib import Path

import click

from palazzo.cli.invocation import Invocation, with_invocation
from palazzo.errors import PalaceError


@click.command("open")
@click.argument("paths", nargs=-1, type=click.Path(path_type=Path, readable=False))
@with_invocation
def command(invocation: Invocation, paths: tuple[Path, ...]) -> None:
    """Open the window, and import any PATHS."""
    try:
        open_window = entry_points(group="palazzo.window")["open"].load()
    except (KeyError, ImportError) as error:
        raise PalaceError(f"The window cannot start: {error}.", "The README lists the libraries it needs.") from error
    click.get_current_context().exit(open_window(invocation.folder, list(paths)))
