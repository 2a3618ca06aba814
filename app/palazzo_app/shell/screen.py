"""Making the QApplication. Qt aborts the process when it finds no screen, so that is explained first."""

import os
import sys
from pathlib import Path

from PySide6.QtCore import QEvent, QtMsgType, Signal, qInstallMessageHandler
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from palazzo.base.errors import PalaceError

_SCREEN_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")


class Application(QApplication):
    file_opened = Signal(str)  # On a Mac, it was dropped on the Dock icon.

    def event(self, event: QEvent) -> bool:
        # macOS also sends the command line's own words this way.
        if isinstance(event, QFileOpenEvent) and Path(event.file()).is_absolute() and event.file() not in sys.argv:
            self.file_opened.emit(event.file())
            return True
        return super().event(event)


def connect_to_screen() -> QApplication:
    if sys.platform not in ("win32", "darwin") and not any(map(os.environ.get, _SCREEN_VARIABLES)):
        raise PalaceError(
            "The window cannot open, because there is no display.",
            "Run it on a desktop, or see “palazzo --help” for the commands that need none.",
        )
    earlier = qInstallMessageHandler(_exit_if_fatal)
    try:
        return Application(["Palazzo", "-style", "fusion"])
    finally:
        qInstallMessageHandler(earlier)


def _exit_if_fatal(kind: QtMsgType, _context: object, _message: str) -> None:
    if kind == QtMsgType.QtFatalMsg:
        print(
            "The window cannot open, because the display cannot be reached. "
            "Run it on a desktop, with the libraries that the README lists.",
            file=sys.stderr,
            flush=True,
        )
        os._exit(1)  # Qt aborts as soon as this returns.
