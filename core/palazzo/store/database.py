"""Connections and transactions. Any thread of any process may read and write, in short transactions."""

import json
import os
import sqlite3
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from palazzo import folders
from palazzo.errors import DamagedPalace, StorageError
from palazzo.store import migrations
from palazzo.store.audience import Audience, views
from palazzo.text import exact_bytes

DATABASE_NAME = "palace.sqlite3"
BUSY_SECONDS = 60
WAL_LIMIT_BYTES = 64 * 2**20
CHECKPOINT_PAGES = 8000

# The placeholder for a parameter made by `exact`.
EXACT = "CAST(? AS TEXT)"


def exact(text: str | None) -> bytes | None:
    """A parameter for `EXACT`. Bound as a `str`, text with a lone surrogate would be refused."""
    return None if text is None else exact_bytes(text)


def id_list(ids: Iterable[int]) -> str:
    """A parameter for `IN (SELECT value FROM json_each(?))`, which has no limit on its length."""
    return json.dumps(list(ids))


class Store:
    """A palace's database, as one audience sees it."""

    def __init__(self, folder: Path, audience: Audience = Audience.OWNER) -> None:
        self.folder = folder.expanduser().resolve()
        self.path = self.folder / DATABASE_NAME
        self.audience = audience
        self._idle: list[sqlite3.Connection] = []
        self._thread = threading.local()
        self._closed = False
        with self._plain_errors():
            self._prepare()

    def close(self) -> None:
        self._closed = True
        while self._idle:
            self._idle.pop().close()

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """One snapshot. Reads nested in it, or in `writing`, share its transaction."""
        with self._transaction("BEGIN") as db:
            yield db

    @contextmanager
    def writing(self, *, durable: bool = True) -> Iterator[sqlite3.Connection]:
        """One transaction. Without `durable` it survives a crash, and a power cut once a durable one follows it."""
        with self._transaction(f"PRAGMA synchronous = {'FULL' if durable else 'NORMAL'}", "BEGIN IMMEDIATE") as db:
            yield db

    def rows(self, sql: str, *parameters: object) -> list[Any]:
        with self.reading() as db:
            return db.execute(sql, parameters).fetchall()

    def value(self, sql: str, *parameters: object) -> Any:
        rows = self.rows(sql, *parameters)
        return rows[0][0] if rows else None

    def revision(self) -> tuple[int, int, int, int]:
        """Changes whenever rooms or drawers do: the counters of `revisions`, then the newest room and drawer."""
        return self.rows(  # type: ignore[no-any-return]
            "SELECT rooms, drawers, (SELECT ifnull(max(id), 0) FROM rooms), (SELECT ifnull(max(id), 0) FROM drawers)"
            " FROM revisions"
        )[0]

    @contextmanager
    def _transaction(self, *opening: str) -> Iterator[sqlite3.Connection]:
        if outer := getattr(self._thread, "db", None):
            yield outer
            return
        with self._plain_errors():
            db = self._thread.db = self._borrow()
            try:
                for statement in opening:
                    db.execute(statement)
                with db:
                    yield db
            finally:
                self._thread.db = None
                if self._closed:
                    db.close()
                else:
                    self._idle.append(db)

    def _borrow(self) -> sqlite3.Connection:
        try:
            return self._idle.pop()
        except IndexError:
            db = self._connect()
        for pragma in (
            "foreign_keys = ON",
            "temp_store = MEMORY",  # Temporary files would put words outside the palace.
            f"journal_size_limit = {WAL_LIMIT_BYTES}",
            f"wal_autocheckpoint = {CHECKPOINT_PAGES}",
            "cache_size = -16000",
        ):
            db.execute(f"PRAGMA {pragma}")
        for statement in views(self.audience):
            db.execute(statement)
        for table in ("drawer", "title"):
            db.execute(f"CREATE VIRTUAL TABLE temp.{table}_occurrences USING fts5vocab(main, {table}_words, instance)")
        return db

    def _connect(self) -> sqlite3.Connection:
        db = sqlite3.connect(self.path, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False)
        db.text_factory = partial(str, encoding="utf-8", errors="surrogatepass")
        return db

    def _prepare(self) -> None:
        try:
            folders.make_private_folder(self.folder)
            # SQLite gives its side files the database's own permissions. Closing a descriptor of an existing
            # database would drop this process's locks on it, hence the check.
            if not self.path.exists():
                os.close(os.open(self.path, os.O_CREAT | os.O_WRONLY, 0o600))
        except OSError as error:
            cause = f"A palace cannot be made in {self.folder}: {error.strerror}."
            raise StorageError(cause, "Choose a folder that you may write in.") from error
        with closing(self._connect()) as db:
            version = migrations.checked_version(db)
            _use_wal(db)
            if version < len(migrations.scripts()):
                with db:
                    db.execute("BEGIN IMMEDIATE")
                    migrations.migrate(db)

    @contextmanager
    def _plain_errors(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            if plain := _explained(error, self.folder):
                raise plain from error
            raise


def _use_wal(db: sqlite3.Connection) -> None:
    # When two processes create a palace at once, SQLite fails this pragma rather than wait.
    deadline = time.monotonic() + BUSY_SECONDS
    while True:
        try:
            db.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.02)


def _explained(error: sqlite3.DatabaseError, folder: Path) -> StorageError | None:
    match getattr(error, "sqlite_errorcode", 0) & 0xFF:
        case sqlite3.SQLITE_FULL:
            return StorageError("The disk is full.", "What was saved before is safe. Free some space, then try again.")
        case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB:
            return DamagedPalace(f"The palace in {folder} is damaged.")
        case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM:
            return StorageError(f"Palazzo may not write in {folder}.", "Check the folder's permissions.")
        case sqlite3.SQLITE_IOERR:
            return StorageError(f"The disk that holds {folder} failed.", "Check that it is connected and not full.")
        case sqlite3.SQLITE_BUSY:
            return StorageError("Another program is holding the palace.", "Wait for it to finish, then try again.")
    return None
