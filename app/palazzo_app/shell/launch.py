"""Starting the window: every long-lived object is built here, once."""

import gc
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QByteArray, QEvent, SignalInstance
from PySide6.QtWidgets import QApplication

from palazzo import __version__
from palazzo.api.launching import Launch, is_marked_damaged, single_window, work_unasked
from palazzo.api.palace import Palace
from palazzo.base.errors import DamagedPalace, LockedPalace, PalaceError
from palazzo.base.logs import start_log
from palazzo.base.settings import palace_folder
from palazzo_app.controllers.automatic_backups import AutomaticBackups
from palazzo_app.controllers.context import Context
from palazzo_app.controllers.lock_watcher import LockWatcher
from palazzo_app.shell.main_window import MainWindow
from palazzo_app.shell.opening import open_palace
from palazzo_app.shell.screen import Application, connect_to_screen
from palazzo_app.shell.tray.lifecycle import TrayLifecycle
from palazzo_app.widgets.basic import message_box
from palazzo_app.widgets.icons import app_icon
from palazzo_app.widgets.language import chosen_language, use_language
from palazzo_app.widgets.messages import translated
from palazzo_app.widgets.theme import Theme

# Painting takes the interpreter's lock hundreds of times, and waits this long each time while a job computes.
SWITCH_SECONDS = 0.0002


class _Reopening(NamedTuple):
    page: str
    message: str
    geometry: QByteArray
    was_shown: bool
    locks: bool  # The palace is to be locked, now that the window has saved what it had.


def open_window(folder: Path | None, paths: list[Path], show: single_window.Show = "window") -> int:
    gc.disable()  # Starting makes many objects and little garbage.
    launch = Launch(show, tuple(str(path.absolute()) for path in paths))
    app = application()
    theme = Theme(app)
    use_language(chosen_language())
    work_unasked()
    last, is_first = None, True
    while True:
        try:
            if not (palace := open_palace(folder)):
                return 1
            with palace:
                folder, last = palace.folder, _run_alone(app, palace, theme, launch, last)
            if last is None:
                return 0
            launch, is_first = Launch("window" if last.was_shown else "hidden"), False
            use_language(chosen_language())
        except DamagedPalace:
            # Met while the window was being built. Opening it again offers the ways out.
            if not is_marked_damaged(palace_folder(folder)):
                raise
        except LockedPalace as error:
            unlocked = _show_lock_screen(Path(error.params["folder"]), launch, last, is_first)
            if unlocked is None:
                return 0
            folder, launch = unlocked


def _show_lock_screen(
    folder: Path, launch: Launch, last: _Reopening | None, is_first: bool
) -> tuple[Path, Launch] | None:
    """Returns the palace to open and how, or None if the user quit."""
    from palazzo_app.shell.lock_screen import LockScreen, wait_for_unlock

    screen = LockScreen(folder)
    if last:
        screen.restoreGeometry(last.geometry)
    if is_first and not screen.keyring_button.isHidden():
        screen.unlock_by_keyring()
    with _quitting_on_signal(screen.launched):
        unlocked = wait_for_unlock(screen, launch)
    screen.deleteLater()
    return (screen.folder, unlocked) if unlocked else None


@contextmanager
def _quitting_on_signal(launched: SignalInstance) -> Iterator[None]:
    signal.signal(signal.SIGTERM, lambda *_: launched.emit(Launch("quit")))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)


def _run_alone(
    app: QApplication, palace: Palace, theme: Theme, launch: Launch, last: _Reopening | None
) -> _Reopening | None:
    """Runs the window, unless the palace has one that takes the launch."""
    if (lock := single_window.claim(palace.folder, launch)) is None:
        return None
    try:
        reopening = _run(app, palace, theme, launch, last)
    finally:
        lock.release()
    if reopening and reopening.locks:
        from palazzo.api.encryption import lock as lock_palace

        try:
            lock_palace(palace.folder)
        except PalaceError as error:
            return reopening._replace(message=translated(error.message))
    return reopening


def _run(app: QApplication, palace: Palace, theme: Theme, launch: Launch, last: _Reopening | None) -> _Reopening | None:
    """Runs one window. Returns how to reopen it if a lock, a restore, a move or a new language needs it rebuilt."""
    reopening: _Reopening | None = None

    def reopen(page: str, message: str, *, locks: bool = False) -> None:
        nonlocal reopening
        reopening = _Reopening(page, message, window.saveGeometry(), window.isVisible(), locks)
        lifecycle.quit()

    def close_for_lock(*, locks: bool) -> None:
        if palace.is_encrypted:
            reopen("search", "", locks=locks)
            for widget in QApplication.topLevelWidgets():
                widget.hide()

    start_log(palace.folder, "window")
    window = build_window(palace, theme)
    sys.excepthook = lambda _kind, error, _trace: window.context.jobs.report(error)
    AutomaticBackups(window.context)
    lifecycle = TrayLifecycle(window)
    lifecycle.ended.connect(app.exit)
    if sys.platform == "darwin" and isinstance(app, Application):
        from palazzo_app.shell.mac import MacIntegration

        MacIntegration(app, lifecycle)
    window.context.lock_requested.connect(lambda: close_for_lock(locks=True))
    LockWatcher(window.context).locked.connect(lambda: close_for_lock(locks=False))
    window.context.reopen_requested.connect(reopen)
    app.setQuitOnLastWindowClosed(False)
    try:
        with _quitting_on_signal(lifecycle.launched), single_window.listening(palace.folder, lifecycle.launched.emit):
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
