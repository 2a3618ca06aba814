"""Making the QApplication. Qt aborts the process when it finds no screen, so that is put into words first."""

import os
import sys

from PySide6.QtCore import QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from palazzo.errors import PalaceError

_SCREEN_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")


def connect_to_screen() -> QApplication:
    if sys.platform not in ("win32", "darwin") and not any(map(os.environ.get, _SCREEN_VARIABLES)):
        raise PalaceError(
            "The window cannot open, because there is no display.",
            "Run it on a desktop, or see “palazzo --help” for the commands that need none.",
        )
    earlier = qInstallMessageHandler(_leave_if_fatal)
    try:
        return QApplication(["Palazzo", "-style", "fusion"])
    finally:
        qInstallMessageHandler(earlier)


def _leave_if_fatal(kind: QtMsgType, _context: object, _message: str) -> None:
    if kind == QtMsgType.QtFatalMsg:
        print(
            "The window cannot open, because the display cannot be reached. "
            "Run it on a desktop, with the libraries that the README lists.",
            file=sys.stderr,
            flush=True,
        )
        os._exit(1)  # Qt aborts as soon as this returns.
