"""Stopping a call from another thread, even while the model is still silent."""

import socket
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any


class Stop:
    """Setting it hangs up on the server, which then stops working on the reply."""

    def __init__(self) -> None:
        self.is_set = False
        self._lock = threading.Lock()
        self._sockets: list[socket.socket] = []

    def set(self) -> None:
        self.is_set = True
        self._hang_up()

    @contextmanager
    def watching(self) -> Iterator[Callable[[str, dict[str, Any]], None]]:
        """A callback for httpx's `trace` extension, by which it learns of a request's connection."""

        def trace(event: str, details: dict[str, Any]) -> None:
            if event.endswith(".connect_tcp.complete"):
                with self._lock:  # A copy, because TLS takes the original over.
                    self._sockets.append(details["return_value"].get_extra_info("socket").dup())
                if self.is_set:
                    self._hang_up()

        try:
            yield trace
        finally:
            with self._lock:
                while self._sockets:
                    self._sockets.pop().close()

    def _hang_up(self) -> None:
        with self._lock:
            for connection in self._sockets:
                with suppress(OSError):
                    connection.shutdown(socket.SHUT_RDWR)
