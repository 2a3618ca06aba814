"""How a service is found from its palace's path alone: a lock that dies with it, and a file that names its socket."""

import os
import re
import secrets
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from palazzo import __version__
from palazzo.base import disk
from palazzo.base.disk import write_atomically
from palazzo.base.endpoint import Endpoint
from palazzo.store import migrations

if TYPE_CHECKING:
    from filelock import BaseFileLock

MAX_REQUEST_BYTES = 2**24


def own_version() -> tuple[int, ...]:
    return *map(int, re.findall("[0-9]+", __version__)[:3]), len(migrations.scripts())


def service_lock(palace: Path) -> "BaseFileLock":
    from filelock import FileLock  # Slow to import, and most callers never need it.

    return FileLock(palace / "service.lock", mode=0o600, thread_local=False)


def is_locked(palace: Path) -> bool:
    try:
        with service_lock(palace).acquire(blocking=False):
            return False
    except TimeoutError:
        return True
    except OSError:  # Where the lock cannot be made, no service can have started.
        return False


def new_endpoint() -> Endpoint:
    if sys.platform == "win32":
        from palazzo.base.windows_security import own_as_user

        own_as_user()
        address = rf"\\.\pipe\palazzo-{secrets.token_hex(16)}"
    else:
        # A socket's path may have only about 100 bytes, so it lies in a private folder with a short name.
        usual = tempfile.gettempdir()
        folder = tempfile.mkdtemp(prefix="palazzo-", dir=usual if len(os.fsencode(usual)) < 70 else "/tmp")
        address = f"{folder}/socket"
    return Endpoint(os.getpid(), address, secrets.token_hex(16), own_version())


def publish(palace: Path, endpoint: Endpoint) -> None:
    """Write the endpoint file, and remove the socket of a killed service. Only the holder of the lock may call it."""
    if (killed := published(palace)) != endpoint:
        remove_socket(killed)
    content = msgspec.structs.asdict(endpoint) | {"folder": _identity(palace)}
    write_atomically(palace / "service.json", msgspec.json.encode(content))


def remove_socket(killed: Endpoint | None) -> None:
    if killed and sys.platform != "win32":
        with suppress(OSError):
            if Path(killed.address).is_socket():
                Path(killed.address).unlink()
                Path(killed.address).parent.rmdir()


def withdraw(palace: Path) -> None:
    disk.remove_file(palace / "service.json")


def published(palace: Path) -> Endpoint | None:
    try:
        content = msgspec.json.decode(disk.when_unshared((palace / "service.json").read_bytes), type=dict)
        # A copy of a palace in use holds the original's file, and must not be answered by the original's service.
        is_own = content.get("folder") in (None, _identity(palace))
        return msgspec.convert(content, Endpoint) if is_own else None
    except (OSError, msgspec.DecodeError):
        return None


def _identity(palace: Path) -> str:
    folder = palace.stat()
    if sys.platform == "win32":  # Python 3.12 widened both, and a script must find the service of a 3.11 app.
        return f"{folder.st_dev % 2**32}/{folder.st_ino % 2**64}"
    return f"{folder.st_dev}/{folder.st_ino}"
