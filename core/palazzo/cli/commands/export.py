import sys
from pathlib import Path
from typing import Literal

import click

from palazzo.api.launching import is_encrypted, is_locked
from palazzo.base.settings import palace_folder
from palazzo.base.text import counted
from palazzo.cli.invocation import Invocation, with_invocation

DEFAULT_VAULT = "Palazzo vault"


@click.command("export")
@click.option("--format", "form", type=click.Choice(["jsonl", "markdown", "html"]), default="jsonl", show_default=True)
@click.option(
    "--output",
    type=click.Path(path_type=Path, readable=False),
    help=f"A file for JSONL (default: standard output), a folder for Markdown (default: {DEFAULT_VAULT}).",
)
@click.option("--room", "room_id", help="Only this conversation, as one file (default: standard output).")
@with_invocation
def export(
    invocation: Invocation, form: Literal["jsonl", "markdown", "html"], output: Path | None, room_id: str | None
) -> None:
    """Write out everything word for word, or one conversation as it looked."""
    if is_encrypted(folder := palace_folder(invocation.folder)) and not is_locked(folder):
        click.echo("An export is not encrypted: anyone who has it can read it.", err=True)
    if room_id is not None and form != "jsonl":
        _export_room(invocation, room_id, form, output)
        return
    if room_id is not None or form == "html":
        raise click.UsageError("--room goes with --format markdown or html, and html needs --room.")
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


def _export_room(invocation: Invocation, room_id: str, form: Literal["markdown", "html"], output: Path | None) -> None:
    reading = invocation.palace().reading
    if output:
        saved = reading.save([room_id], form, output)
        invocation.report({"rooms": 1, "output": saved}, [f"Wrote {saved}."])
    elif invocation.as_json:
        invocation.report({"rooms": 1, "text": b"".join(reading.pieces([room_id], form)).decode()}, [])
    else:
        sys.stdout.buffer.writelines(reading.pieces([room_id], form))
        sys.stdout.buffer.flush()


@click.command("attachment")
@click.argument("sha256")
@click.option("--output", required=True, type=click.Path(path_type=Path, readable=False, dir_okay=False))
@with_invocation
def attachment(invocation: Invocation, sha256: str, output: Path) -> None:
    """Save a picture or file as it came. `show ROOM_ID` gives its SHA256."""
    saved = invocation.palace().attachments.save(sha256, output)
    invocation.report({"sha256": sha256.lower(), "bytes": saved.stat().st_size, "output": saved}, [f"Wrote {saved}."])
