"""The palace's random key, wrapped once by the password and once by the recovery code.

Argon2id (RFC 9106) turns each into a key for AES key wrap (RFC 3394), both from `cryptography`.
"""

import hmac
import secrets
import unicodedata
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Self

import msgspec

from palazzo.base.disk import sync_folder, write_atomically
from palazzo.base.errors import InvalidRequest, StorageError
from palazzo.base.messages import Message
from palazzo.store.keys.recovery_code import read_code
from palazzo.store.layout import KEY_FILES

# SQLCipher's raw key and then its salt. With the salt kept here, damage to the file's first bytes costs nothing.
KEY_BYTES, SALT_BYTES = 32, 16
SHORTEST_PASSWORD, LONGEST_PASSWORD = 8, 1000
_MAX_FILE_BYTES = 2**14


class Wrapping(msgspec.Struct, frozen=True):
    """The key under one secret. The upper limits keep a file from elsewhere from asking for hours of work."""

    salt: Annotated[bytes, msgspec.Meta(min_length=16, max_length=64)]
    wrapped: Annotated[bytes, msgspec.Meta(min_length=56, max_length=56)] = b""
    memory_kib: Annotated[int, msgspec.Meta(ge=2**10, le=2**20)] = 2**16
    passes: Annotated[int, msgspec.Meta(ge=1, le=16)] = 3
    lanes: Annotated[int, msgspec.Meta(ge=1, le=16)] = 4

    @classmethod
    def of(cls, key: bytes, secret: str) -> Self:
        from cryptography.hazmat.primitives.keywrap import aes_key_wrap

        empty = cls(secrets.token_bytes(16))
        return msgspec.structs.replace(empty, wrapped=aes_key_wrap(_stretched(secret, empty), key))

    def unwrap(self, secret: str) -> bytes | None:
        from cryptography.hazmat.primitives.keywrap import InvalidUnwrap, aes_key_unwrap

        with suppress(InvalidUnwrap):
            return aes_key_unwrap(_stretched(secret, self), self.wrapped)
        return None


class KeyFile(msgspec.Struct, frozen=True):
    key_id: str
    password: Wrapping
    recovery: Wrapping

    @classmethod
    def of(cls, key: bytes, password: str, recovery_code: str) -> Self:
        return cls(key_id(key), Wrapping.of(key, checked_password(password)), Wrapping.of(key, recovery_code))

    def unwrap(self, secret: str) -> bytes | None:
        """The key, if `secret` is the password or the recovery code."""
        code = read_code(secret)
        return (self.recovery.unwrap(code) if code else None) or self.password.unwrap(secret)


class _Saved(msgspec.Struct):
    key: KeyFile
    checksum: int  # Tells a damaged file from a wrong password.


def new_key() -> bytes:
    return secrets.token_bytes(KEY_BYTES + SALT_BYTES)


def key_id(key: bytes) -> str:
    """A name for the key that gives nothing of it away."""
    return hmac.digest(key, b"Palazzo key id", "sha256")[:16].hex()


def checked_password(password: str) -> str:
    # Counted in bytes, since a Chinese character is worth several letters.
    if len(_encoded(password.strip())) < SHORTEST_PASSWORD or len(password) > LONGEST_PASSWORD:
        raise InvalidRequest(Message("lock.bad_password", least=SHORTEST_PASSWORD, most=LONGEST_PASSWORD))
    return password


def read(folder: Path) -> KeyFile | None:
    """The first copy that is whole."""
    return next(filter(None, (_read_copy(folder / name) for name in KEY_FILES)), None)


def required(folder: Path) -> KeyFile:
    if keys := read(folder):
        return keys
    raise StorageError(Message("lock.keys_lost", folder=folder))


def has_both_copies(folder: Path) -> bool:
    first, second = (_read_copy(folder / name) for name in KEY_FILES)
    return first is not None and first == second


def save(folder: Path, keys: KeyFile) -> None:
    """Write both copies. The first is written last, so a change takes effect only once both have it."""
    content = msgspec.json.format(msgspec.json.encode(_Saved(keys, _checksum(keys))))
    for name in reversed(KEY_FILES):
        write_atomically(folder / name, content)
        sync_folder(folder)


def _read_copy(path: Path) -> KeyFile | None:
    with suppress(OSError, ValueError, RecursionError), path.open("rb") as file:
        saved = msgspec.json.decode(file.read(_MAX_FILE_BYTES), type=_Saved)
        return saved.key if saved.checksum == _checksum(saved.key) else None
    return None


def _checksum(keys: KeyFile) -> int:
    return zlib.crc32(msgspec.json.encode(keys))


def _stretched(secret: str, how: Wrapping) -> bytes:
    from cryptography.hazmat.primitives.kdf.argon2 import Argon2id

    argon2 = Argon2id(salt=how.salt, length=32, iterations=how.passes, lanes=how.lanes, memory_cost=how.memory_kib)
    return argon2.derive(_encoded(secret))


def _encoded(secret: str) -> bytes:
    """Keyboards and systems compose accents and widths differently, and all must give the same bytes."""
    return unicodedata.normalize("NFKC", secret).encode("utf-8", "surrogatepass")
