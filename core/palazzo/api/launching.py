"""What a front end needs before it opens a palace: checks on its folder, its one window, and its service."""

from pathlib import Path

from palazzo.ipc import single_window
from palazzo.ipc.client import ServiceClient
from palazzo.ipc.single_window import Launch, Show, hand_over
from palazzo.maintenance.cloud_folders import syncing_service
from palazzo.store import disk_errors
from palazzo.store.database import DATABASE_NAME
from palazzo.store.disk_errors import is_marked_damaged

__all__ = [
    "Launch",
    "Show",
    "hand_over",
    "holds_palace",
    "is_marked_damaged",
    "require_writable",
    "service_pid",
    "single_window",
    "stop_service",
    "syncing_service",
]


def holds_palace(folder: Path) -> bool:
    return (folder / DATABASE_NAME).exists()


def require_writable(folder: Path) -> None:
    """Raise if the palace is damaged, read-only or on a full disk. Such a palace still opens for reading."""
    if trouble := disk_errors.why_unwritable(folder):
        raise trouble
    if is_marked_damaged(folder):
        raise disk_errors.damaged(folder)


def service_pid(folder: Path) -> int | None:
    running = ServiceClient(folder).running()
    return running.pid if running else None


def stop_service(folder: Path) -> None:
    ServiceClient(folder).stop()
