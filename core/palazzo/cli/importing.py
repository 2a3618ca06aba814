"""Running an import with a progress bar, for `import` and its other spellings."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click
from tqdm import tqdm

from palazzo.api.imports import ImportOptions, summary_lines
from palazzo.cli.invocation import Invocation

if TYPE_CHECKING:
    from palazzo.api.imports import ImportProgress

wing_option = click.option("--wing", help="Put new rooms in this wing.")


def import_and_report(invocation: Invocation, paths: Sequence[Path], options: ImportOptions) -> None:
    with tqdm(desc="Importing", unit="B", unit_scale=True, leave=False, disable=None) as bar:

        def show(progress: "ImportProgress") -> None:
            bar.total = progress.bytes_total
            bar.update(progress.bytes_done - bar.n)

        receipt = invocation.palace().imports.run(paths, options, show)
    failures = [f"{failure.source}: {failure.reason}" for failure in receipt.failed]
    lines = [*(f"{line}." for line in summary_lines(receipt)), *receipt.notices, *failures]
    if receipt.erased or receipt.erased_messages:
        lines.append("To bring back what you erased, run `palazzo import` again with --bring-back.")
    invocation.report(receipt, lines)
    if receipt.failed:
        click.get_current_context().exit(1)
