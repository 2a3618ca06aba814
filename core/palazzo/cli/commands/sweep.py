from pathlib import Path

import click

from palazzo.api.imports import ImportOptions
from palazzo.cli.importing import import_and_report, wing_option
from palazzo.cli.invocation import Invocation, with_invocation


@click.command("sweep")
@click.argument("path", type=click.Path(path_type=Path, readable=False))
@wing_option
@with_invocation
def command(invocation: Invocation, path: Path, wing: str | None) -> None:
    """Import a transcript or a folder of them, in MemPalace's spelling."""
    import_and_report(invocation, [path], ImportOptions(wing=wing))
