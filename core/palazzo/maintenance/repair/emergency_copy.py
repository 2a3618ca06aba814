"""Copying a palace out of a folder that cannot be written in, or off a full disk."""

from pathlib import Path

from palazzo.base import disk
from palazzo.base.disk import make_private_folder
from palazzo.base.errors import InvalidRequest
from palazzo.base.messages import Message
from palazzo.maintenance import encrypted_files, moving
from palazzo.maintenance.backup import plan
from palazzo.maintenance.cloud_folders import syncing_service
from palazzo.maintenance.repair.salvage import copy_files, with_log
from palazzo.store import copying, disk_errors
from palazzo.store.layout import database_path, is_encrypted


def save_emergency_copy(palace: Path, chosen: Path) -> Path:
    """Copy the palace and return the new folder. Call it from a process that has no connection to the palace."""
    database, target = database_path(palace), moving.destination(palace, chosen)
    if service := syncing_service(target):
        raise InvalidRequest(Message("repair.synced_folder", service=service))
    with copying.explained(Message("repair.not_copied", folder=target)):
        if trouble := disk_errors.why_unwritable(make_private_folder(target)):
            raise trouble
        with plan.draft_folder(target, target) as draft:
            copy_files(database, draft / database.name)
            if is_encrypted(palace):
                encrypted_files.copy_keys(palace, target)
            for old, new in with_log(draft / database.name, target / database.name):
                disk.replace_file(old, new)
        # The old database is one more copy, which an erasure must name.
        for file in (*map(Path, plan.read(palace).files), database):
            plan.note_file(target, file)
    return target
