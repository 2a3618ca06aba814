"""Restoring a backup. The palace is rewritten in place, in one transaction, so open assistants simply carry on."""

import re
import shutil
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from palazzo.base import folders
from palazzo.base.errors import DamagedPalace, NewerPalace, StorageError
from palazzo.base.messages import Message
from palazzo.base.settings import SwitchedOff
from palazzo.maintenance.backup import archive, creation, plan, restored_settings
from palazzo.maintenance.backup.archive import Backup
from palazzo.maintenance.backup.inventory import SET_ASIDE_SUFFIX
from palazzo.maintenance.backup.restored_settings import Present
from palazzo.maintenance.service_lock import without_service
from palazzo.store import copying, disk_errors, migrations
from palazzo.store.connection import Connection, connect, error_code, sqlite
from palazzo.store.database import DATABASE_NAME, REVISION_LEAP
from palazzo.store.import_lock import without_imports


@dataclass(frozen=True, slots=True)
class Restored:
    backup: Backup
    kept: Path | None  # What the palace was. None if there was none.
    was_damaged: bool
    erased_rooms: int  # Erased since the backup, and now back.
    switched_off: list[SwitchedOff]


def restore(palace: Path, file: Path) -> Restored:
    """Replace a palace, which may be damaged or missing. Nothing is touched until the backup has been verified."""
    palace = folders.forwarded(palace.expanduser().resolve())
    backup = archive.describe(file.expanduser().resolve())
    with copying.explained(Message("backup.not_restored")):
        folders.make_private_folder(palace)
        work = folders.make_private_folder(plan.usual_folder(palace))
        with plan.locked(palace), plan.draft_folder(palace, work) as draft:
            unpack_verified(backup.path, draft / DATABASE_NAME)
            with without_service(palace), without_imports(palace), copying.connected(draft / DATABASE_NAME) as unpacked:
                switched_off, erased = _prepare_unpacked(unpacked, palace / DATABASE_NAME, backup.path)
                kept = _replace(palace, unpacked)
                disk_errors.clear_damage(palace)
                shutil.rmtree(palace / "index", ignore_errors=True)
            if not backup.path.is_relative_to(palace):
                plan.note_file(palace, backup.path)
    return Restored(backup, kept, bool(kept and kept.name.endswith(SET_ASIDE_SUFFIX)), erased, switched_off)


def _prepare_unpacked(unpacked: Connection, database: Path, file: Path) -> tuple[list[SwitchedOff], int]:
    present, revision, last_ids, tombstones = Present(), 0, [], set()
    with suppress(sqlite.Error, ValueError), copying.connected(database) as db:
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


def _replace(palace: Path, unpacked: Connection) -> Path | None:
    database, kept = palace / DATABASE_NAME, None

    def keep() -> None:
        nonlocal kept
        if not _is_blank(database):
            kept = creation.in_usable_folder(palace, lambda folder: _keep_in(folder, palace))

    if _can_be_rewritten(database, unpacked):
        try:
            copying.overwrite(unpacked, database, keep)
            return kept
        except sqlite.Error as error:
            if not copying.is_damage(error):
                raise
    set_aside = _set_aside(palace)
    copying.overwrite(unpacked, database, keep)
    return set_aside


def _can_be_rewritten(database: Path, unpacked: Connection) -> bool:
    if not database.exists():
        return False
    try:
        with copying.connected(database) as db:
            size = "PRAGMA page_size"
            return bool(
                migrations.checked_version(db) and db.execute(size).fetchone() == unpacked.execute(size).fetchone()
            )
    except StorageError:
        return False
    except (sqlite.Error, UnicodeError) as error:
        if error_code(error) in (sqlite.SQLITE_BUSY, sqlite.SQLITE_FULL):
            raise
        return False


def _is_blank(database: Path) -> bool:
    """Whether nothing was ever put in the palace."""
    if not database.stat().st_size:
        return True
    sql = (
        "SELECT 1 FROM rooms UNION ALL SELECT 1 FROM drawers UNION ALL SELECT 1 FROM facts UNION ALL"
        " SELECT 1 FROM tombstones UNION ALL SELECT 1 FROM settings WHERE section = 'profile'"
    )
    with suppress(sqlite.Error), copying.connected(database) as db:
        return not db.execute(sql).fetchone() and copying.is_sound(db)
    return False


def _keep_in(folder: Path, palace: Path) -> Path:
    with suppress(DamagedPalace):
        return creation.write_backup(palace, creation.free_name(folder, "restore"), "restore").path
    copy = creation.free_name(folder, "restore", SET_ASIDE_SUFFIX)
    plan.note_file(palace, copy)
    copying.exact_copy(palace / DATABASE_NAME, copy)
    return copy


def _set_aside(palace: Path) -> Path | None:
    """Move away a file that SQLite cannot rewrite, with its log, which may hold the newest pages."""
    database = palace / DATABASE_NAME
    copy = creation.free_name(plan.usual_folder(palace), "restore", SET_ASIDE_SUFFIX)
    files = zip([database, *copying.side_files(database)], [copy, *copying.side_files(copy)], strict=True)
    if not (moves := [(old, new) for old, new in files if old.exists()]):
        return None
    plan.note_file(palace, copy)
    try:
        for old, new in moves:
            shutil.move(old, new)
    except PermissionError as error:
        raise StorageError(Message("backup.cannot_set_aside")) from error
    copy.touch(0o600)
    return copy


def unpack_verified(file: Path, database: Path) -> None:
    """Unpack a backup to `database`, check it, and migrate it to the present format."""
    archive.unpack(file, database)
    try:
        with copying.connected(database) as db:
            try:
                version = migrations.checked_version(db)
            except NewerPalace:
                raise archive.newer(file) from None
            except StorageError:
                version = 0
            if version < 1 or not _has_schema_of(db, version):
                raise archive.BadBackup(Message("backup.foreign_database", name=file.name))
            if not copying.is_sound(db):
                raise archive.damaged(file)
            db.execute("PRAGMA journal_mode = OFF")
            migrations.apply(db)
    except (sqlite.Error, UnicodeError) as error:
        if error_code(error) in (sqlite.SQLITE_FULL, sqlite.SQLITE_IOERR):
            raise
        raise archive.damaged(file) from error


def _has_schema_of(db: Connection, version: int) -> bool:
    """Whether the schema is that version's. A foreign trigger or view would run in the palace; a table is harmless."""
    with closing(connect()) as expected:
        migrations.apply(expected, version)
        if _triggers_and_views(db) != _triggers_and_views(expected):
            return False
        tables = [name for (name,) in expected.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        return all(_columns(db, table) == _columns(expected, table) for table in tables)


def _triggers_and_views(db: Connection) -> set[str]:
    # Judged by the statement, which is what SQLite itself goes by.
    statements = (" ".join(str(sql).split()) for (sql,) in db.execute("SELECT sql FROM sqlite_master WHERE sql != ''"))
    return {sql for sql in statements if not re.match("CREATE (TABLE|INDEX|UNIQUE INDEX) ", sql)}


def _columns(db: Connection, table: str) -> list[tuple[str, int]]:
    return db.execute("SELECT name, hidden FROM pragma_table_xinfo(?)", (table,)).fetchall()
