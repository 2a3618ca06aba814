"""Taking a backup while the palace is in use. A file appears under its name only once it has been read back whole."""

import time
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import TypeVar

from palazzo.base import folders
from palazzo.base.errors import DamagedPalace, InvalidRequest, NotFound, StorageError
from palazzo.base.folders import outside
from palazzo.maintenance.backup import archive, plan
from palazzo.maintenance.backup.archive import Backup, BadBackup, Reason
from palazzo.maintenance.pending_erasure import Pending
from palazzo.store import copying, keywords
from palazzo.store.connection import Connection, sqlite
from palazzo.store.database import DATABASE_NAME

T = TypeVar("T")

_IN_NAMES = {"manual": "", "scheduled": " automatic", "upgrade": " before upgrade", "restore": " before restore"}


def back_up(palace: Path, file: Path | None = None) -> Backup:
    """To `file`, into it if it is a folder, or else among the automatic backups. It replaces only a backup."""
    if not (palace / DATABASE_NAME).is_file():
        raise NotFound(f"There is no palace in {palace}.", "Check the folder's name.")
    with plan.turn(palace):
        if file is None:
            return write_backup(palace, free_name(automatic_folder(palace), "manual"), "manual")
        file = outside(palace, file)
        if file.is_dir():
            file = free_name(file, "manual")
        elif file.exists() and (file.stat().st_size or not file.is_file()):
            try:
                archive.describe(file)
            except BadBackup:
                raise InvalidRequest(f"{file} exists, and is not a backup.", "Choose another name.") from None
        return write_backup(palace, file, "manual")


def back_up_before_upgrade(palace: Path) -> None:
    try:
        with plan.turn(palace):
            wherever_possible(palace, lambda folder: write_backup(palace, free_name(folder, "upgrade"), "upgrade"))
    except DamagedPalace:
        raise
    except StorageError as error:
        cause = f"This palace needs an upgrade, which waits until it has been backed up. {error.cause}"
        raise StorageError(cause, error.remedy) from error


def write_backup(palace: Path, file: Path, reason: Reason) -> Backup:
    """During a `turn`."""
    began = time.time()
    with copying.explained(f"No backup could be saved in {file.parent}"):
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with plan.draft_folder(palace, file.parent) as draft:
            _pack(palace, draft, reason, began)
            plan.note_file(palace, file)
            (draft / "backup").replace(file)
    with suppress(OSError), plan.changing(palace) as known:
        known.scheduled = [other for other in known.scheduled if other != str(file)]
        if reason == "scheduled":
            known.scheduled.append(str(file))
    return archive.describe(file)


def automatic_folder(palace: Path) -> Path:
    """A chosen folder is never made again: its drive may be unplugged."""
    if not (chosen := plan.read(palace).folder):
        return _made_usual_folder(palace)
    if not Path(chosen).is_dir():
        raise StorageError(f"The folder for backups, {chosen}, is not there.", "Connect its drive, or choose another.")
    return Path(chosen)


def wherever_possible(palace: Path, keep: Callable[[Path], T]) -> T:
    """For copies that something waits on: in the folder for automatic backups or, failing that, the usual one."""
    try:
        return keep(automatic_folder(palace))
    except StorageError as error:
        if isinstance(error, DamagedPalace) or not plan.read(palace).folder:
            raise
    return keep(_made_usual_folder(palace))


def free_name(folder: Path, reason: Reason, suffix: str = archive.SUFFIX) -> Path:
    stem = f"Palazzo {datetime.now().astimezone():%Y-%m-%d %H.%M.%S}{_IN_NAMES[reason]}"
    paths = (folder / f"{stem}{f' ({number})' if number > 1 else ''}{suffix}" for number in count(1))
    return next(path for path in paths if not path.exists())


def _made_usual_folder(palace: Path) -> Path:
    folder = plan.usual_folder(palace)
    with copying.explained(f"The folder {folder} could not be made"):
        return folders.make_private_folder(folder)


def _pack(palace: Path, draft: Path, reason: Reason, began: float) -> None:
    damaged = DamagedPalace(f"The palace in {palace} is damaged, so it was not backed up.")
    try:
        copying.compact_copy(palace / DATABASE_NAME, draft / DATABASE_NAME)
        with copying.connected(draft / DATABASE_NAME) as db:
            if not copying.is_sound(db):
                raise damaged
            _drop_erased_words(db)
            archive.write(draft / "backup", draft / DATABASE_NAME, db, reason, began)
    except sqlite.Error as error:
        if copying.is_damage(error) or isinstance(error, sqlite.IntegrityError):
            raise damaged from error
        raise


def _drop_erased_words(db: Connection) -> None:
    """During an erasure the keyword index still holds words whose origins are gone, so no list would name them."""
    sql = "SELECT 1 FROM settings, json_each(settings.json, '$.stages') WHERE section = ? AND value = 'database'"
    if db.execute(sql, (Pending.section,)).fetchone():
        with db:
            db.execute("BEGIN")
            keywords.rebuild(db)
        db.execute("VACUUM")
