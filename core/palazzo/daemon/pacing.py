"""Keeping background work out of the way of searches and of the rest of the computer."""

import ctypes
import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

_WINDOWS_LOWEST_PRIORITY = -2
_MACOS_UTILITY_CLASS = 0x11


class Interrupted(Exception):
    """Background work was told to pause or stop."""


class Pacer:
    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._searches = 0
        self.halted = False

    @contextmanager
    def searching(self) -> Iterator[None]:
        with self._changed:
            self._searches += 1
        try:
            yield
        finally:
            with self._changed:
                self._searches -= 1
                self._changed.notify_all()

    def make_way(self) -> None:
        """Wait for running searches, but only a second, so that background work is never starved. Raises if halted."""
        with self._changed:
            self._changed.wait_for(lambda: not self._searches, timeout=1)
        if self.halted:
            raise Interrupted


def lower_thread_priority() -> None:
    if sys.platform == "win32":
        kernel = ctypes.windll.kernel32
        kernel.GetCurrentThread.restype = ctypes.c_void_p
        kernel.SetThreadPriority(ctypes.c_void_p(kernel.GetCurrentThread()), _WINDOWS_LOWEST_PRIORITY)
    elif sys.platform == "darwin":
        ctypes.CDLL(None).pthread_set_qos_class_self_np(_MACOS_UTILITY_CLASS, 0)
    else:
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), 19)


def usable_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    else:  # noqa: RET505 - mypy needs the branch to skip the other systems' code
        return os.cpu_count() or 1
