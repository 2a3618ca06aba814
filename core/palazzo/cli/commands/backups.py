"""Commands that make, list and restore backups, and move the palace."""

from pathlib import Path

import click

from palazzo.api.backups import Backup, back_up, list_backups, needs_password, restore
from palazzo.api.launching import holds_palace, is_encrypted, syncing_service
from palazzo.base.settings import palace_folder
from palazzo.base.text import counted
from palazzo.cli.invocation import Invocation, with_invocation
from palazzo.cli.passwords import password_option, read_password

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
@click.option("--encrypt-older", is_flag=True, help="Encrypt the backups from before the palace had a password.")
@with_invocation
def backup(invocation: Invocation, file: Path | None, only_list: bool, encrypt_older: bool) -> None:
    """Save the whole palace as one FILE, while it is in use. Default: among the automatic backups."""
    folder = palace_folder(invocation.folder)
    if only_list or encrypt_older:
        if file:
            raise click.UsageError(f"{'--list' if only_list else '--encrypt-older'} takes no FILE.")
        if encrypt_older:
            _encrypt_older(folder)
        backups = list_backups(folder)
        lines = [_backup_line(each, is_encrypted(folder)) for each in backups]
        invocation.report({"backups": backups}, lines or ["There are no backups yet."])
        return
    if not holds_palace(folder):
        invocation.palace()
    backup = back_up(folder, file)
    lines = [f"Backed up {counted(backup.rooms, 'room')} to {backup.path}."]
    if not backup.encrypted and (service := syncing_service(backup.path.parent)):
        lines.append(f"{service} copies that folder off this computer, and this backup is not encrypted.")
    invocation.report(backup, lines)


def _encrypt_older(folder: Path) -> None:
    from palazzo.api.encryption import encrypt_backup, require_encrypted

    require_encrypted(folder)
    for each in list_backups(folder):
        encrypt_backup(folder, each.path)


def _backup_line(backup: Backup, should_be_encrypted: bool) -> str:
    mark = "  encrypted" if backup.encrypted else "  NOT encrypted" if should_be_encrypted else ""
    return f"{backup.made_at[:16]} UTC  {counted(backup.rooms, 'room')}{mark}  {backup.path}"


@click.command("restore")
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@password_option
@with_invocation
def restore_(invocation: Invocation, file: Path, from_stdin: bool) -> None:
    """Replace the palace with the backup in FILE. What it was is kept."""
    folder, secret = palace_folder(invocation.folder), None
    if from_stdin or needs_password(folder, file.expanduser().resolve()):
        secret = read_password("The backup's password or recovery code", from_stdin)
    restored = restore(folder, file, secret)
    lines = [f"Restored {counted(restored.backup.rooms, 'room')} from {restored.backup.path}."]
    if restored.kept:
        lines.append(f"The palace as it was is kept in {restored.kept}.")
    if restored.erased_rooms:
        lines.append(f"This brought back {counted(restored.erased_rooms, 'room')} that you had erased.")
    invocation.report(restored, [*lines, *(_SWITCHED_OFF[name] for name in restored.switched_off)])


@click.command("move-palace")
@click.argument("target", metavar="FOLDER", type=click.Path(path_type=Path, readable=False))
@with_invocation
def move_palace(invocation: Invocation, target: Path) -> None:
    """Move the palace into FOLDER. It is checked there before it is removed here, and assistants follow it."""
    from palazzo.api.recovery import move

    with invocation.palace() as palace:
        folder = palace.folder
    moved = move(folder, target)
    lines = [f"The palace is now in {moved.folder}."]
    if moved.needs_old_folder:
        lines.append("Some settings could not be changed. Keep the old folder, which tells them the way.")
    if service := syncing_service(moved.folder):
        lines.append(f"{service} copies that folder off this computer, which can also damage a palace in use.")
    invocation.report(moved, lines)
