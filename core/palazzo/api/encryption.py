"""Encrypting, locking and unlocking a palace by its folder, since a locked one cannot be opened."""

from contextlib import suppress
from pathlib import Path

from palazzo.base.errors import PalaceError
from palazzo.maintenance.encryption import remembering, switching, unlocking
from palazzo.maintenance.encryption.plain_backups import encrypt_backup, plain_copies
from palazzo.maintenance.encryption.remembering import forget, is_remembered, remember
from palazzo.maintenance.encryption.settings import LockSettings
from palazzo.maintenance.encryption.switching import require_plain
from palazzo.maintenance.encryption.unlocking import change_password, change_recovery_code, lock, require_encrypted
from palazzo.store.keys.key_file import SHORTEST_PASSWORD, checked_password
from palazzo.store.keys.recovery_code import new_code, read_code
from palazzo.store.keywords import OnProgress
from palazzo.store.layout import is_unfinished

__all__ = [
    "SHORTEST_PASSWORD",
    "LockSettings",
    "change_password",
    "change_recovery_code",
    "checked_password",
    "decrypt",
    "encrypt",
    "encrypt_backup",
    "forget",
    "is_remembered",
    "is_unfinished",
    "lock",
    "new_code",
    "plain_copies",
    "read_code",
    "remember",
    "require_encrypted",
    "require_plain",
    "unlock",
    "unlock_by_keyring",
]


def encrypt(folder: Path, password: str, recovery_code: str, on_progress: OnProgress | None = None) -> None:
    switching.encrypt(folder, password, recovery_code, on_progress)
    _catch_up(folder)


def decrypt(folder: Path, secret: str, on_progress: OnProgress | None = None) -> None:
    switching.decrypt(folder, secret, on_progress)
    _catch_up(folder)


def unlock(folder: Path, secret: str) -> None:
    """Unlock with the password or the recovery code. A keyring that has lost the key is given it again."""
    unlocking.unlock(folder, secret)
    with suppress(PalaceError):
        if is_remembered(folder):
            remember(folder)
    _catch_up(folder)


def unlock_by_keyring(folder: Path) -> None:
    require_encrypted(folder)
    unlocking.unlock_with_key(folder, remembering.recall(folder))
    _catch_up(folder)


def _catch_up(folder: Path) -> None:
    """Start the service for what hooks queued, what turned up in watched folders, and what lacks vectors."""
    from palazzo.api.palace import Palace
    from palazzo.importing import watched_places
    from palazzo.ipc import hook_queue
    from palazzo.store.database import Store

    # A palace that is damaged, or must be upgraded first, says so to whoever opens it next.
    with suppress(PalaceError, OSError), Palace(store := Store(folder)) as palace:
        if any((folder / hook_queue.QUEUE_FOLDER).glob(f"*{hook_queue.NOTE_SUFFIX}")) or watched_places.watched(store):
            palace._service.start_soon()
        elif palace.counts()[2]:
            palace.index.wake()
