"""One window a palace. A later launch hands its request to the first, without loading Qt."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Literal

import msgspec
from filelock import BaseFileLock, FileLock, Timeout

from palazzo.base import disk
from palazzo.base.disk import write_atomically
from palazzo.base.endpoint import Endpoint, NoReply
from palazzo.base.errors import InvalidRequest, PalaceError
from palazzo.base.messages import Message
from palazzo.ipc.endpoint import new_endpoint
from palazzo.ipc.listener import CallListener

ENDPOINT_FILE = "window.json"
MOST_PATHS = 10_000
ANSWER_SECONDS = 10
# The first may still be starting, or be bringing an import to a safe stop as it quits.
TURN_SECONDS = 30

Show = Literal["window", "quick", "hidden", "quit"]


class Launch(msgspec.Struct, frozen=True):
    """What a launch asks for. The paths are absolute, because the first window has another working folder."""

    show: Show = "window"
    paths: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if len(self.paths) > MOST_PATHS:
            raise InvalidRequest(Message("service.too_many_files", limit=MOST_PATHS))
        if not all(map(os.path.isabs, self.paths)):
            raise InvalidRequest(Message("service.relative_path"))


def hand_over(palace: Path, launch: Launch) -> bool:
    """Pass a launch to the palace's open window. Returns False if none is listening."""
    try:
        first = msgspec.json.decode((palace / ENDPOINT_FILE).read_bytes(), type=Endpoint)
        # Without the lock, the file was left by a crash or came with a copy of another palace.
        with suppress(Timeout), _lock(palace).acquire(blocking=False):
            return False
        if sys.platform == "win32":
            import ctypes

            ctypes.windll.user32.AllowSetForegroundWindow(first.pid)  # Only the program just started may pass this on.
        first.call("launch", {"show": launch.show, "paths": launch.paths}, ANSWER_SECONDS)
    except NoReply:
        raise PalaceError(Message("service.no_reply_from_window")) from None
    except (OSError, EOFError, msgspec.DecodeError):
        return False
    return True


def claim(palace: Path, launch: Launch) -> BaseFileLock | None:
    """Take the lock that makes this the palace's one window, or return None once another has taken the launch."""
    lock, deadline = _lock(palace), time.monotonic() + TURN_SECONDS
    while time.monotonic() < deadline:
        with suppress(Timeout):
            lock.acquire(timeout=0.05, poll_interval=0.01)
            return lock
        if hand_over(palace, launch):
            return None
    raise PalaceError(Message("service.no_reply_from_window"))


def close_window(palace: Path) -> None:
    """Ask the palace's window to quit, if it has one, and wait until it has gone."""
    if hand_over(palace, Launch("quit")):
        try:
            _lock(palace).acquire(timeout=TURN_SECONDS).lock.release()
        except Timeout:
            raise PalaceError(Message("service.no_reply_from_window")) from None


@contextmanager
def listening(palace: Path, receive: Callable[[Launch], object]) -> Iterator[None]:
    """Pass later launches to `receive`, on another thread. Only the holder of the lock may call it."""

    def take(show: Show, paths: list[str]) -> bool:
        # msgspec refuses the lone surrogates by which Python spells a file name that is not UTF-8.
        receive(Launch(msgspec.convert(show, Show), tuple(paths)))
        return True

    own = new_endpoint()
    listener = CallListener(own, {"launch": take}, lambda: None)
    try:
        write_atomically(palace / ENDPOINT_FILE, msgspec.json.encode(own))
        yield
    finally:
        disk.remove_file(palace / ENDPOINT_FILE)
        listener.close()


def _lock(palace: Path) -> BaseFileLock:
    return FileLock(palace / "window.lock", mode=0o600, thread_local=False)
