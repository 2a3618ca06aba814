"""Making sure that a backup is a whole palace and nothing else, before anything depends on it."""

import re
from contextlib import closing
from pathlib import Path

from palazzo.base.errors import NewerPalace, StorageError
from palazzo.maintenance.backup import archive
from palazzo.store import copying, migrations
from palazzo.store.connection import Connection, connect, error_code, sqlite


def unpack_verified(file: Path, database: Path) -> None:
    """Leaves `database` in the present format."""
    archive.unpack(file, database)
    try:
        with copying.connected(database) as db:
            try:
                version = migrations.checked_version(db)
            except NewerPalace:
                raise archive.newer(file) from None
            except StorageError:
                version = 0
            if version < 1 or not _has_shape_of(db, version):
                raise archive.BadBackup(f"“{file.name}” holds a database that Palazzo did not make.")
            if not copying.is_sound(db):
                raise archive.damaged(file)
            db.execute("PRAGMA journal_mode = OFF")
            migrations.apply(db)
    except (sqlite.Error, UnicodeError) as error:
        if error_code(error) in (sqlite.SQLITE_FULL, sqlite.SQLITE_IOERR):
            raise
        raise archive.damaged(file) from error


def _has_shape_of(db: Connection, version: int) -> bool:
    """A trigger or view that Palazzo never wrote would run inside the palace. A table or index more does no harm."""
    with closing(connect()) as model:
        migrations.apply(model, version)
        if _programs(db) != _programs(model):
            return False
        tables = [name for (name,) in model.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        return all(_columns(db, table) == _columns(model, table) for table in tables)


def _programs(db: Connection) -> set[str]:
    # Judged by the statement, which is what SQLite itself goes by.
    statements = (" ".join(str(sql).split()) for (sql,) in db.execute("SELECT sql FROM sqlite_master WHERE sql != ''"))
    return {sql for sql in statements if not re.match("CREATE (TABLE|INDEX|UNIQUE INDEX) ", sql)}


def _columns(db: Connection, table: str) -> list[tuple[str, int]]:
    return db.execute("SELECT name, hidden FROM pragma_table_xinfo(?)", (table,)).fetchall()
