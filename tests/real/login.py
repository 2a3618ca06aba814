"""A login of the test's own: a D-Bus session, on which a keyring and a screen saver can run."""

import os
import subprocess
import tempfile
from contextlib import contextmanager


@contextmanager
def session_bus(monkeypatch):
    """Yields the bus's process. Programs that are started from now on find it."""
    for name in [name for name in os.environ if name.startswith(("PYTHON_KEY", "GNOME_"))]:
        monkeypatch.delenv(name)
    # A socket's path must be short.
    with tempfile.TemporaryDirectory(dir="/tmp", ignore_cleanup_errors=True) as runtime:
        monkeypatch.setenv("XDG_RUNTIME_DIR", runtime)
        command = ["dbus-daemon", "--session", "--print-address", f"--address=unix:path={runtime}/bus"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as bus:
            monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", bus.stdout.readline().strip())
            try:
                yield bus
            finally:
                bus.terminate()


@contextmanager
def login_with_keyring(monkeypatch):
    with session_bus(monkeypatch):
        command = ["gnome-keyring-daemon", "--unlock", "--components=secrets"]
        subprocess.run(command, input=b"password", stdout=subprocess.DEVNULL, check=True, timeout=60)
        yield
