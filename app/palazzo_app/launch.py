"""Starting the window: every long-lived object is built here, once."""

import gc
import sys
from pathlib import Path

from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox

from palazzo import __version__, instance
from palazzo.errors import PalaceError
from palazzo.logs import start_log
from palazzo.palace import InternalPalace
from palazzo_app.context import Context
from palazzo_app.icons import app_icon
from palazzo_app.main_window import MainWindow
from palazzo_app.screen import connect_to_screen
from palazzo_app.theme import Theme
from palazzo_app.tray.presence import Presence
from palazzo_app.widgets import message_box

# Painting takes the interpreter's lock hundreds of times, and waits this long each time while a job computes.
SWITCH_SECONDS = 0.0002


def open_window(folder: Path | None, paths: list[Path], show: instance.Show = "window") -> int:
    gc.disable()  # Starting makes many objects and little garbage.
    launch = instance.Launch(show, tuple(str(path.absolute()) for path in paths))
    app = application()
    theme = Theme(app)
    palace = _open_palace(folder)
    if palace is None:
        return 1
    with palace:
        lock = instance.claim(palace.store.folder, launch)
        if lock is None:
            return 0
        try:
            return _run(app, palace, theme, launch)
        finally:
            lock.release()


def _run(app: QApplication, palace: InternalPalace, theme: Theme, launch: instance.Launch) -> int:
    start_log(palace.store.folder, "window")
    window = build_window(palace, theme)
    sys.excepthook = lambda _kind, error, _trace: window.context.jobs.report(error)
    presence = Presence(window)
    presence.ended.connect(app.exit)
    app.setQuitOnLastWindowClosed(False)
    try:
        with instance.listening(palace.store.folder, presence.launched.emit):
            presence.begin(launch)
            gc.freeze()  # Keeps full collections, which stop every thread, short.
            gc.enable()
            return app.exec()
    finally:
        window.context.close()


def application() -> QApplication:
    known = QApplication.instance()
    app = known if isinstance(known, QApplication) else connect_to_screen()
    app.setApplicationName("Palazzo")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("palazzo")
    app.setWindowIcon(app_icon())
    sys.setswitchinterval(SWITCH_SECONDS)
    return app


def build_window(palace: InternalPalace, theme: Theme) -> MainWindow:
    return MainWindow(Context(palace, theme))


def _open_palace(folder: Path | None) -> InternalPalace | None:
    while True:
        try:
            return InternalPalace.open(folder)
        except PalaceError as error:
            box = message_box(None, QApplication.translate("Launch", "Your palace cannot be opened"), str(error))
        other = box.addButton(
            QApplication.translate("Launch", "Open another folder…"), QMessageBox.ButtonRole.AcceptRole
        )
        box.addButton(QMessageBox.StandardButton.Close)
        box.exec()
        if box.clickedButton() is not other or not (chosen := QFileDialog.getExistingDirectory()):
            return None
        folder = Path(chosen)
