"""Moving a palace. The old folder keeps only its new address, which every Palazzo process follows."""

import json
import shutil
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from palazzo.base import disk, folders
from palazzo.base.errors import InvalidRequest, PalaceError, StorageError
from palazzo.base.messages import Message
from palazzo.base.settings import Preferences, UserSettings
from palazzo.integrations import autostart
from palazzo.integrations.connections.catalogue import ASSISTANTS
from palazzo.integrations.connections.connector import Connector
from palazzo.ipc import key_agent
from palazzo.ipc.hook_queue import QUEUE_FOLDER
from palazzo.maintenance import encrypted_files
from palazzo.maintenance.backup import inventory, plan
from palazzo.maintenance.service_lock import without_service
from palazzo.store import copying, disk_errors
from palazzo.store.connection import Connection, connect, sqlite
from palazzo.store.database_file import DatabaseFile, database_of
from palazzo.store.import_lock import without_imports
from palazzo.store.layout import DATABASE_NAME, database_path, holds_palace

NEW_FOLDER = "Palazzo palace"
# The folder may hold the user's own files too, so only these go. The index is rebuilt.
_SUBFOLDERS = ("logs", QUEUE_FOLDER)
_SYSTEM_FILES = (".DS_Store", "desktop.ini")


@dataclass(frozen=True, slots=True)
class Moved:
    folder: Path
    # Whether something still names the old folder, and so needs the address that was left in it.
    needs_old_folder: bool


def destination(palace: Path, chosen: Path) -> Path:
    """Where the palace would go: `chosen` if it is empty or a palace has left it, or else a new folder in it."""
    target = folders.outside(palace, chosen)
    with copying.explained(Message("moving.impossible", folder=target)):
        if not _has_palace(target) and not _is_vacant(target):
            target = folders.outside(palace, target / NEW_FOLDER)
        if _has_palace(target):
            raise InvalidRequest(Message("moving.has_palace", folder=target))
        if not _is_vacant(target):
            raise InvalidRequest(Message("moving.not_empty", folder=target))
    return target


def move(palace: Path, chosen: Path) -> Moved:
    """Move the palace, and point the settings at it. It stays where it is until the copy has been verified."""
    target = destination(palace, chosen)
    database_of(palace)  # A locked palace is refused before anything is made.
    assistants = _connected_assistants(palace)
    not_moved = Message("moving.not_moved", folder=target)
    with copying.explained(not_moved), plan.locked(palace), without_service(palace), without_imports(palace):
        disk.make_private_folder(target)
        with suppress(OSError):
            disk.make_private(target)
        database = database_of(palace)
        with copying.connected(*database) as writer:
            writer.execute("BEGIN IMMEDIATE")  # Writers wait here, then find the address and follow it.
            try:
                _copy(database, target)
                (target / folders.FORWARDING_FILE).unlink(missing_ok=True)
                if database.key:
                    key_agent.start(target, database.key)
                disk.write_atomically(palace / folders.FORWARDING_FILE, json.dumps({"to": str(target)}).encode())
            except BaseException:
                if folders.forwarded(palace) == palace:
                    _remove(target, listed_in=palace)
                raise
        _empty_old_folder(palace, target)
    return Moved(target, not _update_settings(target, assistants))


def _has_palace(folder: Path) -> bool:
    return holds_palace(folder) and not _is_emptied(folder / DATABASE_NAME)


def _is_emptied(database: Path) -> bool:
    """Whether it is what a move leaves on Windows, which cannot delete a file that an assistant has open."""
    with suppress(sqlite.Error), copying.connected(database) as db:
        return db.execute("SELECT name FROM sqlite_schema").fetchall() == [("moved",)]
    return False


def _is_vacant(folder: Path) -> bool:
    if not folder.exists() or (folder / folders.FORWARDING_FILE).exists():
        return True
    return all(path.name in _SYSTEM_FILES or path.name.startswith(plan.DRAFT_PREFIX) for path in folder.iterdir())


