"""Starting and stopping the process that holds an encrypted palace's key. The palace is unlocked while it runs."""

import time
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from palazzo.base.endpoint import NoReply
from palazzo.base.errors import StorageError
from palazzo.base.messages import Message
from palazzo.base.processes import spawn_detached
from palazzo.store import disk_errors
from palazzo.store.keys.held_keys import AGENT_LOCK, ask_agent, published_agent

if TYPE_CHECKING:
    from filelock import BaseFileLock

START_SECONDS = 60
STOP_SECONDS = 10


def agent_lock(palace: Path) -> "BaseFileLock":
    from filelock import FileLock  # Slow to import.

    return FileLock(palace / AGENT_LOCK, mode=0o600, thread_local=False)


def held_key(palace: Path) -> bytes | None:
    return ask_agent(palace, published_agent(palace))


def start(palace: Path, key: bytes) -> None:
    """Return once an agent hands out this key."""
    if held_key(palace) == key:
        return
    stop(palace)
    process = spawn_detached(palace, "key-agent", secret=key.hex().encode())
    deadline = time.monotonic() + START_SECONDS
    while process.returncode is None and time.monotonic() < deadline and held_key(palace) != key:
        time.sleep(0.01)
    if held_key(palace) != key:
        raise disk_errors.why_unwritable(palace) or StorageError(Message("lock.no_agent", folder=palace / "logs"))


def stop(palace: Path) -> None:
    """Return once the agent has gone. Every process that had its key then drops it."""
    if agent := published_agent(palace):
        with suppress(OSError, EOFError, NoReply):
            agent.call("stop", {"folder": str(palace)}, STOP_SECONDS)
        try:
            agent_lock(palace).acquire(STOP_SECONDS, poll_interval=0.01).lock.release()
        except TimeoutError:
            raise StorageError(Message("lock.agent_stays")) from None
