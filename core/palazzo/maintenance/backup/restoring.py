"""Restoring a backup. The palace is rewritten in place, in one transaction, so open assistants simply carry on."""

import shutil
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from palazzo.base import disk, folders
from palazzo.base.errors import DamagedPalace, StorageError
from palazzo.base.messages import Message
from palazzo.base.settings import SwitchedOff
from palazzo.maintenance import encrypted_files
from palazzo.maintenance.backup import archive, creation, plan, restored_settings
from palazzo.maintenance.backup.access import BackupAccess, backup_access, has_lost_keys, replace_lost_keys
from palazzo.maintenance.backup.archive import Backup
from palazzo.maintenance.backup.inventory import SET_ASIDE_SUFFIXES, set_aside_suffix
from palazzo.maintenance.backup.restored_settings import Present
from palazzo.maintenance.backup.unpacking import unpack_verified
from palazzo.maintenance.service_lock import without_service
from palazzo.store import copying, disk_errors, migrations
from palazzo.store.connection import Connection, error_code, sqlite
from palazzo.store.converting import convert
from palazzo.store.database import REVISION_LEAP
from palazzo.store.database_file import DatabaseFile, database_in, database_of, key_of
from palazzo.store.import_lock import without_imports


@dataclass(frozen=True, slots=True)
class Restored:
    backup: Backup
    kept: Path | None  # What the palace was. None if there was none.
    was_damaged: bool
    erased_rooms: int  # Erased since the backup, and now back.
    switched_off: list[SwitchedOff]


def restore(palace: Path, file: Path, secret: str | None = None) -> Restored:
    """Replace a palace, which may be damaged or missing. Nothing is touched until the backup has been verified.

    An encrypted palace keeps its password. A plain one takes that of an encrypted backup, and is left unlocked.
    """
    palace = folders.forwarded(palace.expanduser().resolve())
    backup = archive.describe(file.expanduser().resolve())
    access = backup_access(palace, backup.path, secret)
    if not (access and has_lost_keys(palace)):
        key_of(palace)  # A locked palace says so before the long unpacking.
    with copying.explained(Message("backup.not_restored")):
        disk.make_private_folder(palace)
        work = disk.make_private_folder(plan.usual_folder(palace))
        with plan.locked(palace), plan.draft_folder(palace, work) as draft:
            unpacked = database_in(draft, access and access.key)
            unpack_verified(backup.path, *unpacked)
            if access and has_lost_keys(palace):
                replace_lost_keys(palace, access)
            database = database_of(palace)
            if database.key and not unpacked.key:
                convert(unpacked, unpacked := database.copy_in(draft))
            with without_service(palace), without_imports(palace), copying.connected(*unpacked) as db:
                switched_off, erased = _prepare_unpacked(db, database, backup.path)
                if access and not database.key:
                    kept = _replace_with_encrypted(palace, db, access)
                else:
                    kept = _replace(database, db)
                disk_errors.clear_damage(palace)
                with suppress(OSError):
                    disk.remove_folder(palace / "index")
            if not backup.path.is_relative_to(palace):
                plan.note_file(palace, backup.path)
    return Restored(backup, kept, bool(kept and kept.name.endswith(SET_ASIDE_SUFFIXES)), erased, switched_off)


def _prepare_unpacked(unpacked: Connection, database: DatabaseFile, file: Path) -> tuple[list[SwitchedOff], int]:
    present, revision, last_ids, tombstones = Present(), 0, [], set()
    with suppress(sqlite.Error, ValueError), copying.connected(*database) as db:
        restored_settings.read_present(db, present)
        (revision,) = db.execute("SELECT max(rooms, drawers) FROM revisions").fetchone()
        last_ids = db.execute("SELECT seq, name FROM sqlite_sequence").fetchall()
        tombstones = {origin for (origin,) in db.execute("SELECT origin FROM tombstones")}
    try:
        switched_off = restored_settings.apply_present(unpacked, present)
    except (ValueError, RecursionError, sqlite.IntegrityError) as error:
        raise archive.damaged(file) from error
    # Running processes must drop their caches, and an id that an assistant remembers must not go to other text.
    unpacked.execute("UPDATE revisions SET rooms = rooms + ?1, drawers = drawers + ?1", (revision + REVISION_LEAP,))
    unpacked.executemany("UPDATE sqlite_sequence SET seq = max(seq, ?) WHERE name = ?", last_ids)
    return switched_off, sum(origin in tombstones for (origin,) in unpacked.execute("SELECT origin FROM rooms"))


