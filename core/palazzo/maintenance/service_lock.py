"""Keeping the service away while a palace's files are replaced or moved."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import Timeout

from palazzo.base.errors import ServiceUnavailable
from palazzo.ipc import endpoint
from palazzo.ipc.client import ServiceClient

# The window or an assistant may start another between the stop and the lock.
ATTEMPTS = 5


@contextmanager
def without_service(palace: Path) -> Iterator[None]:
    lock = endpoint.service_lock(palace)
    for _ in range(ATTEMPTS):
        ServiceClient(palace).stop()
        with suppress(Timeout):
            lock.acquire(0.2, poll_interval=0.01)
            break
    else:
        raise ServiceUnavailable("Palazzo's background service would not stop.", "Nothing was changed. Try again.")
    try:
        yield
    finally:
        lock.release()
