"""Finding a palace's backups. None of this opens the palace's database, which may be damaged."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from palazzo.base.errors import NotFound
from palazzo.base.messages import Message
from palazzo.maintenance.backup import archive, plan
from palazzo.maintenance.backup.archive import Backup, BadBackup
from palazzo.store import copying
from palazzo.store.database_file import key_of
from palazzo.store.layout import ENCRYPTED_SUFFIX

SET_ASIDE_SUFFIX = ".damaged.sqlite3"
SET_ASIDE_SUFFIXES = (SET_ASIDE_SUFFIX, SET_ASIDE_SUFFIX + ENCRYPTED_SUFFIX)


@dataclass(slots=True)
class Inventory:
    """Backups, newest first. `unchecked` copies are damaged or on an unplugged drive, and may hold anything."""

    holding: list[Backup] = field(default_factory=list)
    unchecked: list[Path] = field(default_factory=list)


def take_inventory(palace: Path) -> Inventory:
    found = Inventory()
    for path in _known_files(palace):
        try:
            found.holding.append(archive.describe(path))
        except BadBackup:
            found.unchecked.append(path)
    found.holding.sort(key=lambda backup: backup.made_at, reverse=True)
    return found


def list_backups(palace: Path) -> list[Backup]:
    return take_inventory(palace).holding


def backups_holding(palace: Path, origins: Iterable[str]) -> Inventory:
    """The backups with any room or drawer of these origins. It waits for a backup that is being written."""
    wanted, key = {origin.encode() for origin in origins}, key_of(palace)
    with plan.locked(palace):
        every = take_inventory(palace)
    found = Inventory(unchecked=every.unchecked)
    for backup in every.holding:
        try:
            if archive.holds_any(backup.path, wanted, key):
                found.holding.append(backup)
        except BadBackup:
            found.unchecked.append(backup.path)
    return found


def delete_backup(palace: Path, path: Path) -> None:
    """Delete a backup. One that is out of reach is only taken off the list."""
    if path not in _known_files(palace):
        raise NotFound(Message("backup.unknown", path=path))
    with copying.explained(Message("backup.not_deleted", name=path.name)):
        for file in (*copying.side_files(path), path):
            file.unlink(missing_ok=True)
        plan.forget_file(palace, path)


def set_aside_suffix(database: Path) -> str:
    return SET_ASIDE_SUFFIXES[database.name.endswith(ENCRYPTED_SUFFIX)]


def _known_files(palace: Path) -> list[Path]:
    palace = palace.expanduser().resolve()
    paths = [Path(file) for file in plan.read(palace).files]
    with suppress(OSError):
        endings = (archive.SUFFIX, *SET_ASIDE_SUFFIXES)
        paths += sorted(path for path in plan.usual_folder(palace).iterdir() if path.name.endswith(endings))
    return [path for path in dict.fromkeys(paths) if not plan.is_gone(path)]
