"""Copying a database into a file with another key, or none, and proving that the copy is whole."""

import os
from itertools import zip_longest

from palazzo.base import disk
from palazzo.base.errors import StorageError
from palazzo.base.messages import Message
from palazzo.store import copying, disk_errors
from palazzo.store.connection import Connection, key_literal
from palazzo.store.database_file import DatabaseFile
from palazzo.store.keywords import OnProgress
from palazzo.store.parameters import EXACT

# Called with the work done and its total.

_STEPS_PER_REPORT = 20_000
_ROWS_PER_REPORT = 2000
_TOTAL = 1000
_COPIED, _CHECKED = 500, 650  # How much of the total is done after these stages.


def convert(source: DatabaseFile, target: DatabaseFile, on_progress: OnProgress | None = None) -> None:
    """Write `target`, which must not exist, and compare every row with `source`, which nobody may change meanwhile."""
    report = on_progress or (lambda done, total: None)
    target.path.touch(0o600, exist_ok=False)
    with copying.connected(*source) as old:
        if not copying.is_sound(old):
            raise disk_errors.damaged(source.path.parent)
        _export(old, target, report)
        with copying.connected(*target) as new:
            report(_COPIED, _TOTAL)
            if not (copying.is_sound(new) and _has_same_rows(old, new, report)):
                raise StorageError(Message("lock.bad_copy"))
            new.execute("PRAGMA journal_mode = WAL")
    with target.path.open("r+b") as file:
        disk.sync_file(file)
    report(_TOTAL, _TOTAL)


def _export(old: Connection, target: DatabaseFile, report: OnProgress) -> None:
    size, version, application = old.execute(
        "SELECT page_count * page_size, user_version, application_id"
        " FROM pragma_page_count, pragma_page_size, pragma_user_version, pragma_application_id"
    ).fetchone()

    def report_size() -> None:
        report(min(_COPIED, _COPIED * target.path.stat().st_size // size), _TOTAL)

    old.execute(f"ATTACH {EXACT} AS copy KEY ?", (os.fsencode(target.path), key_literal(target.key)))
    for pragma in ("journal_mode = OFF", "synchronous = OFF", "cache_size = -64000"):
        old.execute(f"PRAGMA copy.{pragma}")
    old.set_progress_handler(report_size, _STEPS_PER_REPORT)
    old.execute("SELECT sqlcipher_export('copy')").fetchall()
    old.set_progress_handler(None, 0)
    old.execute(f"PRAGMA copy.user_version = {version:d}")  # The export carries neither.
    old.execute(f"PRAGMA copy.application_id = {application:d}")
    old.execute("DETACH copy")


def _has_same_rows(old: Connection, new: Connection, report: OnProgress) -> bool:
    schema = "SELECT name, type = 'table' AND rootpage, sql FROM sqlite_schema ORDER BY name"
    if (listed := old.execute(schema).fetchall()) != new.execute(schema).fetchall():
        return False
    tables = ['"{}"'.format(name.replace('"', '""')) for name, is_table, _ in listed if is_table]
    total, done = sum(old.execute(f"SELECT count(*) FROM {table}").fetchone()[0] for table in tables), 0
    for table in tables:
        order = "ORDER BY name" if table == '"sqlite_sequence"' else "NOT INDEXED"
        for ours, theirs in zip_longest(*(db.execute(f"SELECT * FROM {table} {order}") for db in (old, new))):
            if ours != theirs:
                return False
            if (done := done + 1) % _ROWS_PER_REPORT == 0:
                report(_CHECKED + (_TOTAL - _CHECKED) * done // total, _TOTAL)
    return True
