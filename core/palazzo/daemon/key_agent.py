"""The key agent: a small process that holds an encrypted palace's key, and hands it to the user's other processes.

It is not part of the service, because erasing, restoring and resting all end that.
"""

import logging
import threading
import time
from contextlib import suppress
from pathlib import Path

import msgspec
from filelock import Timeout

from palazzo.base import disk
from palazzo.base.disk import write_atomically
from palazzo.base.errors import PalaceError
from palazzo.base.settings import UserSettings
from palazzo.daemon.login_session import LoginSession
from palazzo.ipc import endpoint
from palazzo.ipc.key_agent import agent_lock
from palazzo.ipc.listener import CallListener, Calls
from palazzo.maintenance.backup import plan
from palazzo.maintenance.encrypted_files import finish_switch
from palazzo.maintenance.encryption.settings import LockSettings
from palazzo.store import import_lock, layout
from palazzo.store.keys import key_file
from palazzo.store.keys.held_keys import AGENT_FILE, USE_MARK, published_agent

log = logging.getLogger(__name__)

LOOK_SECONDS = 1.0
LOCK_SECONDS = 2.0
# A waiting client calls again after this, so that the thread of one that has left ends too.
WAIT_SECONDS = 20.0


class KeyAgent:
    def __init__(self, palace: Path, key: bytes) -> None:
        self._palace, self._key = palace, key
        self._keys = key_file.read(palace)
        self._login = LoginSession()
        self._was_screen_locked = True  # Only a change counts, or nobody could unlock from another computer.
        self._is_due = False
        self._stopping = threading.Event()

    def run(self) -> None:
        """Serve until the palace is locked. Returns at once if it already has an agent."""
        with suppress(Timeout), agent_lock(self._palace).acquire(LOCK_SECONDS, poll_interval=0.01):
            own = endpoint.new_endpoint()
            calls: Calls = {"key": self._hand_out, "wait": self._wait, "stop": self._stop_for}
            listener = CallListener(own, calls, lambda: None)
            try:
                self._was_screen_locked = self._login.is_screen_locked()
                (self._palace / USE_MARK).touch(0o600)
                self._remove_killed_socket()
                write_atomically(self._palace / AGENT_FILE, msgspec.json.encode(own))
                while not self._stopping.wait(LOOK_SECONDS) and published_agent(self._palace) == own:
                    if reason := self._why_lock():
                        log.info("Locked: %s", reason)
                        break
                    self._mend_files()
            finally:
                self.stop()
                disk.remove_file(self._palace / AGENT_FILE)
                listener.close()

    def stop(self) -> None:
        self._stopping.set()

    def _remove_killed_socket(self) -> None:
        import psutil

        # In a copy of a palace's folder, the file names the original's agent.
        if (earlier := published_agent(self._palace)) and not psutil.pid_exists(earlier.pid):
            endpoint.remove_socket(earlier)

    def _hand_out(self, folder: str) -> str | None:
        return self._key.hex() if self._serves(folder) and not self._stopping.is_set() else None

    def _wait(self) -> bool:
        """Whether the palace is still unlocked. It answers as soon as it is not."""
        return not self._stopping.wait(WAIT_SECONDS)

    def _stop_for(self, folder: str) -> None:
        if self._serves(folder):
            self.stop()

    def _serves(self, folder: str) -> bool:
        with suppress(OSError):
            return self._palace.samefile(folder)
        return False

    def _why_lock(self) -> str | None:
        if not (layout.is_unfinished(self._palace) or layout.is_encrypted(self._palace)):
            return "it is no longer encrypted"
        if self._login.has_ended():
            return "the login ended"
        settings = LockSettings()
        with suppress(PalaceError):
            settings = UserSettings().read(LockSettings)
        is_screen_locked = settings.with_screen and self._login.is_screen_locked()
        self._is_due = is_screen_locked and (self._is_due or not self._was_screen_locked)
        self._was_screen_locked = is_screen_locked
        is_idle = 0 < settings.idle_minutes * 60 < self._idle_seconds()
        if (self._is_due or is_idle) and not self._is_busy():
            return "it was idle" if is_idle else "the screen was locked"
        return None

    def _idle_seconds(self) -> float:
        """By the wall clock, which goes on while the computer sleeps."""
        try:
            return time.time() - (self._palace / USE_MARK).stat().st_mtime
        except OSError:
            return float("inf")

    def _is_busy(self) -> bool:
        """Whether an import, backup or move is under way. Someone may have left it to run."""
        with suppress(plan.Busy), plan.locked(self._palace, 0):
            return import_lock.is_held(self._palace)
        return True

    def _mend_files(self) -> None:
        """Finish a killed switch, and write the key files again if both are lost while the palace is unlocked."""
        finish_switch(self._palace)
        if keys := key_file.read(self._palace):
            self._keys = keys
        elif self._keys and layout.is_encrypted(self._palace) and not layout.is_unfinished(self._palace):
            with suppress(OSError):
                key_file.save(self._palace, self._keys)
