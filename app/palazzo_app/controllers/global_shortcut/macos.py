"""The shortcut on macOS: a Carbon hot key, which needs no permission to watch the keyboard."""

import ctypes
from collections.abc import Callable
from ctypes import byref, c_int32, c_uint32, c_ulong, c_void_p

from palazzo_app.controllers.global_shortcut.keys import Keys, Registration, Taken

_CARBON = "/System/Library/Frameworks/Carbon.framework/Carbon"
_HOT_KEY_PRESSED = 5
_Handler = ctypes.CFUNCTYPE(c_int32, c_void_p, c_void_p, c_void_p)
# A code stands for a place on the keyboard, named here as in the US layout.
_CODES = {key: code for code, key in enumerate("ASDFHGZXCV_BQWERYT123465_97_80_OU_IP_LJ_K____NM")} | {"Space": 49}
_CODES |= {f"F{n}": code for n, code in enumerate((122, 120, 99, 118, 96, 97, 98, 100, 101, 109, 103, 111), start=1)}


class _Pair(ctypes.Structure):
    """Both EventTypeSpec and EventHotKeyID."""

    _fields_ = (("group", c_uint32), ("number", c_uint32))


class MacOs(Registration):
    def __init__(self, keys: Keys, pressed: Callable[[], object]) -> None:
        def handle(*_: object) -> int:
            pressed()
            return 0

        carbon = self._carbon = ctypes.CDLL(_CARBON)
        carbon.GetApplicationEventTarget.restype = c_void_p
        target = c_void_p(carbon.GetApplicationEventTarget())
        self._hot_key, self._installed, self._handler = c_void_p(), c_void_p(), _Handler(handle)
        mask = keys.mask(Ctrl=0x100, Shift=0x200, Alt=0x800, Meta=0x1000)
        name = _Pair(int.from_bytes(b"Plzo"), 1)
        if carbon.RegisterEventHotKey(_CODES[keys.key], mask, name, target, 0, byref(self._hot_key)):
            raise Taken
        kind = _Pair(int.from_bytes(b"keyb"), _HOT_KEY_PRESSED)
        carbon.InstallEventHandler(target, self._handler, c_ulong(1), byref(kind), None, byref(self._installed))

    def release(self) -> None:
        self._carbon.UnregisterEventHotKey(self._hot_key)
        self._carbon.RemoveEventHandler(self._installed)
