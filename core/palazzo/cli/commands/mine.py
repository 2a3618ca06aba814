from pathlib import Path
from typing import Literal

import click

from palazzo.api.imports import ImportOptions
from palazzo.cli.importing import import_and_report, wing_option
from palazzo.cli.invocation import Invocation, with_invocation


@click.command("mine")
@click.argument("path", type=click.Path(path_type=Path, readable=False))
@click.option(
    "--mode",
    type=click.Choice(["convos", "projects"]),
    default="convos",
    help="With projects, keep every text file of the folder, code included.",
)
@wing_option
@with_invocation
def command(invocation: Invocation, path: Path, mode: Literal["convos", "projects"], wing: str | None) -> None:
    """Import chats or a project folder, in MemPalace's spelling."""
    import_and_report(invocation, [path], ImportOptions(wing=wing, mode=mode))
