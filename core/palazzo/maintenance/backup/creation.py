"""Taking a backup while the palace is in use. A file appears under its name only once it has been read back whole."""

import time
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import TypeVar

from palazzo.base import disk, folders
from palazzo.base.errors import DamagedPalace, InvalidRequest, NotFound, StorageError
from palazzo.base.messages import Message
from palazzo.maintenance.backup import archive, plan
from palazzo.maintenance.backup.archive import Backup, BadBackup, Reason
from palazzo.maintenance.pending_erasure import Pending
from palazzo.store import copying, keywords
from palazzo.store.connection import Connection, sqlite
from palazzo.store.database_file import database_of
from palazzo.store.keys import key_file

T = TypeVar("T")

_NAME_ENDINGS = {"manual": "", "scheduled": " automatic", "upgrade": " before upgrade", "restore": " before restore"}


def back_up(palace: Path, file: Path | None = None) -> Backup:
    """Back up to `file`, into it if it is a folder, or else among the automatic ones. It replaces only a backup."""
    if not database_of(palace).path.is_file():
        raise NotFound(Message("backup.no_palace", folder=palace))
    with plan.locked(palace):
        if file is None:
            return write_backup(palace, free_name(automatic_folder(palace), "manual"), "manual")
        file = folders.outside(palace, file)
        if file.is_dir():
            file = free_name(file, "manual")
        elif file.exists() and (file.stat().st_size or not file.is_file()):
            try:
                archive.describe(file)
            except BadBackup:
                raise InvalidRequest(Message("backup.would_overwrite", path=file)) from None
        return write_backup(palace, file, "manual")


def back_up_before_upgrade(palace: Path) -> None:
    try:
        with plan.locked(palace):
            in_usable_folder(palace, lambda folder: write_backup(palace, free_name(folder, "upgrade"), "upgrade"))
    except DamagedPalace:
        raise
    except StorageError as error:
        raise StorageError(Message("backup.upgrade_waits", cause=error.cause), error.remedy) from error


def write_backup(palace: Path, file: Path, reason: Reason) -> Backup:
    """Write a backup and list it in the plan. The caller holds `plan.locked`."""
    began = time.time()
    with copying.explained(Message("backup.not_saved", folder=file.parent)):
        disk.make_private_folder(file.parent)
        with plan.draft_folder(palace, file.parent) as draft:
            _write_draft(palace, draft, reason, began)
            plan.note_file(palace, file)
            disk.replace_file(draft / "backup", file)
    with suppress(OSError), plan.changing(palace) as record:
        record.scheduled = [other for other in record.scheduled if other != str(file)]
        if reason == "scheduled":
            record.scheduled.append(str(file))
    return archive.describe(file)


def automatic_folder(palace: Path) -> Path:
    """The folder for automatic backups. One that the user chose is never made again: its drive may be unplugged."""
    if not (chosen := plan.read(palace).folder):
        return _made_usual_folder(palace)
    if not Path(chosen).is_dir():
        raise StorageError(Message("backup.folder_missing", folder=chosen))
    return Path(chosen)


def in_usable_folder(palace: Path, keep: Callable[[Path], T]) -> T:
    """Call `keep` with the folder for automatic backups or, if that fails, with the usual one."""
    try:
        return keep(automatic_folder(palace))
    except StorageError as error:
        if isinstance(error, DamagedPalace) or not plan.read(palace).folder:
            raise
    return keep(_made_usual_folder(palace))


def free_name(folder: Path, reason: Reason, suffix: str = archive.SUFFIX) -> Path:
    stem = f"Palazzo {datetime.now().astimezone():%Y-%m-%d %H.%M.%S}{_NAME_ENDINGS[reason]}"
    paths = (folder / f"{stem}{f' ({number})' if number > 1 else ''}{suffix}" for number in count(1))
    return next(path for path in paths if not path.exists())


def _made_usual_folder(palace: Path) -> Path:
    folder = plan.usual_folder(palace)
    with copying.explained(Message("backup.folder_not_made", folder=folder)):
        return disk.make_private_folder(folder)


def _write_draft(palace: Path, draft: Path, reason: Reason, began: float) -> None:
    damaged = DamagedPalace(Message("backup.palace_damaged", folder=palace))
    database = database_of(palace)
    copy, keys = database.copy_in(draft), key_file.required(palace) if database.key else None
    try:
        copying.compact_copy(database.path, copy.path, database.key)
        with copying.connected(*copy) as db:
            if not copying.is_sound(db):
                raise damaged
            _drop_erased_words(db)
            archive.write(draft / "backup", copy, db, reason, began, keys)
    except sqlite.Error as error:
        if copying.is_damage(error) or isinstance(error, sqlite.IntegrityError):
            raise damaged from error
        raise


def _drop_erased_words(db: Connection) -> None:
    """Rebuild a copy's keyword index if an erasure is under way: it holds words that the list of origins lacks."""
    sql = "SELECT 1 FROM settings, json_each(settings.json, '$.stages') WHERE section = ? AND value = 'database'"
    if db.execute(sql, (Pending.section,)).fetchone():
        with db:
            db.execute("BEGIN")
            keywords.rebuild(db)
        db.execute("VACUUM")