def _replace(database: DatabaseFile, unpacked: Connection, then: Callable[[], object] = lambda: None) -> Path | None:
    """Overwrite the database, and return where it was kept. `then` runs after that, before anything has changed."""
    palace, kept = database.path.parent, None

    def keep() -> None:
        nonlocal kept
        if not _is_blank(database):
            kept = creation.in_usable_folder(palace, lambda folder: _keep_in(folder, database))
        then()

    if _can_be_rewritten(database, unpacked):
        try:
            copying.overwrite(unpacked, database.path, keep, database.key)
            return kept
        except sqlite.Error as error:
            if not copying.is_damage(error):
                raise
    moved = set_aside(palace, database.path)
    copying.overwrite(unpacked, database.path, keep, database.key)
    return moved


def _replace_with_encrypted(palace: Path, unpacked: Connection, access: BackupAccess) -> Path | None:
    def turn_on() -> None:
        encrypted_files.turn_on(palace, *access, lambda new: copying.overwrite(unpacked, new.path, key=new.key))

    with encrypted_files.switching(palace), encrypted_files.placeholder() as empty:
        return _replace(database_in(palace, None), empty, turn_on)


def _can_be_rewritten(database: DatabaseFile, unpacked: Connection) -> bool:
    if not database.path.exists():
        return False
    try:
        with copying.connected(*database) as db:
            size = "PRAGMA page_size"
            fits = migrations.checked_version(db) and db.execute(size).fetchone() == unpacked.execute(size).fetchone()
            return bool(fits) and (not database.key or copying.is_sound(db))
    except StorageError:
        return False
    except (sqlite.Error, UnicodeError) as error:
        if error_code(error) in (sqlite.SQLITE_BUSY, sqlite.SQLITE_FULL):
            raise
        return False


def _is_blank(database: DatabaseFile) -> bool:
    """Whether nothing was ever put in the palace."""
    if not database.path.stat().st_size:
        return True
    sql = (
        "SELECT 1 FROM rooms UNION ALL SELECT 1 FROM drawers UNION ALL SELECT 1 FROM facts UNION ALL"
        " SELECT 1 FROM tombstones UNION ALL SELECT 1 FROM settings WHERE section = 'profile'"
    )
    with suppress(sqlite.Error), copying.connected(*database) as db:
        return not db.execute(sql).fetchone() and copying.is_sound(db)
    return False


def _keep_in(folder: Path, database: DatabaseFile) -> Path:
    palace = database.path.parent
    with suppress(DamagedPalace):
        return creation.write_backup(palace, creation.free_name(folder, "restore"), "restore").path
    copy = creation.free_name(folder, "restore", set_aside_suffix(database.path))
    plan.note_file(palace, copy)
    copying.exact_copy(database.path, copy, database.key)
    return copy


def _move_file(old: Path, new: Path) -> None:
    old.replace(old)  # Fails on Windows while it is open, where `move` would leave a copy behind.
    shutil.move(old, new)


def set_aside(palace: Path, database: Path) -> Path | None:
    """Move away a file that SQLite cannot rewrite, with its log, which may hold the newest pages."""
    copy = creation.free_name(plan.usual_folder(palace), "restore", set_aside_suffix(database))
    files = zip([database, *copying.side_files(database)], [copy, *copying.side_files(copy)], strict=True)
    if not (moves := [(old, new) for old, new in files if old.exists()]):
        return None
    disk.make_private_folder(copy.parent)
    plan.note_file(palace, copy)
    try:
        for old, new in moves:
            disk.when_unshared(partial(_move_file, old, new))
    except PermissionError as error:
        raise StorageError(Message("backup.cannot_set_aside")) from error
    copy.touch(0o600)
    return copy
