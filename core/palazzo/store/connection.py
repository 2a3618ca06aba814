"""The one place that opens SQLite.

The `sqlcipher3` wheel brings a recent SQLite to every system. Python's own may have the WAL-reset bug of versions up to
3.51.2, which can corrupt a database that several processes write. The two libraries break each other's locks, so
Palazzo never uses `sqlite3`.
"""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import sqlite3 as sqlite  # noqa: TID251 - the same interface, with type stubs
    from sqlite3 import Connection  # noqa: TID251
else:
    from sqlcipher3 import dbapi2 as sqlite
    from sqlcipher3.dbapi2 import Connection

__all__ = ["BUSY_SECONDS", "Connection", "connect", "error_code", "key_literal", "sqlite"]

BUSY_SECONDS = 60
# The wheel's `Connection.backup` raises errors with no code, only SQLite's fixed text for it.
_BACKUP_ERRORS = {
    "database disk image is malformed": sqlite.SQLITE_CORRUPT,
    "file is not a database": sqlite.SQLITE_NOTADB,
}


def connect(
    path: Path | None = None, options: str = "mode=rwc", *, key: bytes | None = None, timeout: float = BUSY_SECONDS
) -> Connection:
    """Open the file with SQLite's URI `options`, or a database in memory. The caller begins its own transactions."""
    address = ":memory:" if path is None else f"{path.absolute().as_uri()}?{options}"
    if address.startswith("file://") and not address.startswith("file:///"):
        address = address.replace("file://", "file:////", 1)  # How SQLite spells a Windows network share.
    db = sqlite.connect(address, timeout, isolation_level=None, check_same_thread=False, uri=True)
    if key:
        db.execute(f'PRAGMA key = "{key_literal(key)}"')
        db.execute("PRAGMA cipher_log_level = NONE")  # It would print a line for every read of a damaged page.
    db.text_factory = partial(str, encoding="utf-8", errors="surrogatepass")
    db.execute("PRAGMA temp_store = MEMORY")  # Temporary files would put words outside the palace.
    db.execute("PRAGMA secure_delete = ON")  # What Undo removes must not stay in free pages.
    db.execute("PRAGMA fullfsync = ON")  # On macOS, a commit is otherwise lost in a power cut.
    return db


def key_literal(key: bytes | None) -> str:
    """How SQLCipher is given a raw key, which it need not stretch, or none."""
    return f"x'{key.hex()}'" if key else ""


def error_code(error: BaseException) -> int:
    """SQLite's primary result code for an error, or 0 if it has none."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF or _BACKUP_ERRORS.get(str(error), 0)
