"""The bytes of pictures and files, by their hash and in chunks. Triggers delete those that no message has."""

import hashlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from palazzo.base import pictures
from palazzo.base.errors import NotFound, StorageError, UnreadableInput
from palazzo.base.messages import Message
from palazzo.store.connection import Connection
from palazzo.store.database import Store
from palazzo.store.parameters import EXACT, exact

CHUNK_BYTES = 2**20
_REACHABLE = (
    f"SELECT id, bytes FROM files f WHERE sha256 = {EXACT} AND is_whole AND EXISTS"
    " (SELECT 1 FROM attachments a JOIN reachable_drawers d ON d.id = a.drawer_id WHERE file_id = f.id)"
)


@dataclass(frozen=True, slots=True)
class NewFile:
    sha256: str
    media_type: str
    bytes: int
    dimensions: tuple[int, int] | None


def ensure(db: Connection, file: NewFile) -> tuple[int, bool]:
    """The file's id, and whether all its bytes are stored. The caller links it in the same transaction."""
    if found := db.execute("SELECT id, is_whole FROM files WHERE sha256 = ?", (file.sha256,)).fetchone():
        return found[0], bool(found[1])
    values = (file.sha256, file.media_type, file.bytes, *(file.dimensions or (None, None)))
    sql = "INSERT INTO files (sha256, media_type, bytes, width, height) VALUES (?, ?, ?, ?, ?)"
    return db.execute(sql, values).lastrowid or 0, False


def delete_if_unused(db: Connection, file: int) -> None:
    db.execute("DELETE FROM files WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM attachments WHERE file_id = ?1)", (file,))


def write_chunks(db: Connection, file: int, chunks: Iterable[tuple[int, bytes]]) -> None:
    """Store numbered chunks, unless the file has been erased meanwhile."""
    sql = "REPLACE INTO file_chunks SELECT id, ?, ? FROM files WHERE id = ?"
    db.executemany(sql, [(number, data, file) for number, data in chunks])


def set_whole(db: Connection, file: int, is_whole: bool = True) -> None:
    db.execute("UPDATE files SET is_whole = ? WHERE id = ?", (is_whole, file))


def chunks(store: Store, sha256: str) -> Iterator[bytes]:
    """A file that the audience may open, piece by piece. It raises at the end if the pieces do not match the hash."""
    number, _ = _find(store, sha256)
    return _checked_chunks(store, number, sha256.lower())


def picture_bytes(store: Store, sha256: str) -> bytes:
    number, size = _find(store, sha256)
    if size > pictures.MAX_BYTES:
        raise UnreadableInput(Message("files.huge_picture"), "")
    return b"".join(_checked_chunks(store, number, sha256.lower()))


def damaged(store: Store) -> list[int]:
    """The files whose chunks do not match their hashes."""
    found = []
    for number, sha256 in store.rows("SELECT id, sha256 FROM files WHERE is_whole"):
        digest = hashlib.sha256()
        for chunk in _stored_chunks(store, number):
            digest.update(chunk)
        if digest.hexdigest() != sha256 and store.value("SELECT 1 FROM files WHERE id = ?", number):
            found.append(number)
    return found


def _find(store: Store, sha256: str) -> tuple[int, int]:
    if found := store.rows(_REACHABLE, exact(sha256.lower())):
        return found[0][0], found[0][1]
    raise NotFound(Message("files.no_such_file", name=sha256[:80]))


def _checked_chunks(store: Store, file: int, sha256: str) -> Iterator[bytes]:
    digest = hashlib.sha256()
    for chunk in _stored_chunks(store, file):
        digest.update(chunk)
        yield chunk
    if digest.hexdigest() != sha256:
        raise StorageError(Message("files.damaged"))


def _stored_chunks(store: Store, file: int) -> Iterator[bytes]:
    """Each is read in a transaction of its own, so that a slow reader does not hold the WAL open."""
    sql = "SELECT number, CAST(data AS BLOB) FROM file_chunks WHERE file_id = ? AND number > ? ORDER BY number LIMIT 1"
    number = -1
    while rows := store.rows(sql, file, number):
        number, chunk = rows[0]
        yield chunk
