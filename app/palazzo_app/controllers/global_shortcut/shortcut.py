"""Holding the user's shortcut for as long as the window's process runs."""

import os
from pkgutil import resolve_name

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication, QWidget

from palazzo_app.controllers.global_shortcut.keys import Registration, Taken, parse

_BY_PLATFORM = {"xcb": "x11:X11", "windows": "windows:Windows", "cocoa": "macos:MacOs"}


def is_supported() -> bool:
    """Wayland gives a program no keys of other windows, even through its X11 layer."""
    return QApplication.platformName() in _BY_PLATFORM and not os.environ.get("WAYLAND_DISPLAY")


class GlobalShortcut(QObject):
    pressed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.keys = ""  # Those that are held, in Qt's portable spelling.
        self._registration: Registration | None = None

    def change(self, text: str) -> str:
        """Hold these keys, or none. If it cannot, the earlier ones stay, and it returns why."""
        keys, earlier = parse(text), self.keys
        if text and not keys:
            return self.tr(
                "Other programs need those keys. Hold two of Ctrl, Alt and Shift, and press a letter or Space."
            )
        self.release()
        if keys and is_supported():
            kind: type[Registration] = resolve_name(f"{__package__}.{_BY_PLATFORM[QApplication.platformName()]}")
            try:
                self._registration, self.keys = kind(keys, self.pressed.emit), text
            except Taken:
                self.change(earlier)
                return self.tr("Your system or another program already uses those keys. Choose others.")
        return ""

    def focus(self, window: QWidget) -> None:
        if self._registration:
            self._registration.focus(int(window.winId()))

    def release(self) -> None:
        if self._registration:
            self._registration.release()
        self._registration, self.keys = None, ""
