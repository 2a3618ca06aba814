"""All that is on screen while the palace is locked: a window that asks for the password, and the tray icon."""

import sys
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QFileDialog, QMenu, QSystemTrayIcon, QWidget

from palazzo.api import encryption
from palazzo.api.launching import Launch, is_locked, single_window
from palazzo.base.errors import PalaceError
from palazzo.base.settings import UserSettings
from palazzo_app.components.password_form import PasswordForm
from palazzo_app.controllers import tray
from palazzo_app.controllers.global_shortcut.shortcut import GlobalShortcut
from palazzo_app.controllers.jobs import JobRunner
from palazzo_app.controllers.lock_watcher import LOOK_MILLISECONDS
from palazzo_app.shell.tray.icon import tray_picture
from palazzo_app.shell.tray.lifecycle import TRAY_WAIT_MILLISECONDS
from palazzo_app.widgets.basic import STRETCH, Button, Glyph, Label, add_action, centred, column, frame, row, shortcut
from palazzo_app.widgets.theme import window_size


class LockScreen(QWidget):
    launched = Signal(object)  # A later `Launch`, from any thread.
    ended = Signal()

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.folder = folder
        self.next_launch: Launch | None = None  # How the main window is to open. None if the user quit.
        self._paths: list[str] = []
        self._jobs = JobRunner(self)
        self._preferences = tray.TrayPreferences()
        is_remembered = False
        with suppress(PalaceError):  # The Settings page reports a file that cannot be read.
            self._preferences = UserSettings().read(tray.TrayPreferences)
            is_remembered = encryption.is_remembered(folder)
        self.form = PasswordForm()
        self.unlock_button = Button(self.tr("Unlock"), self._unlock, "primary")
        self.keyring_button = Button(self.tr("Unlock without the password"), self.unlock_by_keyring)
        self._lay_out()
        self.keyring_button.setVisible(is_remembered)
        self.icon = self._tray_icon()
        self._shortcut = GlobalShortcut(self)
        self._shortcut.pressed.connect(self.bring_up)
        self._shortcut.change(self._preferences.shortcut)
        self.form.submitted.connect(self._unlock)
        self.launched.connect(self.receive, Qt.ConnectionType.QueuedConnection)
        shortcut(self, "Ctrl+Q", self.ended.emit)
        timer = QTimer(self, interval=LOOK_MILLISECONDS)
        timer.timeout.connect(self._look)
        timer.start()

    def receive(self, launch: Launch) -> None:
        self._paths += launch.paths
        if launch.show == "quit":
            self.ended.emit()
        elif launch.show == "hidden":
            QTimer.singleShot(TRAY_WAIT_MILLISECONDS, self, lambda: None if tray.has_tray() else self.bring_up())
        else:
            self.bring_up()

    def bring_up(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.show()
        self.raise_()
        self.activateWindow()
        self.form.setFocus()

    def unlock_by_keyring(self) -> None:
        self.form.run(self._jobs, partial(encryption.unlock_by_keyring, self.folder), lambda _: self._look())

    def finish(self) -> None:
        self._shortcut.release()
        self.icon.hide()
        self.hide()
        self._jobs.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        super().closeEvent(event)
        if not (tray.has_tray() and self._preferences.close_to_tray):
            self.ended.emit()

    def _lay_out(self) -> None:
        self.setWindowTitle("Palazzo")
        detail = self.tr("Your assistants cannot use it until you unlock it.")
        forgotten = self.tr("Forgot the password? Type your recovery code instead, then choose a new one in Settings.")
        content = column(
            STRETCH,
            row(STRETCH, Glyph("lock", 44, "accent"), STRETCH),
            Label(self.tr("Your palace is locked"), "title", wrap=True, centred=True),
            Label(detail, "muted", wrap=True, centred=True),
            10,
            self.form,
            self.unlock_button,
            self.keyring_button,
            10,
            Label(forgotten, "small", wrap=True, centred=True),
            row(STRETCH, Button(self.tr("Open another folder…"), self._choose_folder, "link"), STRETCH),
            STRETCH,
            spacing=10,
        )
        self.setLayout(column(frame(centred(content, width=380))))
        self.resize(window_size(560, 520))

    def _tray_icon(self) -> QSystemTrayIcon:
        menu = QMenu(self)
        add_action(menu, self.tr("Unlock…"), self.bring_up)
        add_action(menu, self.tr("Quit"), self.ended.emit)
        icon = QSystemTrayIcon(tray_picture(sys.platform), self)
        icon.setToolTip("Palazzo\n" + self.tr("Your palace is locked"))
        icon.setContextMenu(menu)
        if sys.platform != "darwin":  # There, any click opens the menu.
            icon.activated.connect(lambda reason: self.bring_up() if reason == icon.ActivationReason.Trigger else None)
        icon.show()
        return icon

    def _unlock(self) -> None:
        if secret := self.form.password():
            self.form.run(self._jobs, partial(encryption.unlock, self.folder, secret), lambda _: self._look())

    def _look(self) -> None:
        """Go on once it is unlocked, here or by another program."""
        if not (self.form.is_busy or is_locked(self.folder)):
            self._go_on()

    def _choose_folder(self) -> None:
        if chosen := QFileDialog.getExistingDirectory(self, self.tr("Choose a palace’s folder"), str(Path.home())):
            self.folder = Path(chosen)
            self._go_on()

    def _go_on(self) -> None:
        self.next_launch = Launch("window" if self.isVisible() else "hidden", tuple(self._paths))
        self.ended.emit()


def wait_for_unlock(screen: LockScreen, launch: Launch) -> Launch | None:
    """Be the palace's one window until it is unlocked. None if the user quit, or another window took the launch."""
    loop, folder = QEventLoop(), screen.folder
    screen.ended.connect(loop.quit, Qt.ConnectionType.QueuedConnection)
    try:
        if lock := single_window.claim(folder, launch):
            with ExitStack() as held:
                held.callback(lock.release)
                held.enter_context(single_window.listening(folder, screen.launched.emit))
                screen.receive(launch)
                loop.exec()
    finally:
        screen.finish()
    return screen.next_launch
