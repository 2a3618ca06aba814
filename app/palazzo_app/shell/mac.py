"""What a Mac user expects: menus in the menu bar, and a Dock icon that takes files and brings the window back."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QMenu, QMenuBar

from palazzo.api.launching import Launch
from palazzo_app.pages import PAGES, translated
from palazzo_app.shell.screen import Application
from palazzo_app.shell.tray.lifecycle import TrayLifecycle

Role = QAction.MenuRole
Key = QKeySequence.StandardKey


class MacManners(QObject):
    def __init__(self, app: Application, presence: TrayLifecycle) -> None:
        super().__init__(presence)
        self._presence = presence
        self.menu_bar = MenuBar(presence)
        presence.ended.connect(self.menu_bar.deleteLater)
        app.file_opened.connect(self._import)
        app.applicationStateChanged.connect(self._note_state)

    def _import(self, path: str) -> None:
        self._presence.launched.emit(Launch("window", (path,)))

    def _note_state(self, state: Qt.ApplicationState) -> None:
        """Qt reports a click on the Dock icon as becoming active."""
        shown = (widget.isVisible() for widget in QApplication.topLevelWidgets())
        if state == Qt.ApplicationState.ApplicationActive and self._presence.icon and not any(shown):
            self._presence.show_window()


class MenuBar(QMenuBar):
    """With no parent, it also serves while the window is closed. The window keeps its own shortcuts."""

    def __init__(self, presence: TrayLifecycle) -> None:
        super().__init__()
        window, show = presence.window, presence.show_window
        file, edit, go = (self.addMenu(title) for title in (self.tr("File"), self.tr("Edit"), self.tr("Go")))
        _add(file, self.tr("Import…"), partial(_choose_files, presence), Key.Open)
        _add(file, self.tr("Close Window"), window.close, Key.Close)
        _add(file, self.tr("Settings…"), partial(show, "settings"), role=Role.PreferencesRole)
        _add(file, self.tr("Quit Palazzo"), presence.quit, role=Role.QuitRole)
        for title, method, keys in (
            (self.tr("Cut"), "cut", Key.Cut),
            (self.tr("Copy"), "copy", Key.Copy),
            (self.tr("Paste"), "paste", Key.Paste),
            (self.tr("Select All"), "selectAll", Key.SelectAll),
        ):
            _add(edit, title, partial(_ask_focused_widget, method), keys)
        for entry in PAGES:
            if entry.place and entry.key not in ("settings", "help"):
                _add(go, translated(entry.title), partial(show, entry.key))
        _add(self.addMenu(self.tr("Window")), self.tr("Minimise"), window.showMinimized)
        _add(self.addMenu(self.tr("Help")), self.tr("Palazzo Help"), partial(show, "help"))


def _add(menu: QMenu, title: str, do: Callable[[], object], keys: Key | None = None, role: Role = Role.NoRole) -> None:
    action = menu.addAction(title)
    action.setMenuRole(role)
    action.triggered.connect(lambda: do())
    if keys is not None:
        action.setShortcut(keys)
        action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)  # Shown, and never a rival of the window's.


def _choose_files(presence: TrayLifecycle) -> None:
    presence.show_window()
    presence.window.context.imports.choose_files(presence.window)


def _ask_focused_widget(method: str) -> None:
    if act := getattr(QApplication.focusWidget(), method, None):
        act()
