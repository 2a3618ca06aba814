"""`palace.backups`: making, listing and restoring backups. The functions also serve a palace that cannot be opened."""

from pathlib import Path

from palazzo.api.part import Part, on_folder, reads
from palazzo.maintenance.backup import inventory, plan, schedule
from palazzo.maintenance.backup.access import needs_password
from palazzo.maintenance.backup.archive import SUFFIX, Backup, describe
from palazzo.maintenance.backup.creation import back_up, free_name
from palazzo.maintenance.backup.inventory import Inventory, list_backups
from palazzo.maintenance.backup.plan import BackupPlan, Every
from palazzo.maintenance.backup.restoring import Restored, restore
from palazzo.maintenance.backup.schedule import KEEP_MONTHS, KEEP_NEWEST

__all__ = [
    "KEEP_MONTHS",
    "KEEP_NEWEST",
    "SUFFIX",
    "Backup",
    "BackupPlan",
    "Backups",
    "Every",
    "Inventory",
    "Restored",
    "back_up",
    "describe",
    "free_name",
    "list_backups",
    "needs_password",
    "restore",
]


class Backups(Part):
    list = on_folder(list_backups)
    delete = on_folder(inventory.delete_backup)
    inventory = on_folder(inventory.take_inventory)
    usual_folder = on_folder(plan.usual_folder)
    plan = on_folder(plan.read)
    set_period = on_folder(schedule.set_period)
    set_folder = on_folder(schedule.set_folder)
    create_if_due = reads(schedule.back_up_if_due)

    def create(self, file: str | Path | None = None) -> Backup:
        """Save the whole palace as one file, by default among the automatic backups."""
        return back_up(self._store.folder, None if file is None else Path(file))

    def restore(self, file: str | Path, password: str | None = None) -> Restored:
        """Replace the palace with a backup. What it was is kept as a backup too.

        An encrypted backup needs its `password` or recovery code, unless it is this palace's own.
        """
        restored = restore(self._store.folder, Path(file), password)
        self._wake_indexer()
        return restored
