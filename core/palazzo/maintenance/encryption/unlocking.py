"""Unlocking and locking a palace, and changing what unlocks it."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import msgspec
from filelock import FileLock

from palazzo.base.errors import PalaceError, StorageError, WrongPassword
from palazzo.base.messages import Message
from palazzo.ipc import key_agent
from palazzo.ipc.client import ServiceClient
from palazzo.maintenance import encrypted_files
from palazzo.maintenance.backup import archive, inventory, restoring
from palazzo.store import copying, layout
from palazzo.store.connection import sqlite
from palazzo.store.database_file import database_in
from palazzo.store.keys import key_file
from palazzo.store.keys.held_keys import HELD_KEYS, note_use
from palazzo.store.keys.key_file import KeyFile, Wrapping


def require_encrypted(palace: Path) -> None:
    if not layout.is_encrypted(palace):
        raise PalaceError(Message("lock.no_password"))


def unlock(palace: Path, secret: str) -> bytes:
    """Unlock with the password or the recovery code, and return the key."""
    keys, key = unwrapped(palace, secret)
    with suppress(OSError), _key_files_lock(palace):
        if not key_file.has_both_copies(palace):
            key_file.save(palace, key_file.read(palace) or keys)
    unlock_with_key(palace, key)
    return key


def unlock_with_key(palace: Path, key: bytes) -> None:
    encrypted_files.finish_switch(palace)
    with suppress(OSError, sqlite.Error, StorageError):
        if not layout.is_unfinished(palace) and not encrypted_files.has_placeholder(palace):
            # Only an older version can have made it a database again, and what that saved there is kept.
            restoring.set_aside(palace, palace / layout.DATABASE_NAME)
            encrypted_files.write_placeholder(palace)
    key_agent.start(palace, key)
    note_use(palace)


def unwrapped(palace: Path, secret: str) -> tuple[KeyFile, bytes]:
    """The key file that the secret opens, and its key. If both copies are damaged, a backup's is used."""
    require_encrypted(palace)
    own = key_file.read(palace)
    candidates = [own] if own else list(dict.fromkeys(_keys_in_backups(palace)))
    if not candidates:
        raise StorageError(Message("lock.keys_lost", folder=palace))
    for keys in candidates:
        if (key := keys.unwrap(secret)) and (own or _opens(palace, key)):
            return keys, key
    raise WrongPassword(Message("lock.wrong_password" if own else "lock.wrong_for_backups"))


def lock(palace: Path) -> None:
    """Return once the agent and the service have gone. Other processes drop the key as the agent ends."""
    require_encrypted(palace)
    key_agent.stop(palace)
    if (service := ServiceClient(palace)).running():
        service.stop()


def change_password(palace: Path, password: str) -> None:
    """Give an unlocked palace a new password. Its key and its recovery code stay."""
    require_encrypted(palace)
    _replace(palace, password=Wrapping.of(HELD_KEYS.key_of(palace), key_file.checked_password(password)))


def change_recovery_code(palace: Path, recovery_code: str) -> None:
    require_encrypted(palace)
    _replace(palace, recovery=Wrapping.of(HELD_KEYS.key_of(palace), recovery_code))


def _replace(palace: Path, **wrapping: Wrapping) -> None:
    with copying.explained(Message("lock.not_changed")), _key_files_lock(palace):
        key_file.save(palace, msgspec.structs.replace(key_file.required(palace), **wrapping))


def _keys_in_backups(palace: Path) -> Iterator[KeyFile]:
    for backup in inventory.list_backups(palace):
        if keys := archive.keys_of(backup.path):
            yield keys


def _opens(palace: Path, key: bytes) -> bool:
    with suppress(sqlite.Error), copying.connected(*database_in(palace, key)) as db:
        return bool(db.execute("PRAGMA user_version").fetchone()[0])
    return False


def _key_files_lock(palace: Path) -> FileLock:
    return FileLock(palace / "key.lock", mode=0o600)
