from pathlib import Path
from typing import Any

import click

from palazzo.api.imports import ImportOptions
from palazzo.cli.importing import import_and_report, wing_option
from palazzo.cli.invocation import Invocation, with_invocation


@click.command("import")
@click.argument("paths", nargs=-1, required=True, type=click.Path(path_type=Path, readable=False))
@wing_option
@click.option(
    "--date-order",
    type=click.Choice(["dmy", "mdy", "ymd"]),
    help="How to read a date like 03/04/26, where a file leaves it open.",
)
@click.option("--bring-back", is_flag=True, help="Also import the chats in these files that you erased earlier.")
@click.option("--private", is_flag=True, help="Make the --wing private before anything enters it.")
@with_invocation
def command(invocation: Invocation, /, paths: tuple[Path, ...], **options: Any) -> None:
    """Keep the chats and documents in these exports, folders or files."""
    import_and_report(invocation, paths, ImportOptions(**options))
