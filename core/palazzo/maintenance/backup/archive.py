"""The backup file: a zip of a manifest, the origins of what it holds, and the database.

In an encrypted backup the manifest carries the wrapped key, and the origins are hashed with the key.
"""

import hashlib
import hmac
import shutil
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from palazzo.base import disk
from palazzo.base.errors import DamagedPalace, PalaceError
from palazzo.base.messages import Message, os_reason
from palazzo.store import migrations
from palazzo.store.connection import Connection, error_code, sqlite
from palazzo.store.database_file import DatabaseFile
from palazzo.store.keys.key_file import KeyFile, key_id
from palazzo.store.layout import DATABASE_NAME

SUFFIX = ".palazzo-backup"
PLAIN_LAYOUT, ENCRYPTED_LAYOUT = 1, 2
MAX_MANIFEST_BYTES = 2**16
MAX_DATABASE_BYTES = 2**38
# Compressing to less than this share is beyond real palaces, and is how a small file fills a disk.
MAX_EXPANSION = 400

_MANIFEST, _ORIGINS = "palazzo-backup.json", "origins.txt"
_BLOCK = 2**20

Reason = Literal["manual", "scheduled", "upgrade", "restore"]


class BadBackup(PalaceError):
    usual_remedy = "remedy.other_backup"


@dataclass(frozen=True, slots=True)
class Backup:
    path: Path
    made_at: str
    reason: str  # A `Reason`, unless a later version made it.
    rooms: int
    drawers: int
    format: int
    size: int
    encrypted: bool = False


class _Versions(msgspec.Struct):
    layout: int
    format: int


class _Manifest(_Versions, omit_defaults=True):
    made_at: Annotated[datetime, msgspec.Meta(tz=True)]
    reason: str
    rooms: int
    drawers: int
    keys: KeyFile | None = None


def write(
    target: Path, database: DatabaseFile, db: Connection, reason: str, made_at: float, keys: KeyFile | None = None
) -> None:
    """Write a backup file and read it back. `db` is a connection to `database`, which nobody else uses."""
    version, rooms, drawers = db.execute(
        "SELECT user_version, (SELECT count(*) FROM rooms), (SELECT count(*) FROM drawers) FROM pragma_user_version"
    ).fetchone()
    layout, when = ENCRYPTED_LAYOUT if keys else PLAIN_LAYOUT, datetime.fromtimestamp(made_at, UTC)
    target.touch(0o600)
    with target.open("wb") as file:
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as archive:
            manifest = _Manifest(layout, version, when, reason, rooms, drawers, keys)
            archive.writestr(_MANIFEST, msgspec.json.encode(manifest))
            (origins,) = db.execute(
                "SELECT group_concat(origin, char(10)) FROM (SELECT origin FROM rooms UNION ALL"
                " SELECT origin FROM drawers)"
            ).fetchone()
            listed = (origins or "").encode()
            archive.writestr(_ORIGINS, b"\n".join(_keyed(listed.split(b"\n"), database.key)))
            archive.write(database.path, DATABASE_NAME, zipfile.ZIP_STORED if keys else None)
        disk.sync_file(file)
    with _opened(target) as archive:
        if archive.testzip():
            raise damaged(target)


def describe(path: Path) -> Backup:
    found = _manifest(path)
    made_at, size = found.made_at.astimezone(UTC).isoformat(), path.stat().st_size
    return Backup(path, made_at, found.reason, found.rooms, found.drawers, found.format, size, bool(found.keys))


def keys_of(path: Path) -> KeyFile | None:
    """The wrapped key of an encrypted backup, as it was when the backup was made."""
    return _manifest(path).keys


