"""Commands that open the window, or reach the one that is open."""

from contextlib import suppress
from pathlib import Path
from pkgutil import resolve_name

import click

from palazzo.api.launching import Launch, Show, hand_over
from palazzo.base.errors import PalaceError, StorageError
from palazzo.base.settings import default_palace_folder
from palazzo.cli.invocation import Invocation, with_invocation

# Loaded by name and only here, so that the rest of the library runs without Qt.
WINDOW = "palazzo_app.shell.launch:open_window"


@click.command("open")
@click.argument("paths", nargs=-1, type=click.Path(path_type=Path, readable=False))
@click.option("--hidden", is_flag=True, help="Start in the tray, without the window.")
@with_invocation
def open_(invocation: Invocation, paths: tuple[Path, ...], hidden: bool) -> None:
    """Open the window, and import any PATHS."""
    launch(invocation, "hidden" if hidden else "window", paths)


def launch(invocation: Invocation, show: Show, paths: tuple[Path, ...] = ()) -> None:
    """Reach the running app, or else become it."""
    request = Launch(show, tuple(str(path.absolute()) for path in paths))
    with suppress(StorageError):  # The window explains settings that cannot be read.
        if hand_over((invocation.folder or default_palace_folder()).expanduser(), request):
            return

    try:
        open_window = resolve_name(WINDOW)
    except ImportError as error:
        raise PalaceError(f"The window cannot start: {error}.", "The README lists the libraries it needs.") from error
    click.get_current_context().exit(open_window(invocation.folder, list(paths), show))


@click.command("quick")
@with_invocation
def quick(invocation: Invocation) -> None:
    """Open quick search. Give this command a shortcut in your system's settings."""
    launch(invocation, "quick")
