import sys
from pathlib import Path

import click

from palazzo.base.text import counted
from palazzo.cli.invocation import Invocation, with_invocation

DEFAULT_VAULT = "Palazzo vault"


@click.command("export")
@click.option("--format", "form", type=click.Choice(["jsonl", "markdown"]), default="jsonl", show_default=True)
@click.option(
    "--output",
    type=click.Path(path_type=Path, readable=False),
    help=f"A file for JSONL (default: standard output), a folder for Markdown (default: {DEFAULT_VAULT}).",
)
@with_invocation
def export(invocation: Invocation, form: str, output: Path | None) -> None:
    """Write out everything, word for word."""
    exports = invocation.palace().exports
    if form == "markdown":
        vault = exports.write_markdown(output or Path(DEFAULT_VAULT))
        rooms, output = vault.rooms, vault.output
    elif output is None:
        sys.stdout.buffer.writelines(exports.jsonl_lines())
        sys.stdout.buffer.flush()
        return
    elif output.is_dir():
        raise click.BadParameter(f"{output} is a folder, and JSONL needs a file.", param_hint="--output")
    else:
        rooms = exports.write_jsonl(output)
    invocation.report({"rooms": rooms, "output": output}, [f"Wrote {counted(rooms, 'room')} to {output}."])
