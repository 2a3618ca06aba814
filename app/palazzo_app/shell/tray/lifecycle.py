"""Shows and hides the window, and decides when the app ends. It keeps running only where there is a tray."""

from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QApplication, QDialog

from palazzo.api.launching import Launch
from palazzo.base.errors import PalaceError
from palazzo.base.settings import UserSettings
from palazzo_app.controllers import tray
from palazzo_app.controllers.context import Place
from palazzo_app.controllers.tray import TrayPreferences
from palazzo_app.shell.main_window import MainWindow
from palazzo_app.widgets.basic import STRETCH, Button, Label, column, row
from palazzo_app.widgets.formatting import key_text
from palazzo_app.widgets.icons import app_icon
from palazzo_app.widgets.theme import scaled_length

# Loaded on first use, to keep the start short.
if TYPE_CHECKING:
    from palazzo_app.shell.tray.icon import TrayIcon
    from palazzo_app.shell.tray.quick_search import QuickSearch

# At login, the desktop's panel may come up after Palazzo.
TRAY_WAIT_MILLISECONDS = 3000
# A window can be given the focus only once it is on screen.
MAPPING_MILLISECONDS = 50
REST_MILLISECONDS = 240_000


class TrayLifecycle(QObject):
    launched = Signal(object)  # A later `Launch`, from any thread.
    ended = Signal()

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self.icon: TrayIcon | None = None
        self.explanation: StillRunningDialog | None = None
        self.window = window
        self._context = window.context
        self._is_quitting = False
        self._resting = QTimer(self, interval=REST_MILLISECONDS)
        self._resting.timeout.connect(self._rest)
        self._resting.start()
        self.launched.connect(self._receive, Qt.ConnectionType.QueuedConnection)
        # Queued, so that nothing is asked when the system closes the window in order to log out.
        window.closed.connect(self._on_window_closed, Qt.ConnectionType.QueuedConnection)
        self._context.started.connect(self._add_icon)
        self._context.started.connect(self._restore_shortcut)
        self._context.shortcut.pressed.connect(self._on_shortcut)
        self._context.quit_requested.connect(self.quit)

    def begin(self, launch: Launch) -> None:
        self._receive(launch)
        if not self.window.isVisible():
            self._context.start()

    @cached_property
    def quick(self) -> "QuickSearch":
        from palazzo_app.shell.tray.quick_search import QuickSearch

        quick = QuickSearch(self._context)
        quick.opened.connect(self._show_place)
        quick.closed.connect(self._on_quick_closed, Qt.ConnectionType.QueuedConnection)
        self.ended.connect(quick.close)
        self.destroyed.connect(quick.deleteLater)
        return quick

    def show_window(self, page: str = "") -> None:
        window = self.window
        if self.explanation:
            self.explanation.hide()
        if page:
            window.show_page(page)
        window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
        window.show()
        window.raise_()
        window.activateWindow()

    def quit(self) -> None:
        if not self._is_quitting:
            self._is_quitting = True
            self._context.imports.cancel()
            self.window.close()
            if self.icon:
                self.icon.hide()
            self.ended.emit()

    def _receive(self, launch: Launch) -> None:
        if launch.show == "quit":
            self.quit()
        elif launch.show == "quick":
            self.quick.pop_up()
        elif launch.show == "window":
            self.show_window()
        else:
            QTimer.singleShot(TRAY_WAIT_MILLISECONDS, self, self._show_window_without_tray)
        self._context.imports.start(map(Path, launch.paths))

    def _add_icon(self) -> None:
        from palazzo_app.shell.tray.icon import TrayIcon

        self.icon = TrayIcon(self._context, self.window)
        self.icon.menu.window_requested.connect(self.show_window)
        self.icon.menu.quick_requested.connect(lambda: self.quick.pop_up())
        self.icon.show()  # With no tray yet, it appears when one does.

    def _rest(self) -> None:
        if not any(widget.isVisible() for widget in QApplication.topLevelWidgets()):
            self._context.jobs.run(self._context.palace.release_memory)

    def _restore_shortcut(self) -> None:
        def hold(preferences: TrayPreferences) -> None:
            if preferences.shortcut and self._context.shortcut.change(preferences.shortcut):
                problem = self.tr("Another program has taken {0}. Choose a new shortcut for quick search in Settings.")
                self._context.jobs.failed.emit(problem.format(key_text(preferences.shortcut)))

        # The Settings page reports a file that cannot be read.
        self._context.jobs.run(lambda: UserSettings().read(TrayPreferences), hold, lambda _: None, self)

    def _on_shortcut(self) -> None:
        self.quick.pop_up()
        QTimer.singleShot(MAPPING_MILLISECONDS, self.quick, lambda: self._context.shortcut.focus(self.quick))

    def _show_place(self, place: Place) -> None:
        self.window.show_place(place)
        self.show_window()

    def _show_window_without_tray(self) -> None:
        if not tray.has_tray() and not self._is_quitting:
            self.show_window()

    def _on_quick_closed(self) -> None:
        if not (tray.has_tray() or self.window.isVisible() or self.quick.isVisible()):
            self.quit()

    def _on_window_closed(self) -> None:
        if self._is_quitting or self.window.isVisible():
            return
        preferences = TrayPreferences()
        with suppress(PalaceError):  # The Settings page reports a file that cannot be read.
            preferences = UserSettings().read(TrayPreferences)
        if not (tray.has_tray() and preferences.close_to_tray):
            self.quit()
        elif not preferences.explained:
            self._explain()

    def _explain(self) -> None:

        self.explanation = StillRunningDialog()
        self.explanation.answered.connect(self._save_answer)
        self.explanation.show()

    def _save_answer(self, stays: bool) -> None:
        self._context.jobs.run(lambda: UserSettings().update(TrayPreferences, explained=True, close_to_tray=stays))
        if not stays:
            self.quit()


class StillRunningDialog(QDialog):
    """Says at the first close that Palazzo is in the tray. A dialog, because a desktop may show no notifications."""

    answered = Signal(bool)  # Whether to keep running. Dismissing the dialog means yes.

    def __init__(self) -> None:
        super().__init__()
        self.setWindowTitle("Palazzo")
        picture = Label()
        picture.setPixmap(app_icon().pixmap(48))
        detail = self.tr(
            "Look for this icon near the clock. It opens the window or a quick search, and has Quit in its menu. "
            "You can change this in Settings."
        )
        labels = column(Label(self.tr("Palazzo is still running"), "heading"), Label(detail, "muted", wrap=True))
        self.keep = Button(self.tr("Keep running"), self.reject, "primary")
        self.leave = Button(self.tr("Quit when I close the window"), self.accept)
        top = row(column(picture, STRETCH), labels, spacing=18, grow=labels)
        self.setLayout(column(top, row(STRETCH, self.leave, self.keep), spacing=20, margins=24))
        self.setMinimumWidth(scaled_length(500))
        self.keep.setFocus()
        self.finished.connect(lambda result: self.answered.emit(result != self.DialogCode.Accepted))
