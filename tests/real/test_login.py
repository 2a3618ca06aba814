"""Locking with the screen and with the login, on a real D-Bus session."""

import threading
import time
from contextlib import contextmanager, suppress

from jeepney import MessageType, new_method_return
from jeepney.bus_messages import message_bus
from jeepney.io.blocking import open_dbus_connection

from palazzo.api import encryption
from palazzo.api.launching import is_locked
from palazzo.base.settings import UserSettings
from tests.encrypted import CODE, PASSWORD
from tests.real.login import session_bus
from tests.waiting import wait_for


@contextmanager
def screen_saver():
    """Yields an event to set while the screen is locked."""
    is_active, stopping = threading.Event(), threading.Event()

    def answer():
        while not stopping.is_set():
            with suppress(TimeoutError):
                if (call := bus.receive(timeout=0.05)).header.message_type == MessageType.method_call:
                    bus.send(new_method_return(call, "b", (is_active.is_set(),)))

    with open_dbus_connection() as bus:
        bus.send_and_get_reply(message_bus.RequestName("org.gnome.ScreenSaver"))
        (thread := threading.Thread(target=answer, daemon=True)).start()
        yield is_active
        stopping.set()
        thread.join()


def test_it_locks_with_the_screen_unless_told_not_to_and_with_the_login(palace, monkeypatch):
    with session_bus(monkeypatch), screen_saver() as is_active:
        encryption.encrypt(palace.folder, PASSWORD, CODE)
        is_active.set()
        wait_for(lambda: is_locked(palace.folder))

        is_active.clear()
        UserSettings().update(encryption.LockSettings, with_screen=False)
        encryption.unlock(palace.folder, PASSWORD)
        is_active.set()
        time.sleep(2.5)
        assert not is_locked(palace.folder)
    wait_for(lambda: is_locked(palace.folder))
