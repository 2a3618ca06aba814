"""Making, replacing and removing files so that it works alike on every system.

`tempfile` is not used in a folder of the user's: on Windows, it tries billions of names where it may not write.
"""

import os
import shutil
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, BinaryIO, TypeVar

T = TypeVar("T")

# How long a virus scanner, or a library that is closing, may keep a file open on Windows.
SHARING_SECONDS = 3.0


def make_private(path: Path) -> None:
    if sys.platform == "win32":
        from palazzo.base import windows_security

        windows_security.make_private(path)
    else:
        path.chmod(0o700 if path.is_dir() else 0o600)


def make_private_folder(folder: Path) -> Path:
    """Make the folder for the user alone. One that exists is left as it is."""
    is_new = sys.platform == "win32" and not folder.is_dir()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    if is_new:
        make_private(folder)
    return folder


def new_folder(parent: Path, prefix: str = "") -> Path:
    (folder := _unused_name(parent, prefix)).mkdir(mode=0o700)
    if sys.platform == "win32":
        make_private(folder)
    return folder


def nameless_file(folder: Path) -> IO[bytes]:
    """A file that the system deletes when it is closed, or when this process ends."""
    if sys.platform == "win32":
        return open(_unused_name(folder, "."), "x+b", opener=lambda path, flags: os.open(path, flags | os.O_TEMPORARY))
    else:  # noqa: RET505 - mypy needs the branch to skip the other systems' code
        import tempfile

        return tempfile.TemporaryFile(dir=folder)


def may_write_in(folder: Path) -> bool:
    if sys.platform == "win32":  # There `os.access` ignores permissions.
        try:
            nameless_file(folder).close()
        except OSError as error:
            return folder.is_dir() and not isinstance(error, PermissionError)
    return os.access(folder, os.W_OK)


def write_atomically(path: Path, content: bytes) -> None:
    with replacing(path) as file:
        file.write(content)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Replace a file whole or not at all. The new file is readable by the user alone."""
    draft = _unused_name(path.parent, f".{path.name[:40]}.")
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            if sys.platform == "win32":
                make_private(draft)
            yield file
            sync_file(file)
        replace_file(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink()


def replace_file(source: Path, target: Path) -> None:
    when_unshared(lambda: source.replace(target))


def remove_file(path: Path) -> None:
    when_unshared(lambda: path.unlink(missing_ok=True))


def remove_folder(folder: Path) -> None:
    """Remove it with all that it holds, if it exists."""
    when_unshared(lambda: shutil.rmtree(folder) if folder.exists() else None)


def when_unshared(act: Callable[[], T]) -> T:
    """Act on a file, waiting a moment on Windows while another program has it open."""
    deadline = time.monotonic() + SHARING_SECONDS
    while sys.platform == "win32" and time.monotonic() < deadline:
        with suppress(PermissionError):
            return act()
        time.sleep(0.02)
    return act()


def sync_file(file: IO[bytes]) -> None:
    """Return once what was written would survive a power cut."""
    file.flush()
    _sync(file.fileno())


def sync_folder(folder: Path) -> None:
    """Sync a folder, so that a power cut cannot undo a rename in it. Windows cannot open a folder."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # There `fsync` leaves the data in the drive's own cache.
        import fcntl

        with suppress(OSError):  # Network drives do not offer it.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def _unused_name(parent: Path, prefix: str) -> Path:
    return parent / f"{prefix}{os.urandom(6).hex()}"
