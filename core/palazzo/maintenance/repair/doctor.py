"""Running the checks, and the repairs that they call for."""

import logging
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from palazzo.base.errors import DamagedPalace
from palazzo.base.logs import log_failure
from palazzo.ipc import endpoint
from palazzo.ipc.client import ServiceClient
from palazzo.maintenance.backup.inventory import list_backups
from palazzo.maintenance.erase import erasing
from palazzo.maintenance.repair.checks import closets, database, keyword_index, references, vector_store, vectors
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


class _Rebuildable(NamedTuple):
    faults: Callable[[Store], str]  # What is wrong, in a sentence; empty if nothing is.
    repair: Callable[[Store], object]


_IN_DATABASE: dict[Part, _Rebuildable] = {
    "references": _Rebuildable(references.faults, references.repair),
    "keywords": _Rebuildable(keyword_index.faults, keyword_index.repair),
    "vectors": _Rebuildable(vectors.faults, vectors.repair),
    "closets": _Rebuildable(closets.faults, closets.repair),
}
_INDEXES: dict[Part, _Rebuildable] = _IN_DATABASE | {
    "vector_store": _Rebuildable(vector_store.faults, vector_store.repair),
}


def examine(folder: Path) -> Report:
    """It changes no content. It does mark a damaged palace as such, and stops the service for a moment."""
    return _report(folder, _checks(folder))


def repair(folder: Path, *, start_empty: bool = False) -> Report:
    """See `salvage` for who may call it. `start_empty` gives up a database from which nothing can be read."""
    if not folder.is_dir() or disk_errors.why_unwritable(folder):
        return examine(folder)
    before = _checks(folder)
    faulty = [check.name for check in before if check.state == "faulty"]
    if not faulty:
        return _report(folder, before)
    log.info("Repairing: %s", ", ".join(faulty))
    salvaged = None
    with _service_held(folder):
        if "database" in faulty or not _repaired_in_place(folder):
            salvaged = salvage(folder, _mend, even_if_empty=start_empty)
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
    checks = [_check("folder", str(unwritable or ""))]
    try:
        with closing(open_store(folder)) as store:
            checks.append(_check("database", database.faults(store)))
    except _DAMAGE as error:
        log_failure(log, "The database cannot be read", error)
        checks.append(_check("database", "The file could not be read."))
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
            with _service_held(folder):
                checks.append(_check("vector_store", _faults(_INDEXES["vector_store"], store)))
        checks.append(_check("erasure", " ".join(erasing.unfinished(store))))
    return checks


def _check(name: Part, faults: str) -> Check:
    return Check(name, "faulty" if faults else "sound", faults)


def _faults(part: _Rebuildable, store: Store) -> str:
    try:
        return part.faults(store)
    except _DAMAGE as error:
        log_failure(log, "An index cannot be read", error)
        return "It could not be read."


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


def _mend(store: Store) -> None:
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
def _service_held(folder: Path) -> Iterator[None]:
    """No service runs meanwhile. One that ran is started again."""
    was_running = endpoint.is_locked(folder)
    try:
        with without_service(folder):
            yield
    finally:
        if was_running:
            ServiceClient(folder).start_soon()
