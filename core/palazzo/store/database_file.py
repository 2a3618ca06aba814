"""Where a palace's database is, and what opens it."""

from pathlib import Path
from typing import NamedTuple

from palazzo.store.keys.held_keys import HELD_KEYS
from palazzo.store.layout import DATABASE_NAME, ENCRYPTED_NAME, is_encrypted


class DatabaseFile(NamedTuple):
    path: Path
    key: bytes | None = None

    def __repr__(self) -> str:
        return f"DatabaseFile({self.path!r})"

    def copy_in(self, folder: Path) -> "DatabaseFile":
        """Where a copy with the same name and key would be."""
        return DatabaseFile(folder / self.path.name, self.key)


def database_in(folder: Path, key: bytes | None) -> DatabaseFile:
    return DatabaseFile(folder / (ENCRYPTED_NAME if key else DATABASE_NAME), key)


def database_of(folder: Path) -> DatabaseFile:
    """The palace's database. Raises `LockedPalace`, so that a missing key is never taken for damage."""
    return database_in(folder, key_of(folder))


def key_of(folder: Path) -> bytes | None:
    return HELD_KEYS.key_of(folder) if is_encrypted(folder) else None
