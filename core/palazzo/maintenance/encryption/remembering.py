"""Keeping a palace's key in this computer's keyring. The password still opens it, so the keyring may be lost."""

from contextlib import suppress
from pathlib import Path

from palazzo.base.errors import PalaceError
from palazzo.base.messages import Message
from palazzo.base.settings import UserSettings
from palazzo.maintenance.encryption.settings import LockSettings
from palazzo.store.keys import key_file
from palazzo.store.keys.held_keys import HELD_KEYS

_SERVICE = "Palazzo palace key"


def is_remembered(palace: Path) -> bool:
    """Whether the user chose it. The keyring is not asked, as that may make it ask for its own password."""
    keys = key_file.read(palace)
    return keys is not None and keys.key_id in UserSettings().read(LockSettings).remembered


def remember(palace: Path) -> None:
    import keyring

    key = HELD_KEYS.key_of(palace)
    name = key_file.key_id(key)
    with suppress(Exception):  # Backends raise their own errors besides keyring's. A failure shows below.
        keyring.set_password(_SERVICE, name, key.hex())
    if _saved_key(name) != key:
        raise PalaceError(Message("lock.no_keyring"))
    _list(name, is_listed=True)


def recall(palace: Path) -> bytes:
    keys = key_file.read(palace)
    if not (keys and is_remembered(palace) and (key := _saved_key(keys.key_id))):
        raise PalaceError(Message("lock.not_in_keyring"))
    return key


def forget(palace: Path) -> None:
    name = key_file.required(palace).key_id
    _delete(name)
    if _saved_key(name):
        raise PalaceError(Message("service.key_not_removed"))
    _list(name, is_listed=False)


def forget_quietly(name: str) -> None:
    with suppress(PalaceError, OSError):
        if name in UserSettings().read(LockSettings).remembered:
            _delete(name)
            _list(name, is_listed=False)


def _saved_key(name: str) -> bytes | None:
    import keyring

    with suppress(Exception):
        key = bytes.fromhex(keyring.get_password(_SERVICE, name) or "")
        return key if key_file.key_id(key) == name else None
    return None


def _delete(name: str) -> None:
    import keyring

    with suppress(Exception):
        keyring.delete_password(_SERVICE, name)


def _list(name: str, *, is_listed: bool) -> None:
    others = [other for other in UserSettings().read(LockSettings).remembered if other != name]
    UserSettings().update(LockSettings, remembered=[*others, name] if is_listed else others)
