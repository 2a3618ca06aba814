"""The readable copies that an encrypted palace has left from before, and encrypting those that are backups."""

import os
from datetime import datetime
from pathlib import Path

from palazzo.base import disk
from palazzo.base.messages import Message
from palazzo.maintenance.backup import archive, inventory, plan
from palazzo.maintenance.encryption.unlocking import require_encrypted
from palazzo.store import copying, layout
from palazzo.store.converting import convert
from palazzo.store.database_file import DatabaseFile, database_in, key_of
from palazzo.store.keys import key_file


def plain_copies(palace: Path) -> list[Path]:
    """Plain backups, and palaces that were set aside. One on a drive that is not connected is not among them."""
    found = inventory.take_inventory(palace)
    backups = [backup.path for backup in found.holding if not backup.encrypted]
    return [*backups, *filter(_may_be_readable, found.unchecked)]


def encrypt_backup(palace: Path, path: Path) -> None:
    """Replace a plain backup with an encrypted one of the same name, date and contents."""
    require_encrypted(palace)
    key, keys = key_of(palace), key_file.required(palace)
    with copying.explained(Message("lock.backup_not_encrypted", name=path.name)), plan.locked(palace):
        if (backup := archive.describe(path)).encrypted:
            return
        with plan.draft_folder(palace, path.parent) as draft:
            plain, encrypted = DatabaseFile(draft / layout.DATABASE_NAME), database_in(draft, key)
            archive.unpack(path, plain.path)
            with archive.damage_reported(path):
                convert(plain, encrypted)
            made_at = datetime.fromisoformat(backup.made_at).timestamp()
            with copying.connected(*encrypted) as db:
                archive.write(draft / "backup", encrypted, db, backup.reason, made_at, keys)
            disk.replace_file(draft / "backup", path)


def _may_be_readable(path: Path) -> bool:
    return os.access(path, os.F_OK) and not path.name.endswith(layout.ENCRYPTED_SUFFIX)
