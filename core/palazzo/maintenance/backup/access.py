"""Finding the key of an encrypted backup that is to be restored."""

from pathlib import Path
from typing import NamedTuple

from palazzo.base.errors import WrongPassword
from palazzo.base.messages import Message
from palazzo.ipc import key_agent
from palazzo.maintenance.backup import archive
from palazzo.store import layout
from palazzo.store.keys import key_file
from palazzo.store.keys.key_file import KeyFile


class BackupAccess(NamedTuple):
    key: bytes
    keys: KeyFile


def needs_password(palace: Path, file: Path) -> bool:
    """False for a plain backup, and for an unlocked palace's own."""
    keys = archive.keys_of(file)
    return keys is not None and _key_held_for(palace, keys) is None


def backup_access(palace: Path, file: Path, secret: str | None) -> BackupAccess | None:
    """None for a plain backup. A locked palace is unlocked if the secret opens it too."""
    keys, own = archive.keys_of(file), key_file.read(palace) if layout.is_encrypted(palace) else None
    own_key = own.unwrap(secret) if own and secret is not None else None
    access = None
    if keys:
        is_own = own is not None and own.key_id == keys.key_id
        key = _key_held_for(palace, keys) if secret is None else (own_key if is_own else None) or keys.unwrap(secret)
        if not key:
            code = "lock.backup_needs_password" if secret is None else "lock.wrong_backup_password"
            raise WrongPassword(Message(code, name=file.name))
        access = BackupAccess(key, keys)
        own_key = key if is_own else own_key
    if own_key:
        key_agent.start(palace, own_key)
    return access


def has_lost_keys(palace: Path) -> bool:
    return layout.is_encrypted(palace) and not key_file.read(palace)


def replace_lost_keys(palace: Path, access: BackupAccess) -> None:
    """Give the palace the key files of a verified backup. If they do not fit its database, that is set aside."""
    key_file.save(palace, access.keys)
    key_agent.start(palace, access.key)


def _key_held_for(palace: Path, keys: KeyFile) -> bytes | None:
    key = key_agent.held_key(palace)
    return key if key and key_file.key_id(key) == keys.key_id else None
