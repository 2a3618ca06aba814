"""Unpacking a backup, and checking that it holds a palace and nothing else."""

import re
from contextlib import closing
from pathlib import Path

from palazzo.base.errors import NewerPalace, StorageError
from palazzo.base.messages import Message
from palazzo.maintenance.backup import archive
from palazzo.store import copying, migrations
from palazzo.store.connection import Connection, connect


def unpack_verified(file: Path, database: Path, key: bytes | None = None) -> None:
    """Unpack a backup to `database`, check it, and migrate it to the present format."""
    archive.unpack(file, database)
    with archive.damage_reported(file), copying.connected(database, key) as db:
        try:
            version = migrations.checked_version(db)
        except NewerPalace:
            raise archive.newer(file) from None
        except StorageError:
            version = 0
        if version < 1 or not _has_schema_of(db, version):
            raise archive.BadBackup(Message("backup.foreign_database", name=file.name))
        if not copying.is_sound(db):
            raise archive.damaged(file)
        db.execute("PRAGMA journal_mode = OFF")
        migrations.apply(db)


def _has_schema_of(db: Connection, version: int) -> bool:
    """Whether the schema is that version's. A foreign trigger or view would run in the palace; a table is harmless."""
    with closing(connect()) as expected:
        migrations.apply(expected, version)
        if _triggers_and_views(db) != _triggers_and_views(expected):
            return False
        tables = [name for (name,) in expected.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        return all(_columns(db, table) == _columns(expected, table) for table in tables)


def _triggers_and_views(db: Connection) -> set[str]:
    # Judged by the statement, which is what SQLite itself goes by.
    statements = (" ".join(str(sql).split()) for (sql,) in db.execute("SELECT sql FROM sqlite_master WHERE sql != ''"))
    return {sql for sql in statements if not re.match("CREATE (TABLE|INDEX|UNIQUE INDEX) ", sql)}


def _columns(db: Connection, table: str) -> list[tuple[str, int]]:
    return db.execute("SELECT name, hidden FROM pragma_table_xinfo(?)", (table,)).fetchall()
