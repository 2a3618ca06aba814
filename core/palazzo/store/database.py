"""Connections and transactions. Any thread of any process may read and write, in short transactions."""

import os
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from palazzo.base import disk, folders
from palazzo.base.errors import DamagedPalace, DiskFull, ReadOnlyPalace, StorageError
from palazzo.base.messages import Message, os_reason
from palazzo.store import disk_errors, migrations, wal
from palazzo.store.audience import Audience, views
from palazzo.store.connection import BUSY_SECONDS, Connection, connect, sqlite
from palazzo.store.database_file import DatabaseFile, database_in, database_of, key_of
from palazzo.store.keys.held_keys import HELD_KEYS
from palazzo.store.keywords import OnProgress
from palazzo.store.layout import DATABASE_NAME, ENCRYPTED_NAME, is_encrypted

# A restore raises the revisions by at least this, so that caches can tell it from edits.
REVISION_LEAP = 10**7


class Revision(NamedTuple):
    """Counters that change whenever rooms or drawers do, so that a cache can tell that it is stale."""

    room_changes: int
    drawer_changes: int
    newest_room: int
    newest_drawer: int

    def has_only_grown(self, earlier: "Revision") -> bool:
        return (self.room_changes, self.drawer_changes) == (earlier.room_changes, earlier.drawer_changes)


class _File(NamedTuple):
    """What tells one database file from another."""

    folder: Path
    inode: int
    key: bytes | None


