"""What a Mac user expects: menus in the menu bar, and a Dock icon that takes files and brings the window back."""

from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QMenu, QMenuBar

from palazzo.api.launching import Launch
from palazzo_app.pages import PAGES, page_title
from palazzo_app.shell.screen import Application
from palazzo_app.shell.tray.lifecycle import TrayLifecycle
from palazzo_app.widgets.basic import Action, add_action

Role = QAction.MenuRole
Key = QKeySequence.StandardKey


class MacIntegration(QObject):
    def __init__(self, app: Application, lifecycle: TrayLifecycle) -> None:
        super().__init__(lifecycle)
        self._lifecycle = lifecycle
        self.menu_bar = MenuBar(lifecycle)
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


class MenuBar(QMenuBar):
    """The menu bar. It has no parent, so that it also serves while the window is closed."""

    def __init__(self, lifecycle: TrayLifecycle) -> None:
        super().__init__()
        window, show = lifecycle.window, lifecycle.show_window
        file, edit, go = (self.addMenu(title) for title in (self.tr("File"), self.tr("Edit"), self.tr("Go")))
        _add(file, self.tr("Import…"), partial(_choose_files, lifecycle), Key.Open)
        _add(file, self.tr("Close Window"), window.close, Key.Close)
        _add(file, self.tr("Settings…"), partial(show, "settings"), role=Role.PreferencesRole)
        _add(file, self.tr("Quit Palazzo"), lifecycle.quit, role=Role.QuitRole)
        for title, method, keys in (
            (self.tr("Cut"), "cut", Key.Cut),
            (self.tr("Copy"), "copy", Key.Copy),
            (self.tr("Paste"), "paste", Key.Paste),
            (self.tr("Select All"), "selectAll", Key.SelectAll),
        ):
            _add(edit, title, partial(_ask_focused_widget, method), keys)
        for entry in PAGES:
            if entry.place and entry.key not in ("settings", "help"):
                _add(go, page_title(entry.title), partial(show, entry.key))
        _add(self.addMenu(self.tr("Window")), self.tr("Minimise"), window.showMinimized)
        _add(self.addMenu(self.tr("Help")), self.tr("Palazzo Help"), partial(show, "help"))


def _add(menu: QMenu, title: str, do: Action, keys: Key | None = None, role: Role = Role.NoRole) -> None:
    action = add_action(menu, title, do)
    action.setMenuRole(role)
    if keys is not None:
        action.setShortcut(keys)
        action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)  # Only shown: the window binds these keys.


def _choose_files(lifecycle: TrayLifecycle) -> None:
    lifecycle.show_window()
    lifecycle.window.context.imports.choose_files(lifecycle.window)


def _ask_focused_widget(method: str) -> None:
    if act := getattr(QApplication.focusWidget(), method, None):
        act()
