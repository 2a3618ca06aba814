"""Starting the window: every long-lived object is built here, once."""

import gc
import signal
import sys
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QByteArray, QEvent
from PySide6.QtWidgets import QApplication

from palazzo import __version__
from palazzo.api.launching import Launch, is_marked_damaged, single_window
from palazzo.api.palace import Palace
from palazzo.base.errors import DamagedPalace
from palazzo.base.logs import start_log
from palazzo_app.controllers.automatic_backups import AutomaticBackups
from palazzo_app.controllers.context import Context
from palazzo_app.shell.main_window import MainWindow
from palazzo_app.shell.opening import open_palace
from palazzo_app.shell.screen import Application, connect_to_screen
from palazzo_app.shell.tray.lifecycle import TrayLifecycle
from palazzo_app.widgets.basic import message_box
from palazzo_app.widgets.icons import app_icon
from palazzo_app.widgets.language import chosen_language, use_language
from palazzo_app.widgets.theme import Theme

# Painting takes the interpreter's lock hundreds of times, and waits this long each time while a job computes.
SWITCH_SECONDS = 0.0002


class _Reopening(NamedTuple):
    page: str
    message: str
    geometry: QByteArray


def open_window(folder: Path | None, paths: list[Path], show: single_window.Show = "window") -> int:
    gc.disable()  # Starting makes many objects and little garbage.
    launch = Launch(show, tuple(str(path.absolute()) for path in paths))
    app = application()
    theme = Theme(app)
    use_language(chosen_language())
    last = None
    while palace := open_palace(folder):
        with palace:
            lock = single_window.claim(palace.folder, launch)
            if lock is None:
                return 0
            try:
                last = _run(app, palace, theme, launch, last)
            except DamagedPalace:
                if is_marked_damaged(palace.folder):
                    continue  # Met while the window was being built. Opening it again offers the ways out.
                raise
            finally:
                lock.release()
        if last is None:
            return 0
        folder, launch = palace.folder, Launch()
        use_language(chosen_language())
    return 1


def _run(app: QApplication, palace: Palace, theme: Theme, launch: Launch, last: _Reopening | None) -> _Reopening | None:
    """Runs one window. Returns how to reopen it if a restore, a move or a change of language needs it rebuilt."""
    reopening: _Reopening | None = None

    def reopen(page: str, message: str) -> None:
        nonlocal reopening
        reopening = _Reopening(page, message, window.saveGeometry())
        lifecycle.quit()

    start_log(palace.folder, "window")
    window = build_window(palace, theme)
    sys.excepthook = lambda _kind, error, _trace: window.context.jobs.report(error)
    AutomaticBackups(window.context)
    lifecycle = TrayLifecycle(window)
    lifecycle.ended.connect(app.exit)
    if sys.platform == "darwin" and isinstance(app, Application):
        from palazzo_app.shell.mac import MacIntegration

        MacIntegration(app, lifecycle)
    signal.signal(signal.SIGTERM, lambda *_: lifecycle.launched.emit(Launch("quit")))
    window.context.reopen_requested.connect(reopen)
    app.setQuitOnLastWindowClosed(False)
    try:
        with single_window.listening(palace.folder, lifecycle.launched.emit):
            if last:
                window.restoreGeometry(last.geometry)
                window.show_page(last.page)
            lifecycle.begin(launch)
            if last and last.message:
                title, _, detail = last.message.partition("\n\n")
                message_box(window, title, detail).open()
            freeze_loaded_objects(window)
            app.exec()
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        window.context.close()
    if reopening:
        window.deleteLater()
        window.context.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return reopening


def application() -> QApplication:
    known = QApplication.instance()
    app = known if isinstance(known, QApplication) else connect_to_screen()
    app.setApplicationName("Palazzo")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("palazzo")
    app.setWindowIcon(app_icon())
    sys.setswitchinterval(SWITCH_SECONDS)
    return app


def freeze_loaded_objects(window: MainWindow) -> None:
    """Hides long-lived objects from the garbage collector, because a full collection stops every thread."""
    gc.freeze()
    gc.enable()
    window.preloader.finished.connect(gc.freeze)


def build_window(palace: Palace, theme: Theme) -> MainWindow:
    return MainWindow(Context(palace, theme))