def _copy(database: DatabaseFile, target: Path) -> None:
    palace = database.path.parent
    with plan.draft_folder(palace, target) as draft:
        copy = database.copy_in(draft)
        try:
            copying.exact_copy(database.path, copy.path, database.key)
            with copying.connected(*database) as old, copying.connected(*copy) as new:
                if not (copying.is_sound(new) and _counts(new) == _counts(old)):
                    bad_copy = StorageError(Message("moving.bad_copy", folder=target))
                    raise bad_copy if copying.is_sound(old) else disk_errors.damaged(palace)
        except sqlite.Error as error:
            if copying.is_damage(error):
                raise disk_errors.damaged(palace) from error
            raise
        _copy_subfolders(palace, target)
        _copy_plan(palace, target)
        plan.note_file(palace, target / copy.path.name)
        if database.key:
            encrypted_files.copy_keys(palace, target)
        if (target / copy.path.name).exists() and not database.key:
            with copying.connected(copy.path) as new:  # What an earlier move had to leave may still be open.
                copying.overwrite(new, target / copy.path.name)
        else:
            disk.replace_file(copy.path, target / copy.path.name)
    disk.sync_folder(target)


def _copy_plan(palace: Path, target: Path) -> None:
    """Copy the backup plan. While both databases exist each lists the other, so that an erasure would name it."""
    record, copies = plan.read(palace), inventory.take_inventory(palace)
    files = [*(backup.path for backup in copies.holding), *copies.unchecked, database := database_path(palace)]
    record.owner, record.files = str(target), [str(file) for file in files if file != target / database.name]
    plan.save(target, record)


def _counts(db: Connection) -> list[int]:
    tables = ("wings", "rooms", "drawers", "facts", "tunnels", "vectors")
    return [db.execute(f"SELECT count(*) FROM {table}").fetchone()[0] for table in tables]


def _copy_subfolders(palace: Path, target: Path) -> None:
    for name in _SUBFOLDERS:
        if (palace / name).is_dir():
            shutil.copytree(palace / name, target / name, dirs_exist_ok=True)


def _empty_old_folder(palace: Path, target: Path) -> None:
    with suppress(OSError):
        _copy_subfolders(palace, target)  # What hooks queued meanwhile.
    with suppress(sqlite.Error, StorageError), closing(connect()) as empty:
        empty.execute("CREATE TABLE moved (away)")
        copying.overwrite(empty, palace / DATABASE_NAME)
    _remove(palace, listed_in=target)


def _remove(folder: Path, listed_in: Path) -> None:
    for name in (*_SUBFOLDERS, "index", folders.TORCH_CACHE):
        with suppress(OSError):
            disk.remove_folder(folder / name)
    database = database_path(folder)
    with suppress(OSError, StorageError):
        key_agent.stop(folder)
        encrypted_files.remove_encrypted(folder)
    with suppress(OSError):
        disk.remove_file(folder / plan.RECORD_FILE)
        encrypted_files.remove_database(folder / DATABASE_NAME)
    if plan.is_gone(database) or _is_emptied(database):
        with suppress(OSError):
            plan.forget_file(listed_in, database)


def _connected_assistants(palace: Path) -> list[str]:
    states = map(Connector(palace).state, ASSISTANTS.values())
    return [state.assistant for state in states if state.connected and not state.outdated]


def _update_settings(target: Path, assistants: list[str]) -> bool:
    """Put the new folder in assistants' entries and the user's settings. False if one could not be changed."""
    is_complete = True
    for key in assistants:
        try:
            Connector(target).connect(ASSISTANTS[key])
        except (PalaceError, OSError):
            is_complete = False
    try:
        own = UserSettings().read(Preferences).palace or folders.data_folder() / "palace"
        if folders.forwarded(Path(own).expanduser().resolve()) == target:
            UserSettings().update(Preferences, palace=str(target))
            if autostart.starts_at_login():
                autostart.set_start_at_login(True, target)
    except (PalaceError, OSError, UnicodeError):
        is_complete = False
    return is_complete