class Store:
    """A palace's database, as one audience sees it."""

    def __init__(
        self,
        folder: Path,
        audience: Audience = Audience.OWNER,
        back_up: Callable[[Path], object] | None = None,
        on_upgrade: OnProgress | None = None,
    ) -> None:
        """Open or create the database. An older format is upgraded after calling `back_up`, and refused without it."""
        self.folder = folders.forwarded(folder.expanduser().resolve())
        self.path, key = database_of(self.folder)
        self.audience = audience
        self._idle: list[Connection] = []
        self._thread = threading.local()
        self._closed = False
        self._file = _File(self.folder, 0, key)
        self.on_key_dropped: Callable[[], object] = lambda: None
        HELD_KEYS.register(self)
        self._create_or_upgrade(back_up, on_upgrade)
        self._file = self._current_file()

    def close(self) -> None:
        self._closed = True
        self.release_memory()

    def release_memory(self) -> None:
        """Close the idle connections, each of which holds a cache of pages."""
        _close_all(self._idle)

    def drop_key(self) -> None:
        """Close what was opened with the key. Connections in use are closed as their transactions end."""
        self._switch_to(_File(self.folder, 0, None))
        self.on_key_dropped()

    @property
    def is_encrypted(self) -> bool:
        return is_encrypted(folders.forwarded(self.folder))

    def reading(self) -> AbstractContextManager[Connection]:
        """One snapshot. Reads nested in it, or in `writing`, share its transaction."""
        return self._transaction(None)

    def writing(self, *, durable: bool = True) -> AbstractContextManager[Connection]:
        """One transaction. Without `durable` it survives a crash, and a power cut once a durable one follows it."""
        return self._transaction("FULL" if durable else "NORMAL")

    def rows(self, sql: str, *parameters: object) -> list[Any]:
        with self.reading() as db:
            return db.execute(sql, parameters).fetchall()

    def value(self, sql: str, *parameters: object) -> Any:
        rows = self.rows(sql, *parameters)
        return rows[0][0] if rows else None

    def revision(self) -> Revision:
        [row] = self.rows(
            "SELECT rooms, drawers, (SELECT ifnull(max(id), 0) FROM rooms), (SELECT ifnull(max(id), 0) FROM drawers)"
            " FROM revisions"
        )
        return Revision(*row)

    @contextmanager
    def _transaction(self, synchronous: str | None) -> Iterator[Connection]:
        """Join this thread's transaction, or begin one: for writing if `synchronous` is given, else for reading."""
        if outer := getattr(self._thread, "db", None):
            yield outer
            return
        try:
            while True:
                file = self._reopen_if_moved()
                with (
                    disk_errors.as_storage_errors(self.folder),
                    self._connection(file, only_reads=not synchronous) as db,
                ):
                    if synchronous:
                        wal.make_room(self.path, BUSY_SECONDS, file.key)
                        db.execute(f"PRAGMA synchronous = {synchronous}")
                    db.execute("BEGIN IMMEDIATE" if synchronous else "BEGIN")
                    with db:
                        if synchronous and self._reopen_if_moved() != file:
                            continue  # It was moved or encrypted while this writer waited.
                        if synchronous and disk_errors.is_marked_damaged(self.folder):
                            raise disk_errors.damaged(self.folder)
                        self._thread.db = db
                        yield db
                        return
        except DamagedPalace as error:
            if isinstance(error.__cause__, sqlite.DatabaseError):
                disk_errors.mark_damage(self.folder)
                self.release_memory()  # SQLCipher reads nothing more through a connection that met a bad page.
            raise
        finally:
            self._thread.db = None

    def _current_file(self) -> _File:
        folder = folders.forwarded(self.folder)
        key = key_of(folder)
        if sys.platform == "win32":  # A file that is open cannot be replaced there.
            return _File(folder, 0, key)
        try:
            # Every transaction pays for this, hence no `Path`.
            inode = os.stat(f"{folder}/{ENCRYPTED_NAME if key else DATABASE_NAME}").st_ino  # noqa: PTH116
        except OSError:
            inode = self._file.inode
        return _File(folder, inode, key)

    def _reopen_if_moved(self) -> _File:
        """Close the connections to a file that was moved or replaced: what was written to it would be lost."""
        if (file := self._current_file()) != self._file:
            self.folder, self.path = file.folder, database_in(file.folder, file.key).path
            self._switch_to(file)
        return file

    def _switch_to(self, file: _File) -> None:
        stale, self._idle, self._file = self._idle, [], file
        _close_all(stale)

    @contextmanager
    def _connection(self, file: _File, *, only_reads: bool) -> Iterator[Connection]:
        is_immutable, idle = False, self._idle
        try:
            db = idle.pop()
        except IndexError:
            db, is_immutable = self._connect(file, only_reads=only_reads)
            self._configure(db)
        try:
            yield db
        finally:
            # The wheel leaves a transaction open when its commit fails. Closing rolls it back.
            if self._closed or is_immutable or idle is not self._idle or file != self._file or db.in_transaction:
                db.close()
            else:
                idle.append(db)

    def _configure(self, db: Connection) -> None:
        for pragma in (
            "foreign_keys = ON",
            f"journal_size_limit = {wal.KEPT_BYTES}",
            f"wal_autocheckpoint = {wal.CHECKPOINT_PAGES}",
            "cache_size = -16000",
        ):
            db.execute(f"PRAGMA {pragma}")
        for statement in views(self.audience):
            db.execute(statement)
        for table in ("drawer", "title"):
            db.execute(f"CREATE VIRTUAL TABLE temp.{table}_occurrences USING fts5vocab(main, {table}_words, instance)")

    def _connect(self, file: _File, *, only_reads: bool) -> tuple[Connection, bool]:
        """A connection, and whether it is immutable: it then takes no locks, and serves one read transaction.

        Even a reader makes side files, which a full disk or a read-only folder refuses. With no log beside it, the
        database is whole by itself, so the user can still search and export.
        """
        database = database_in(file.folder, file.key)
        try:
            with disk_errors.as_storage_errors(self.folder):
                return _opened(database, "mode=rw" if file.key else "mode=rwc"), False
        except (DiskFull, ReadOnlyPalace):
            if not only_reads or wal.size(self.path):
                raise
        return _opened(database, "immutable=1"), True

    def _create_or_upgrade(self, back_up: Callable[[Path], object] | None, on_upgrade: OnProgress | None) -> None:
        try:
            disk.make_private_folder(self.folder)
            # SQLite gives its side files the database's own permissions. Closing a descriptor of an existing
            # database would drop this process's locks on it, hence the check.
            if self._file.key and not (self.path.exists() and self.path.stat().st_size):
                raise disk_errors.damaged(self.folder)
            if not self.path.exists():
                os.close(os.open(self.path, os.O_CREAT | os.O_WRONLY, 0o600))
            elif not self.path.stat().st_size and any(self.folder.glob("index/*")):
                raise disk_errors.damaged(self.folder)  # SQLite would take an emptied file for a new one.
        except OSError as error:
            raise StorageError(Message("store.cannot_create", folder=self.folder, reason=os_reason(error))) from error
        with disk_errors.as_storage_errors(self.folder):
            db, is_immutable = self._connect(self._file, only_reads=True)
            with closing(db):
                version = migrations.checked_version(db)
                if not is_immutable:
                    wal.switch_on(db, BUSY_SECONDS)
                if version < len(migrations.scripts()):
                    with db:
                        db.execute("BEGIN IMMEDIATE")
                        if 0 < migrations.checked_version(db) < len(migrations.scripts()):
                            if back_up is None:
                                raise StorageError(Message("store.needs_upgrade"))
                            if on_upgrade:
                                on_upgrade(0, 0)
                            back_up(self.folder)  # The transaction keeps other writers out meanwhile.
                        migrations.apply(db, on_progress=on_upgrade)


def _opened(database: DatabaseFile, options: str) -> Connection:
    """Connect and read the header, so that a file that cannot be used fails here."""
    db = connect(database.path, options, key=database.key)
    try:
        db.execute("PRAGMA schema_version")
    except sqlite.Error:
        db.close()
        raise
    return db


def _close_all(idle: list[Connection]) -> None:
    """Empty the list, from which other threads may be taking connections meanwhile."""
    with suppress(IndexError):
        while True:
            idle.pop().close()
