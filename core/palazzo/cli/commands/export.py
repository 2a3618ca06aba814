import os
import sys
from pathlib import Path

import click

from palazzo.cli.invocation import Invocation, with_invocation
from palazzo.errors import InvalidRequest
from palazzo.exporting import jsonl_lines
from palazzo.text import counted


@click.command("export")
@click.option("--format", "form", type=click.Choice(["jsonl"]), default="jsonl", show_default=True)
@click.option("--output", type=click.Path(path_type=Path, dir_okay=False), help="Default: standard output.")
@with_invocation
def command(invocation: Invocation, form: str, output: Path | None) -> None:
    """Write out everything, word for word."""
    store = invocation.palace().store
    if output is None:
        sys.stdout.buffer.writelines(jsonl_lines(store))
        sys.stdout.buffer.flush()
        return
    if output.resolve().parent == store.folder and output.name.startswith(store.path.name):
        raise InvalidRequest("That file is the palace itself.", "Choose another name.")
    with open(output, "wb", opener=lambda path, flags: os.open(path, flags, 0o600)) as file:
        if output.is_file():
            output.chmod(0o600)  # A file that was already there keeps its permissions otherwise.
        rooms = sum(1 for line in jsonl_lines(store) if file.write(line))
    invocation.report({"rooms": rooms, "output": output}, [f"Wrote {counted(rooms, 'room')} to {output}."])
