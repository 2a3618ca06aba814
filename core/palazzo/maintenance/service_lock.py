"""Keeping the service stopped while a palace's files are replaced, moved or erased."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from palazzo.base.errors import ServiceUnavailable
from palazzo.base.messages import Message
from palazzo.ipc import endpoint
from palazzo.ipc.client import ServiceClient

# The window or an assistant may start another between the stop and the lock.
ATTEMPTS = 5


@contextmanager
def without_service(palace: Path, seconds: float = 0, remedy: str | None = None) -> Iterator[None]:
    """Stop the service and hold its lock. It tries `ATTEMPTS` times, and for at least `seconds`."""
    lock, deadline = endpoint.service_lock(palace), time.monotonic() + seconds
    for attempt in count(1):
        ServiceClient(palace).stop()
        with suppress(TimeoutError):
            lock.acquire(0.2, poll_interval=0.01)
            break
        if attempt >= ATTEMPTS and time.monotonic() >= deadline:
            raise ServiceUnavailable(Message("moving.service_running"), remedy)
    try:
        yield
    finally:
        lock.release()
