"""The service's socket: one JSON request and one JSON reply a connection. It never unpickles."""

import json
import logging
import secrets
import shutil
import sys
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from multiprocessing.connection import Listener
from pathlib import Path
from typing import Any

from palazzo.base.endpoint import Endpoint
from palazzo.base.errors import PalaceError, ServiceUnavailable
from palazzo.base.logs import log_failure
from palazzo.base.messages import Message, pack
from palazzo.base.text import exact_bytes, to_json
from palazzo.ipc.endpoint import MAX_REQUEST_BYTES

log = logging.getLogger(__name__)

Calls = Mapping[str, Callable[..., object]]


class CallListener:
    def __init__(self, endpoint: Endpoint, calls: Calls, on_call: Callable[[], None]) -> None:
        self._endpoint, self._calls, self._on_call = endpoint, calls, on_call
        self._listener = Listener(endpoint.address, backlog=64)
        threading.Thread(target=self._accept, name="listener", daemon=True).start()

    def close(self) -> None:
        with suppress(OSError):
            self._listener.close()
        if sys.platform != "win32":
            shutil.rmtree(Path(self._endpoint.address).parent, ignore_errors=True)

    def _accept(self) -> None:
        with suppress(OSError):  # Raised when the listener closes.
            while True:
                threading.Thread(target=self._serve, args=[self._listener.accept()], daemon=True).start()

    def _serve(self, connection: Any) -> None:
        # A caller that vanishes or talks nonsense gets no reply.
        with connection, suppress(OSError, EOFError, ValueError, RecursionError):
            match json.loads(connection.recv_bytes(MAX_REQUEST_BYTES)):
                case {"token": str(token), "call": str(name), "arguments": dict(arguments), **options}:
                    if secrets.compare_digest(exact_bytes(token), self._endpoint.token.encode()):
                        self._on_call()
                        reply = self._reply(name, arguments)
                        # A client of version 0.1 may outlive an upgrade, and reads messages only as plain text.
                        connection.send_bytes(to_json(pack(reply) if options.get("packed") else reply))

    def _reply(self, name: str, arguments: dict[str, Any]) -> dict[str, object]:
        try:
            return {"result": self._calls[name](**arguments)}
        except PalaceError as error:
            failure = error
        except Exception as error:  # noqa: BLE001 - the boundary: one bad call must not end the service
            log_failure(log, f"The call {name!r} failed", error)
            failure = ServiceUnavailable(Message("service.unexpected_error", error=type(error).__name__))
        return {"error": {"type": type(failure).__name__, "cause": failure.cause, "remedy": failure.remedy}}
