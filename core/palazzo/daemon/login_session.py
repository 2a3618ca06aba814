"""Asking the system whether the screen is locked, and whether the user has logged out. Where it will not say, no."""

import ctypes
import os
import sys
from contextlib import suppress
from typing import Any

ANSWER_SECONDS = 2

if sys.platform == "win32":
    _SESSION_INFO_EX, _CURRENT_SESSION, _STATE_LOCKED = 25, -1, 0

    class LoginSession:
        def is_screen_locked(self) -> bool:
            terminal_services = ctypes.WinDLL("wtsapi32")
            info, size = ctypes.POINTER(ctypes.c_int32)(), ctypes.c_uint32()
            if not terminal_services.WTSQuerySessionInformationW(
                None, _CURRENT_SESSION, _SESSION_INFO_EX, ctypes.byref(info), ctypes.byref(size)
            ):
                return False
            flags = info[4]  # In WTSINFOEXW, after the level, padding, the session's id and its state.
            terminal_services.WTSFreeMemory(info)
            return bool(flags == _STATE_LOCKED)

        def has_ended(self) -> bool:
            return False  # Windows ends every process of the login.

elif sys.platform == "darwin":
    _UTF8 = 0x08000100

    class LoginSession:
        def __init__(self) -> None:
            self._system = system = ctypes.CDLL("/System/Library/Frameworks/CoreGraphics.framework/CoreGraphics")
            for function in (system.CGSessionCopyCurrentDictionary, system.CFStringCreateWithCString):
                function.restype = ctypes.c_void_p
            self._name = ctypes.c_void_p(system.CFStringCreateWithCString(None, b"CGSSessionScreenIsLocked", _UTF8))
            self._had_session = self._state() is not None

        def is_screen_locked(self) -> bool:
            return bool(self._state())

        def has_ended(self) -> bool:
            return self._had_session and self._state() is None

        def _state(self) -> bool | None:
            """Whether the screen is locked, or None outside a login."""
            if not (session := ctypes.c_void_p(self._system.CGSessionCopyCurrentDictionary())):
                return None
            has_entry = self._system.CFDictionaryContainsKey(session, self._name) & 0xFF
            self._system.CFRelease(session)
            return bool(has_entry)

else:
    _SCREEN_SAVERS = (
        "org.freedesktop.ScreenSaver",
        "org.gnome.ScreenSaver",
        "org.cinnamon.ScreenSaver",
        "org.mate.ScreenSaver",
        "org.xfce.ScreenSaver",
    )

    class LoginSession:
        """Asks the desktop's screen saver, on the login's own D-Bus."""

        def __init__(self) -> None:
            from jeepney.io.blocking import open_dbus_connection

            runtime = os.environ.get("XDG_RUNTIME_DIR", "")
            self._runtime_folder = runtime if os.access(runtime, os.F_OK) else None
            self._bus: Any = None
            with suppress(OSError, LookupError, ValueError, RuntimeError):
                self._bus = open_dbus_connection()

        def is_screen_locked(self) -> bool:
            with suppress(OSError):
                names = self._call("org.freedesktop.DBus", "ListNames") if self._bus else ()
                return any(self._call(name, "GetActive") is True for name in _SCREEN_SAVERS if name in names)
            return False

        def has_ended(self) -> bool:
            try:
                if self._bus:
                    self._call("org.freedesktop.DBus", "GetId")
            except OSError as error:
                return not isinstance(error, TimeoutError)
            return self._runtime_folder is not None and not os.access(self._runtime_folder, os.F_OK)

        def _call(self, name: str, method: str) -> Any:
            """The reply's first value, which for an error is its text."""
            from jeepney import DBusAddress, new_method_call

            request = new_method_call(DBusAddress("/" + name.replace(".", "/"), name, name), method)
            return next(iter(self._bus.send_and_get_reply(request, timeout=ANSWER_SECONDS).body), None)
