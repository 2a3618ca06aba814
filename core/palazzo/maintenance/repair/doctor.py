"""Running the checks, and the repairs that they call for."""

import logging
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Protocol

from palazzo.base.errors import DamagedPalace
from palazzo.base.logs import log_failure
from palazzo.base.messages import Message, joined
from palazzo.ipc import endpoint
from palazzo.ipc.client import ServiceClient
from palazzo.maintenance.backup.inventory import list_backups
from palazzo.maintenance.erase import erasing
from palazzo.maintenance.repair.checks import (
    closets,
    database,
    keyword_index,
    references,
    stored_files,
    vector_store,
    vectors,
)
from palazzo.maintenance.repair.report import Check, Part, Report
from palazzo.maintenance.repair.salvage import salvage
from palazzo.maintenance.service_lock import without_service
from palazzo.maintenance.upgrade import open_store
from palazzo.store import disk_errors
from palazzo.store.connection import sqlite
from palazzo.store.database import Store

log = logging.getLogger(__name__)

# Damage shows in many ways: a garbled row may be any type, and a garbled index any error of SQLite's.
_DAMAGE = (DamagedPalace, sqlite.DatabaseError, UnicodeDecodeError, TypeError, AttributeError)


class _Rebuildable(Protocol):
    """A module of `checks`. `faults` says what is wrong in a sentence, or is empty."""

    def faults(self, store: Store) -> str: ...
    def repair(self, store: Store) -> None: ...


_IN_DATABASE: dict[Part, _Rebuildable] = {
    "references": references,
    "files": stored_files,
    "keywords": keyword_index,
    "vectors": vectors,
    "closets": closets,
}
_INDEXES: dict[Part, _Rebuildable] = {**_IN_DATABASE, "vector_store": vector_store}


def examine(folder: Path) -> Report:
    """Check the palace. It changes no content, but marks a damaged palace and stops the service for a moment."""
    return _report(folder, _checks(folder))


def repair(folder: Path, *, start_empty: bool = False) -> Report:
    """Repair what is faulty, from a process that has no connection to the palace. See `salvage` for `start_empty`."""
    if not folder.is_dir() or disk_errors.why_unwritable(folder):
        return examine(folder)
    before = _checks(folder)
    faulty = [check.name for check in before if check.state == "faulty"]
    if not faulty:
        return _report(folder, before)
    log.info("Repairing: %s", ", ".join(faulty))
    salvaged = None
    with _service_paused(folder):
        if "database" in faulty or not _repaired_in_place(folder):
            salvaged = salvage(folder, _rebuild_indexes, start_empty=start_empty)
            if salvaged is None:
                return replace(_report(folder, before), beyond_repair=True)
            _repaired_in_place(folder)
    with closing(open_store(folder)) as store:
        if erasing.unfinished(store):
            erasing.finish(store)  # It holds the service off by itself.
    after = [
        replace(old, state="repaired") if (old.state, new.state) == ("faulty", "sound") else new
        for old, new in zip(before, _checks(folder), strict=True)
    ]
    report = _report(folder, after)
    return replace(report, salvaged=salvaged, backup=_newest_backup(folder)) if salvaged else report


def _checks(folder: Path) -> list[Check]:
    unwritable = disk_errors.why_unwritable(folder)
    checks = [_check("folder", unwritable.message if unwritable else "")]
    try:
        with closing(open_store(folder)) as store:
            checks.append(_check("database", database.faults(store)))
    except _DAMAGE as error:
        log_failure(log, "The database cannot be read", error)
        checks.append(_check("database", Message("repair.file_unreadable")))
    if checks[-1].state == "faulty":
        disk_errors.mark_damage(folder)
        return [*checks, *(Check(name, "skipped") for name in _INDEXES), Check("erasure", "skipped")]
    with suppress(OSError):
        disk_errors.clear_damage(folder)
    with closing(open_store(folder)) as store:
        checks += [_check(name, _faults(part, store)) for name, part in _IN_DATABASE.items()]
        if unwritable or _is_downloading(folder):
            checks.append(Check("vector_store", "skipped"))
        else:
            with _service_paused(folder):
                checks.append(_check("vector_store", _faults(vector_store, store)))
        checks.append(_check("erasure", joined(*erasing.unfinished(store))))
    return checks


def _check(name: Part, faults: str) -> Check:
    return Check(name, "faulty" if faults else "sound", faults)


def _faults(part: _Rebuildable, store: Store) -> str:
    try:
        return part.faults(store)
    except _DAMAGE as error:
        log_failure(log, "An index cannot be read", error)
        return Message("repair.index_unreadable")


def _repaired_in_place(folder: Path) -> bool:
    try:
        with closing(open_store(folder)) as store:
            for part in _INDEXES.values():
                if _faults(part, store):
                    disk_errors.clear_damage(folder)
                    part.repair(store)
    except _DAMAGE as error:
        log_failure(log, "An index cannot be rebuilt in place", error)
        return False
    return True


def _rebuild_indexes(store: Store) -> None:
    for part in _IN_DATABASE.values():
        part.repair(store)


def _report(folder: Path, checks: list[Check]) -> Report:
    faulty = [check.name for check in checks if check.state == "faulty"]
    return Report(not faulty, checks, backup=_newest_backup(folder) if "database" in faulty else None)


def _newest_backup(folder: Path) -> str | None:
    return next((str(backup.path) for backup in list_backups(folder)), None)


def _is_downloading(folder: Path) -> bool:
    with suppress(*_DAMAGE):
        status = ServiceClient(folder).call_if_running("status")
        return bool(status and status["state"] == "downloading")
    return False


@contextmanager
def _service_paused(folder: Path) -> Iterator[None]:
    """Keep the service stopped, and start it again afterwards if it was running."""
    was_running = endpoint.is_locked(folder)
    try:
        with without_service(folder):
            yield
    finally:
        if was_running:
            ServiceClient(folder).start_soon()
