"""Origin keys: what a room or drawer is, wherever the user has since put it.

A drawer's origin is its conversation's, then its message's, then its part's. So the drawers of one conversation lie
together in the index, and two versions of one message share a prefix. Origins are hashes and hold no text, which lets
them serve as tombstones.
"""

import json
import secrets
from hashlib import blake2b

from palazzo.base.text import exact_bytes

ROOM_LENGTH = 24
MESSAGE_LENGTH = ROOM_LENGTH + 16
DRAWER_LENGTH = MESSAGE_LENGTH + 12
# What stands in Palazzo's own output where erased words were. Such a drawer keeps the origin that it had.
CLEARED = "(erased from Palazzo)"
# A message may hold the same part many times, and each has its own origin. This bounds the search for it.
_CHARACTERS_HASHED = 10**7


def room_origin(source: str, key: str) -> str:
    return _digest(f"{source}\0{key}", ROOM_LENGTH)


def message_origin(room: str, key: str) -> str:
    return room + _digest(key, MESSAGE_LENGTH - ROOM_LENGTH)


def drawer_origin(message: str, kind: str, text: str, occurrence: int) -> str:
    return message + _digest(f"{kind}\0{occurrence}\0{text}", DRAWER_LENGTH - MESSAGE_LENGTH)


def private_wing_origin(name: str) -> str:
    """The tombstone of a private wing that an erasure emptied."""
    return _digest(f"private wing\0{name.casefold()}", MESSAGE_LENGTH)


def is_checksum(origin: str, message_id: str | None) -> bool:
    """Whether this drawer's origin was made from its text. One that was made in the palace is random."""
    return origin[:MESSAGE_LENGTH] == message_origin(origin[:ROOM_LENGTH], f"{message_id}\0{1}")


def matches_text(origin: str, kind: str, text: str) -> bool:
    if CLEARED in text:
        return True
    occurrences = range(1, 10 + _CHARACTERS_HASHED // (len(text) + 1000))
    return any(origin == drawer_origin(origin[:MESSAGE_LENGTH], kind, text, occurrence) for occurrence in occurrences)


def content_key(*content: object) -> str:
    """A key for what has no id of its own."""
    return _digest(json.dumps(content), 32)


def fresh_origin(length: int = DRAWER_LENGTH) -> str:
    """A random origin, for a room or drawer that is made in the palace."""
    return secrets.token_hex(length // 2)


def span(prefix: str) -> tuple[str, str]:
    """Bounds for `origin BETWEEN ? AND ?` that hold every origin with this prefix."""
    return prefix, prefix + "g"


def _digest(text: str, length: int) -> str:
    return blake2b(exact_bytes(text), digest_size=length // 2).hexdigest()
