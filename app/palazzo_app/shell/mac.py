"""What a Mac user expects: menus in the menu bar, and a Dock icon that takes files and brings the window back."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QApplication, QMenu

from palazzo.api.launching import Launch
from palazzo_app.shell.menu_bar import MenuBar
from palazzo_app.shell.screen import Application
from palazzo_app.shell.tray.lifecycle import TrayLifecycle
from palazzo_app.widgets.basic import add_action


class MacIntegration(QObject):
    def __init__(self, app: Application, lifecycle: TrayLifecycle) -> None:
        super().__init__(lifecycle)
        self._lifecycle = lifecycle
        # It has no parent, so that it also serves while the window is closed.
        self.menu_bar = MenuBar(lifecycle.window.context, lifecycle.window, lifecycle.show_window)
        lifecycle.window.page_shown.connect(self.menu_bar.mark_page)
        self.menu_bar.fill_all()
        window_menu = QMenu(self.tr("Window"), self.menu_bar)
        add_action(window_menu, self.tr("Minimise"), lifecycle.window.showMinimized)
        self.menu_bar.insertMenu(self.menu_bar.actions()[-1], window_menu)
        lifecycle.ended.connect(self.menu_bar.deleteLater)
        app.file_opened.connect(self._import)
        app.applicationStateChanged.connect(self._show_on_activation)

    def _import(self, path: str) -> None:
        self._lifecycle.launched.emit(Launch("window", (path,)))

    def _show_on_activation(self, state: Qt.ApplicationState) -> None:
        """Shows the window on a click on the Dock icon, which Qt reports as becoming active."""
        shown = (widget.isVisible() for widget in QApplication.topLevelWidgets())
        if state == Qt.ApplicationState.ApplicationActive and self._lifecycle.icon and not any(shown):
            self._lifecycle.show_window()
