from pathlib import Path

import click

from palazzo.cli.importing import import_and_report, wing_option
from palazzo.cli.invocation import Invocation, with_invocation
from palazzo.importing.conversation import ImportOptions


@click.command("import")
@click.argument("paths", nargs=-1, required=True, type=click.Path(path_type=Path, readable=False))
@wing_option
@with_invocation
def command(invocation: Invocation, paths: tuple[Path, ...], wing: str | None) -> None:
    """Keep the chats in these exports, folders or files."""
    import_and_report(invocation, paths, ImportOptions(wing=wing))
