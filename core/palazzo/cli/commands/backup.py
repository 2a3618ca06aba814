from pathlib import Path

import click

from palazzo.api.backups import back_up, list_backups
from palazzo.api.launching import holds_palace, syncing_service
from palazzo.base.settings import palace_folder
from palazzo.base.text import counted
from palazzo.cli.invocation import Invocation, with_invocation


@click.command("backup")
@click.argument("file", required=False, type=click.Path(path_type=Path, readable=False))
@click.option("--list", "only_list", is_flag=True, help="List the backups, and make none.")
@with_invocation
def command(invocation: Invocation, file: Path | None, only_list: bool) -> None:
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
