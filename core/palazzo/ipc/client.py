"""Calling a palace's service, and starting it when it is needed."""

import os
import subprocess
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from palazzo.base import folders
from palazzo.base.endpoint import Endpoint, NoReply
from palazzo.base.errors import PalaceError, ServiceUnavailable
from palazzo.base.messages import Message
from palazzo.base.processes import spawn_detached
from palazzo.ipc import endpoint, key_agent
from palazzo.store import disk_errors
from palazzo.store.keys.held_keys import locked
from palazzo.store.layout import is_encrypted

START_SECONDS = 60
STOP_SECONDS = 30
CALL_SECONDS = 300

# Limits the thread pools and memory arenas of the service's libraries.
_ENVIRONMENT = {"TOKENIZERS_PARALLELISM": "false", "OPENBLAS_NUM_THREADS": "1", "MALLOC_ARENA_MAX": "2"}


class _Stopped(ServiceUnavailable):
    """The service stopped before or during a call."""


class ServiceClient:
    def __init__(self, palace: Path) -> None:
        self._named = palace
        self._starting = threading.Lock()
        self._spawned: subprocess.Popen[bytes] | None = None

    @property
    def _palace(self) -> Path:
        return folders.forwarded(self._named)

    def call(self, name: str, **arguments: object) -> Any:
        """Call the service. It is started if none runs, or if it dies during the call."""
        with suppress(_Stopped):
            known = endpoint.published(self._palace)
            if known and known.version >= endpoint.own_version():
                return _send(known, name, arguments)
        return _send(self.start(), name, arguments)

    def call_if_running(self, name: str, **arguments: object) -> Any:
        """Call the service, or return None if none of this version runs."""
        known = endpoint.published(self._palace)
        with suppress(_Stopped):
            return _send(known, name, arguments) if known and known.version >= endpoint.own_version() else None
        return None

    def running(self) -> Endpoint | None:
        known = endpoint.published(self._palace)
        with suppress(_Stopped):
            return known if known and _send(known, "hello", {}) else None
        return None

    def start(self, *options: str) -> Endpoint:
        """The running service, or a new one with these options of `service run`."""
        with self._starting:
            deadline, process, failures = time.monotonic() + START_SECONDS, None, 0
            while time.monotonic() < deadline and failures < 2:
                if known := self.running():
                    if known.version >= endpoint.own_version():
                        _kill_if_redundant(process, known)
                        return known
                    self.stop()  # It is left over from before an upgrade.
                if process is None or process.returncode is not None:
                    self._require_usable_folder()
                    failures += bool(process and process.returncode)
                    process = self._spawn(*options)
                time.sleep(0.01)
        raise ServiceUnavailable(Message("service.did_not_start", folder=self._palace / "logs"))

    def start_soon(self) -> None:
        """Have the service look for new work, without waiting for it."""
        is_starting = self._spawned and self._spawned.returncode is None
        if self.call_if_running("wake") is None and not is_starting:  # A burst of writes must not start one each.
            with suppress(ServiceUnavailable):
                self._require_usable_folder()
                self._spawned = self._spawn()

    def stop(self) -> None:
        """Stop the service, and wait until it has gone."""
        import psutil

        deadline = time.monotonic() + STOP_SECONDS
        while not (known := self.running()):
            if not endpoint.is_locked(self._palace):
                return
            if time.monotonic() > deadline:
                raise ServiceUnavailable(Message("service.no_reply"), Message("service.restart_computer"))
            time.sleep(0.02)  # It is starting or leaving.
        with suppress(_Stopped):
            _send(known, "stop", {})
        with suppress(psutil.NoSuchProcess):
            process = psutil.Process(known.pid)
            while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
                if time.monotonic() > deadline:
                    process.kill()  # Safe: all that it holds can be rebuilt.
                time.sleep(0.02)

    def _require_usable_folder(self) -> None:
        folder = self._palace
        problem: PalaceError | None = (
            disk_errors.damaged(folder) if disk_errors.is_marked_damaged(folder) else disk_errors.why_unwritable(folder)
        )
        if not problem and is_encrypted(folder) and not key_agent.held_key(folder):
            problem = locked(folder)
        if problem:
            raise ServiceUnavailable(problem.cause, problem.remedy)

    def _spawn(self, *options: str) -> subprocess.Popen[bytes] | None:
        if endpoint.is_locked(self._palace):
            return None
        environment = os.environ | _ENVIRONMENT
        if models := environment.get("PALAZZO_MODELS"):
            environment["PALAZZO_MODELS"] = str(Path(models).expanduser().absolute())
        return spawn_detached(self._palace, "service", "run", *options, environment=environment)


def _kill_if_redundant(process: subprocess.Popen[bytes] | None, winner: Endpoint) -> None:
    """Kill the service that we spawned if another started first, or it would take over when that one stops."""
    if process and process.pid != winner.pid:
        import psutil

        # On Windows, a virtual environment's Python is a launcher whose child is the service.
        with suppress(psutil.Error):
            if psutil.Process(winner.pid).ppid() != process.pid:
                process.kill()


def _send(service: Endpoint, name: str, arguments: dict[str, object]) -> Any:
    try:
        return service.call(name, arguments, CALL_SECONDS)
    except NoReply:
        raise ServiceUnavailable(Message("service.no_reply")) from None
    except (OSError, EOFError) as error:
        raise _Stopped(Message("service.stopped")) from error
