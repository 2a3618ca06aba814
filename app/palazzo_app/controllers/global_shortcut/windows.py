"""The shortcut on Windows: a hot key, whose message Qt passes to its native event filters."""

import ctypes
import sys
from collections.abc import Callable
from ctypes import wintypes
from typing import Any

from PySide6.QtCore import QAbstractNativeEventFilter
from PySide6.QtWidgets import QApplication

from palazzo_app.controllers.global_shortcut.keys import Keys, Registration, Taken

assert sys.platform == "win32"

_ID = 0x5041
_WM_HOTKEY, _MOD_NOREPEAT = 0x0312, 0x4000
_NAMED_CODES = {"Space": 0x20} | {f"F{number}": 0x6F + number for number in range(1, 13)}


class _Filter(QAbstractNativeEventFilter):
    def __init__(self, pressed: Callable[[], object]) -> None:
        super().__init__()
        self._pressed = pressed

    def nativeEventFilter(self, kind: Any, message: Any) -> Any:
        sent = wintypes.MSG.from_address(int(message))
        if is_own := (sent.message, sent.wParam) == (_WM_HOTKEY, _ID):
            self._pressed()
        return is_own, 0


class Windows(Registration):
    def __init__(self, keys: Keys, pressed: Callable[[], object]) -> None:
        mask = keys.mask(Alt=1, Ctrl=2, Shift=4, Meta=8) | _MOD_NOREPEAT
        if not ctypes.windll.user32.RegisterHotKey(None, _ID, mask, _NAMED_CODES.get(keys.key) or ord(keys.key)):
            raise Taken
        self._filter = _Filter(pressed)
        if application := QApplication.instance():
            application.installNativeEventFilter(self._filter)

    def release(self) -> None:
        ctypes.windll.user32.UnregisterHotKey(None, _ID)
        if application := QApplication.instance():
            application.removeNativeEventFilter(self._filter)
