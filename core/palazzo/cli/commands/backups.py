"""Commands that make, list and restore backups."""

from pathlib import Path

import click

from palazzo.api.backups import back_up, list_backups, restore
from palazzo.api.launching import holds_palace, syncing_service
from palazzo.base.settings import palace_folder
from palazzo.base.text import counted
from palazzo.cli.invocation import Invocation, with_invocation

_SWITCHED_OFF = {
    "reranker": "Reranking by a language model is off until you choose it again.",
    "answers": "Answers by a language model are off until you choose one again.",
    "vector_server": "The vector server is not used until you choose it again.",
    "watching": "No folder is watched until you switch that on again.",
    "import_folders": "Assistants may import from no folder until you allow it again.",
}


@click.command("backup")
@click.argument("file", required=False, type=click.Path(path_type=Path, readable=False))
@click.option("--list", "only_list", is_flag=True, help="List the backups, and make none.")
@with_invocation
def backup(invocation: Invocation, file: Path | None, only_list: bool) -> None:
    """Save the whole palace as one FILE, while it is in use. Default: among the automatic backups."""
    folder = palace_folder(invocation.folder)
    if only_list:
        if file:
            raise click.UsageError("--list takes no FILE.")
        backups = list_backups(folder)
        lines = [f"{each.made_at[:16]} UTC  {counted(each.rooms, 'room')}  {each.path}" for each in backups]
        invocation.report({"backups": backups}, lines or ["There are no backups yet."])
        return
    if not holds_palace(folder):
        invocation.palace()
    backup = back_up(folder, file)
    lines = [f"Backed up {counted(backup.rooms, 'room')} to {backup.path}."]
    if service := syncing_service(backup.path.parent):
        lines.append(f"{service} copies that folder off this computer, and backups are not encrypted.")
    invocation.report(backup, lines)


@click.command("restore")
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@with_invocation
def restore_(invocation: Invocation, file: Path) -> None:
    """Replace the palace with the backup in FILE. What it was is kept."""
    restored = restore(palace_folder(invocation.folder), file)
    lines = [f"Restored {counted(restored.backup.rooms, 'room')} from {restored.backup.path}."]
    if restored.kept:
        lines.append(f"The palace as it was is kept in {restored.kept}.")
    if restored.erased_rooms:
        lines.append(f"This brought back {counted(restored.erased_rooms, 'room')} that you had erased.")
    invocation.report(restored, [*lines, *(_SWITCHED_OFF[name] for name in restored.switched_off)])