def holds_any(path: Path, origins: set[bytes], key: bytes | None = None) -> bool:
    """Raises `BadBackup` for one that is encrypted with another key than this."""
    if keys := keys_of(path):
        if not key or key_id(key) != keys.key_id:
            raise BadBackup(Message("lock.backup_needs_password", name=path.name))
        origins = set(_keyed(origins, key))
    with _opened(path) as archive, archive.open(_checked(archive, _ORIGINS, path)) as member:
        cut_off = b""
        while block := member.read(_BLOCK):
            *lines, cut_off = (cut_off[-_BLOCK:] + block).split(b"\n")
            if not origins.isdisjoint(lines):
                return True
        return cut_off in origins


def unpack(path: Path, database: Path) -> None:
    """Write the backup's database to `database`. Names in the zip never become paths."""
    if describe(path).format > len(migrations.scripts()):
        raise newer(path)
    with database.open("xb") as file:
        for block in _database_blocks(path, shutil.disk_usage(database.parent).free):
            file.write(block)


@contextmanager
def damage_reported(path: Path) -> Iterator[None]:
    """Blame the backup for what SQLite cannot read in its unpacked database."""
    try:
        yield
    except (sqlite.Error, UnicodeError, DamagedPalace) as error:
        if error_code(error) in (sqlite.SQLITE_FULL, sqlite.SQLITE_IOERR):
            raise
        raise damaged(path) from error


def damaged(path: Path) -> BadBackup:
    return BadBackup(Message("backup.damaged", name=path.name))


def newer(path: Path) -> BadBackup:
    return BadBackup(Message("backup.newer", name=path.name))


def _not_a_backup(path: Path) -> BadBackup:
    return BadBackup(Message("backup.not_a_backup", name=path.name, suffix=SUFFIX))


def _manifest(path: Path) -> _Manifest:
    with _opened(path) as archive:
        if _MANIFEST not in archive.namelist():
            raise _not_a_backup(path)
        with archive.open(_MANIFEST) as member:
            content = member.read(MAX_MANIFEST_BYTES)
        if msgspec.json.decode(content, type=_Versions).layout > ENCRYPTED_LAYOUT:
            raise newer(path)
        return msgspec.json.decode(content, type=_Manifest)


def _keyed(origins: Iterable[bytes], key: bytes | None) -> Iterable[bytes]:
    """An origin is a hash of a message, and would confirm a guess at it to someone without the key."""
    if not key:
        return origins
    own_key = hmac.digest(key, b"Palazzo origins", "sha256")
    return (hashlib.blake2s(origin, key=own_key, digest_size=12).hexdigest().encode() for origin in origins)


def _database_blocks(path: Path, free_bytes: int) -> Iterator[bytes]:
    with _opened(path) as archive:
        info = _checked(archive, DATABASE_NAME, path)
        if info.file_size > free_bytes:
            raise BadBackup(Message("backup.no_room_to_unpack", megabytes=round(info.file_size / 1e6)))
        with archive.open(info) as member:
            while block := member.read(_BLOCK):
                yield block


def _checked(archive: zipfile.ZipFile, name: str, path: Path) -> zipfile.ZipInfo:
    info = archive.getinfo(name)
    if info.file_size > min(MAX_DATABASE_BYTES, MAX_EXPANSION * path.stat().st_size):
        raise BadBackup(Message("backup.too_compressed", name=path.name))
    return info


@contextmanager
def _opened(path: Path) -> Iterator[zipfile.ZipFile]:
    try:
        if not path.is_file():
            raise _not_a_backup(path) if path.exists() else BadBackup(Message("backup.no_file", path=path))
        with path.open("rb") as file:
            if _MANIFEST.encode() not in file.read(128) and not zipfile.is_zipfile(file):
                raise _not_a_backup(path)
            with zipfile.ZipFile(file) as archive:
                # `zipfile` bounds the memory of no other method.
                if any(e.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for e in archive.infolist()):
                    raise _not_a_backup(path)
                yield archive
    except OSError as error:
        raise BadBackup(Message("backup.unreadable", name=path.name, reason=os_reason(error))) from error
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValueError, OverflowError, RuntimeError) as error:
        raise damaged(path) from error
