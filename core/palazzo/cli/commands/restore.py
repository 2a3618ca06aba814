from pathlib import Path

import click

from palazzo.api.backups import restore
from palazzo.base.settings import palace_folder
from palazzo.base.text import counted
from palazzo.cli.invocation import Invocation, with_invocation

_SWITCHED_OFF = {
    "reranker": "Reranking by a language model is off until you choose it again.",
    "vector_server": "The vector server is not used until you choose it again.",
    "watching": "No folder is watched until you switch that on again.",
    "import_folders": "Assistants may import from no folder until you allow it again.",
}


@click.command("restore")
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@with_invocation
def command(invocation: Invocation, file: Path) -> None:
    """Replace the palace with the backup in FILE. What it was is kept."""
    restored = restore(palace_folder(invocation.folder), file)
    lines = [f"Restored {counted(restored.backup.rooms, 'room')} from {restored.backup.path}."]
    if restored.kept:
        lines.append(f"The palace as it was is kept in {restored.kept}.")
    if restored.erased_rooms:
        lines.append(f"This brought back {counted(restored.erased_rooms, 'room')} that you had erased.")
    invocation.report(restored, [*lines, *(_SWITCHED_OFF[name] for name in restored.switched_off)])
