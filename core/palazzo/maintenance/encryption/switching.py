"""Encrypting a palace, and making it plain again."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from palazzo.base.errors import DiskFull, PalaceError
from palazzo.base.messages import Message
from palazzo.maintenance import encrypted_files
from palazzo.maintenance.backup import plan
from palazzo.maintenance.encryption import remembering, unlocking
from palazzo.maintenance.service_lock import without_service
from palazzo.maintenance.upgrade import open_store
from palazzo.store import copying, disk_errors, layout, wal
from palazzo.store.connection import sqlite
from palazzo.store.converting import convert
from palazzo.store.database_file import DatabaseFile, database_of
from palazzo.store.import_lock import without_imports
from palazzo.store.keys import key_file
from palazzo.store.keys.key_file import KeyFile
from palazzo.store.keywords import OnProgress

SPARE_BYTES = 20 * 2**20
# In sizes of the database. Decrypting makes a draft, and passes that through a log into the plain file.
ENCRYPTING_NEEDS, DECRYPTING_NEEDS = 1.1, 3


def encrypt(palace: Path, password: str, recovery_code: str, on_progress: OnProgress | None = None) -> None:
    """Encrypt the palace and leave it unlocked. It stays plain until the copy has been compared with it."""
    require_plain(palace)
    keys = KeyFile.of(key := key_file.new_key(), password, recovery_code)
    open_store(palace).close()
    with _alone(palace, Message("lock.not_encrypted"), ENCRYPTING_NEEDS) as plain:
        require_plain(palace)
        write = partial(convert, plain, on_progress=on_progress)
        with encrypted_files.switching(palace), encrypted_files.placeholder() as empty:
            copying.overwrite(empty, plain.path, partial(encrypted_files.turn_on, palace, key, keys, write))


def decrypt(palace: Path, secret: str, on_progress: OnProgress | None = None) -> None:
    """Make the palace plain. It stays encrypted until the copy has been compared with it."""
    key = unlocking.unlock(palace, secret)
    draft = DatabaseFile(palace / encrypted_files.PLAIN_DRAFT)
    with (
        _alone(palace, Message("lock.not_decrypted"), DECRYPTING_NEEDS) as encrypted,
        encrypted_files.switching(palace),
        copying.connected(*encrypted) as writer,
    ):
        unlocking.require_encrypted(palace)
        writer.execute("BEGIN IMMEDIATE")  # Writers wait here, then find the palace plain.
        convert(encrypted, draft, on_progress)
        with copying.connected(draft.path) as plain:
            copying.overwrite(plain, palace / layout.DATABASE_NAME)
        encrypted_files.turn_off(palace)
    remembering.forget_quietly(key_file.key_id(key))


def require_plain(palace: Path) -> None:
    if layout.is_encrypted(palace):
        raise PalaceError(Message("lock.already_encrypted"))


@contextmanager
def _alone(palace: Path, what_failed: str, needs: float) -> Iterator[DatabaseFile]:
    """Check that there is room, and hold off backups, the service and imports."""
    with copying.explained(what_failed), plan.locked(palace):
        if disk_errors.is_marked_damaged(palace):
            raise disk_errors.damaged(palace)
        if trouble := disk_errors.why_unwritable(palace):
            raise trouble
        database = database_of(palace)
        needed = needs * (database.path.stat().st_size + wal.size(database.path)) + SPARE_BYTES
        if (free := shutil.disk_usage(palace).free) < needed:
            raise DiskFull(Message("lock.needs_space", needed=round(needed / 1e6), free=round(free / 1e6)))
        try:
            with without_service(palace), without_imports(palace):
                yield database
        except sqlite.Error as error:
            if copying.is_damage(error):
                raise disk_errors.damaged(palace) from error
            raise
