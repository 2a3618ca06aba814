"""The names of a palace's files, and which of them make it encrypted. Nothing here needs the key."""

import os
from pathlib import Path

DATABASE_NAME = "palace.sqlite3"
ENCRYPTED_SUFFIX = ".encrypted"
ENCRYPTED_NAME = DATABASE_NAME + ENCRYPTED_SUFFIX
KEY_FILES = ("key.json", "key-copy.json")
# While this exists the encrypted files do not count. Removing it turns encryption on, and making it turns it off.
OFF_MARK = "encryption.off"
# Exists from before encryption is turned on or off until the side that no longer counts has been removed.
UNFINISHED_MARK = "encryption.unfinished"
# The format of the empty database that stands in for an encrypted one, so that older versions refuse the palace.
PLACEHOLDER_FORMAT = 1_000_000


def is_encrypted(folder: Path) -> bool:
    # The files are made after the mark and removed before it, so a second look rules out a switch in between.
    return _has_encrypted_files(folder) and not _exists(folder, OFF_MARK) and _has_encrypted_files(folder)


def is_unfinished(folder: Path) -> bool:
    return _exists(folder, UNFINISHED_MARK)


def database_path(folder: Path) -> Path:
    return folder / (ENCRYPTED_NAME if is_encrypted(folder) else DATABASE_NAME)


def holds_palace(folder: Path) -> bool:
    return _exists(folder, DATABASE_NAME) or is_encrypted(folder)


def _has_encrypted_files(folder: Path) -> bool:
    return _exists(folder, ENCRYPTED_NAME) or _exists(folder, KEY_FILES[0])


def _exists(folder: Path, name: str) -> bool:
    return os.access(f"{folder}/{name}", os.F_OK)  # The quickest test, as every transaction asks.
