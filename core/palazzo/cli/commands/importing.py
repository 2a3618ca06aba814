"""Commands that import, with a progress bar."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import click
from tqdm import tqdm

from palazzo.api.imports import ImportOptions, summary_lines
from palazzo.cli.invocation import Invocation, with_invocation
from palazzo.cli.privacy_reports import warn_if_only_named_private

if TYPE_CHECKING:
    from palazzo.api.imports import ImportProgress

wing_option = click.option("--wing", help="Put new rooms in this wing.")


@click.command("import")
@click.argument("paths", nargs=-1, required=True, type=click.Path(path_type=Path, readable=False))
@wing_option
@click.option(
    "--date-order",
    type=click.Choice(["dmy", "mdy", "ymd"]),
    help="How to read a date like 03/04/26, where a file leaves it open.",
)
@click.option("--bring-back", is_flag=True, help="Also import the chats in these files that you erased earlier.")
@click.option(
    "--unsure",
    type=click.Choice(["same", "different"]),
    help="Answer a receipt's question: is this the same chat as one that you imported before?",
)
@click.option("--private", is_flag=True, help="Make the --wing private before anything enters it.")
@click.option("--no-media", "media", flag_value=False, default=True, help="Keep only the names of pictures and files.")
@with_invocation
def import_(invocation: Invocation, /, paths: tuple[Path, ...], **options: Any) -> None:
    """Keep the chats and documents in these exports, folders or files."""
    import_and_report(invocation, paths, ImportOptions(**options))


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
def mine(invocation: Invocation, path: Path, mode: Literal["convos", "projects"], wing: str | None) -> None:
    """Import chats or a project folder, in MemPalace's spelling."""
    import_and_report(invocation, [path], ImportOptions(wing=wing, mode=mode))


@click.command("sweep")
@click.argument("path", type=click.Path(path_type=Path, readable=False))
@wing_option
@with_invocation
def sweep(invocation: Invocation, path: Path, wing: str | None) -> None:
    """Import a transcript or a folder of them, in MemPalace's spelling."""
    import_and_report(invocation, [path], ImportOptions(wing=wing))


def import_and_report(invocation: Invocation, paths: Sequence[Path], options: ImportOptions) -> None:
    with tqdm(desc="Importing", unit="B", unit_scale=True, leave=False, disable=None) as bar:

        def show(progress: "ImportProgress") -> None:
            bar.set_description("Pictures and files" if progress.files else "Importing", refresh=False)
            bar.total = progress.bytes_total
            bar.update(progress.bytes_done - bar.n)

        palace = invocation.palace()
        receipt = palace.imports.run(paths, options, show)
    warn_if_only_named_private(palace, options.wing)
    failures = [f"{failure.source}: {failure.reason}" for failure in receipt.failed]
    lines = [*(f"{line}." for line in summary_lines(receipt)), *receipt.notices, *failures]
    if receipt.erased or receipt.erased_messages:
        lines.append("To bring back what you erased, run `palazzo import` again with --bring-back.")
    for question in receipt.questions:
        lines += [question.text, f"To answer, import {question.path} again with --unsure same or --unsure different."]
    invocation.report(receipt, lines)
    if receipt.failed:
        click.get_current_context().exit(1)
