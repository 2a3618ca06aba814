"""This process's copies of palaces' keys. Each comes from the palace's key agent, and is dropped when that ends."""

import os
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol
from weakref import WeakSet

import msgspec

from palazzo.base import disk
from palazzo.base.endpoint import Endpoint, NoReply
from palazzo.base.errors import LockedPalace
from palazzo.base.messages import Message

AGENT_FILE = "unlocked.json"
AGENT_LOCK = "unlocked.lock"
USE_MARK = "unlocked.used"  # Its time is that of the palace's last use.
USE_SECONDS = 5
ANSWER_SECONDS = 60


class Holder(Protocol):
    """Something that keeps connections or text, and must let them go with the key."""

    folder: Path

    def drop_key(self) -> None: ...


@dataclass(slots=True)
class _Held:
    key: bytes
    published_at: int
    used_at: float = -USE_SECONDS


def locked(folder: Path) -> LockedPalace:
    return LockedPalace(Message("lock.locked", folder=folder))


def published_agent(folder: Path) -> Endpoint | None:
    with suppress(OSError, msgspec.DecodeError):
        return msgspec.json.decode(disk.when_unshared((folder / AGENT_FILE).read_bytes), type=Endpoint)
    return None


def ask_agent(folder: Path, agent: Endpoint | None) -> bytes | None:
    """The key, if the agent runs. A copy of a palace's folder names the original's agent, which refuses it."""
    with suppress(OSError, EOFError, NoReply):
        if agent and (key := agent.call("key", {"folder": str(folder)}, ANSWER_SECONDS)):
            return bytes.fromhex(key)
    return None


def note_use(folder: Path) -> None:
    """Put the idle lock off."""
    with suppress(OSError):
        os.utime(folder / USE_MARK)


class HeldKeys:
    def __init__(self) -> None:
        self.counts_as_use = True  # False in a process that reads the palace unasked.
        self._held: dict[Path, _Held] = {}
        self._lent: dict[Path, bytes] = {}
        self._holders: WeakSet[Holder] = WeakSet()
        self._lock = threading.RLock()

    def key_of(self, folder: Path) -> bytes:
        """The key of an encrypted palace. Raises `LockedPalace` unless it is unlocked."""
        if key := self._lent.get(folder):
            return key
        try:
            published_at = os.stat(f"{folder}/{AGENT_FILE}").st_mtime_ns  # noqa: PTH116 - every transaction pays for this
        except OSError:
            raise locked(folder) from None
        held = self._held.get(folder)
        if held is None or held.published_at != published_at:
            held = self._fetch(folder, published_at)
        if self.counts_as_use and time.monotonic() - held.used_at > USE_SECONDS:
            held.used_at = time.monotonic()
            note_use(folder)
        return held.key

    def register(self, holder: Holder) -> None:
        with self._lock:
            self._holders.add(holder)

    @contextmanager
    def lending(self, folder: Path, key: bytes | None) -> Iterator[None]:
        """Give this process a key for a folder that has no agent, such as a draft."""
        if key:
            self._lent[folder] = key
        try:
            yield
        finally:
            self._lent.pop(folder, None)

    def _fetch(self, folder: Path, published_at: int) -> _Held:
        with self._lock:
            if (held := self._held.get(folder)) and held.published_at == published_at:
                return held
            if not (key := ask_agent(folder, agent := published_agent(folder))):
                raise locked(folder)
            held = self._held[folder] = _Held(key, published_at)
        threading.Thread(target=self._drop_with, args=(agent, folder, held), name="key", daemon=True).start()
        return held

    def _drop_with(self, agent: Endpoint, folder: Path, held: _Held) -> None:
        with suppress(OSError, EOFError):
            while True:
                with suppress(NoReply):  # As when the computer slept.
                    if not agent.call("wait", {}, ANSWER_SECONDS):
                        break
        with self._lock:
            if self._held.get(folder) is not held:
                return
            del self._held[folder]
            holders = [holder for holder in self._holders if holder.folder == folder]
        for holder in holders:
            holder.drop_key()


HELD_KEYS = HeldKeys()
