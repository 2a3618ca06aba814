"""What a front end needs before it opens a palace: checks on its folder, its one window, and its service."""

from pathlib import Path

from palazzo.base.errors import LockedPalace
from palazzo.base.folders import forwarded
from palazzo.ipc import single_window
from palazzo.ipc.client import ServiceClient
from palazzo.ipc.single_window import Launch, Show, hand_over
from palazzo.maintenance.cloud_folders import syncing_service
from palazzo.store import disk_errors
from palazzo.store.database_file import key_of
from palazzo.store.disk_errors import is_marked_damaged
from palazzo.store.keys.held_keys import HELD_KEYS, note_use
from palazzo.store.layout import holds_palace, is_encrypted

__all__ = [
    "Launch",
    "Show",
    "hand_over",
    "holds_palace",
    "is_encrypted",
    "is_locked",
    "is_marked_damaged",
    "note_use",
    "require_unlocked",
    "require_writable",
    "service_pid",
    "single_window",
    "stop_service",
    "syncing_service",
    "work_unasked",
]


def require_writable(folder: Path) -> None:
    """Raise if the palace is read-only, on a full disk, locked or damaged. Unless locked, it can be read."""
    if trouble := disk_errors.why_unwritable(folder):
        raise trouble
    require_unlocked(folder)  # Before the damage, since a repair needs the key.
    if is_marked_damaged(folder):
        raise disk_errors.damaged(folder)


def require_unlocked(folder: Path) -> None:
    key_of(forwarded(folder))


def is_locked(folder: Path) -> bool:
    try:
        require_unlocked(folder)
    except LockedPalace:
        return True
    return False


def work_unasked() -> None:
    """From now on this process's reads do not put the idle lock off. It calls `note_use` for those that should."""
    HELD_KEYS.counts_as_use = False


def service_pid(folder: Path) -> int | None:
    running = ServiceClient(folder).running()
    return running.pid if running else None


def stop_service(folder: Path) -> None:
    ServiceClient(folder).stop()
