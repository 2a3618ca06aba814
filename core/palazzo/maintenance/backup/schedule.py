"""Automatic backups. The service and the window both ask, because either may be the only one that runs."""

import shutil
import time
from contextlib import suppress
from pathlib import Path

from palazzo.base.errors import PalaceError, StorageError
from palazzo.base.folders import outside
from palazzo.base.messages import Message
from palazzo.maintenance.backup import inventory, plan
from palazzo.maintenance.backup.archive import Backup
from palazzo.maintenance.backup.creation import automatic_folder, free_name, write_backup
from palazzo.maintenance.backup.plan import BackupPlan, Every
from palazzo.store import copying, wal
from palazzo.store.database import Store
from palazzo.store.layout import database_path

# A little under the period, so that someone who opens Palazzo each morning gets a backup each morning.
PERIOD_SECONDS = {"day": 20 * 3600, "week": 164 * 3600}
RETRY_SECONDS = 3600
# An import tends to be followed by another, and by indexing.
SETTLE_SECONDS = 300
SPARE_BYTES = 100 * 2**20
KEEP_NEWEST = 5
KEEP_MONTHS = 3


def back_up_if_due(store: Store, settle_seconds: float = SETTLE_SECONDS) -> Backup | None:
    """Make a backup if one is due. A failure is raised, saved in the plan, and tried again after `RETRY_SECONDS`."""
    palace = store.folder
    if not _is_due(store, plan.read(palace), settle_seconds):
        return None
    with suppress(plan.Busy), plan.locked(palace, 0):
        if _is_due(store, plan.read(palace), settle_seconds):
            return _back_up(palace)
    return None


def set_period(palace: Path, every: Every) -> None:
    with copying.explained(Message("backup.choice_not_saved")), plan.changing(palace) as record:
        record.every, record.failed_at, record.problem = every, 0, ""


def set_folder(palace: Path, folder: Path | None) -> None:
    """Choose where backups go, or with None the usual folder. Earlier ones stay, and the next is due at once."""
    chosen = "" if folder is None else str(outside(palace, folder))
    with copying.explained(Message("backup.folder_unusable")):
        if chosen:
            with plan.locked(palace), plan.draft_folder(palace, Path(chosen)):
                pass
        with plan.changing(palace) as record:
            record.folder, record.backed_up_at, record.failed_at, record.problem = chosen, 0, 0, ""


def _is_due(store: Store, record: BackupPlan, settle_seconds: float) -> bool:
    now = time.time()
    # A time in the future was noted by a wrong clock, and must not put backups off.
    if record.every == "never" or 0 <= now - record.failed_at < RETRY_SECONDS:
        return False
    if 0 <= (age := now - record.backed_up_at) < PERIOD_SECONDS[record.every]:
        return False
    if age > 0 and _changed_at(store) < record.backed_up_at:
        return False
    sql = (
        "SELECT (EXISTS (SELECT 1 FROM drawers) OR EXISTS (SELECT 1 FROM facts))"
        " AND NOT EXISTS (SELECT 1 FROM imports WHERE place IS NULL AND started_at BETWEEN ? AND ?)"
    )
    return bool(store.value(sql, now - settle_seconds, now))


def _changed_at(store: Store) -> float:
    changed_at = store.path.stat().st_mtime
    with suppress(FileNotFoundError):
        if wal.size(store.path):
            return max(changed_at, wal.file_of(store.path).stat().st_mtime)
    return changed_at


def _back_up(palace: Path) -> Backup:
    began = time.time()
    # Noted first: if the result could not be noted, every look would make another backup.
    with copying.explained(Message("backup.not_scheduled")), plan.changing(palace) as record:
        record.failed_at = began
    try:
        folder = automatic_folder(palace)
        _require_room(palace, folder)
        backup = write_backup(palace, free_name(folder, "scheduled"), "scheduled")
    except PalaceError as error:
        with suppress(OSError), plan.changing(palace) as record:
            record.problem = error.message
        raise
    with plan.changing(palace) as record:
        record.backed_up_at, record.failed_at, record.problem = began, 0, ""
    _prune(palace)
    return backup


def _require_room(palace: Path, folder: Path) -> None:
    """Refuse an automatic backup that would fill the disk, even while it is being made."""
    with copying.explained(Message("backup.not_saved", folder=folder)):
        if shutil.disk_usage(folder).free < 2 * database_path(palace).stat().st_size + SPARE_BYTES:
            raise StorageError(Message("backup.little_room", folder=folder))


def _prune(palace: Path) -> None:
    """Delete old automatic backups. A loss may go unnoticed for weeks, so each recent month's first one stays."""
    scheduled = plan.read(palace).scheduled
    own = [backup for backup in inventory.list_backups(palace) if str(backup.path) in scheduled]
    own.sort(key=lambda backup: scheduled.index(str(backup.path)), reverse=True)
    first_by_month = {backup.made_at[:7]: backup for backup in own}
    kept = {*own[:KEEP_NEWEST], *list(first_by_month.values())[:KEEP_MONTHS]}
    for backup in own:
        if backup not in kept:
            inventory.delete_backup(palace, backup.path)
