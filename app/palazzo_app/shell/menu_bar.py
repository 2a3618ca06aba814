"""The menu bar."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QMenu, QMenuBar, QWidget

from palazzo import __version__
from palazzo_app.components.editing.menus import NEW_NOTE, NEW_WING
from palazzo_app.controllers.context import Context
from palazzo_app.pages import PAGES, page_title
from palazzo_app.widgets.basic import Action, add_action, message_box
from palazzo_app.widgets.formatting import button_text

Role = QAction.MenuRole
Key = QKeySequence.StandardKey


class MenuBar(QMenuBar):
    """Its menus are filled as they open. `reveal` is called before a command that needs the window on screen."""

    def __init__(self, context: Context, window: QWidget, reveal: Action = lambda: None) -> None:
        super().__init__()
        self._window, self._context, self._reveal = window, context, reveal
        self._page = ""
        self._fillers: dict[QMenu, Callable[[QMenu], None]] = {
            self.addMenu(title): fill
            for title, fill in (
                (self.tr("File"), self._fill_file),
                (self.tr("Edit"), self._fill_edit),
                (self.tr("Go"), self._fill_go),
                (self.tr("Help"), self._fill_help),
            )
        }
        for menu in self._fillers:
            menu.aboutToShow.connect(partial(self._fill, menu))

    def mark_page(self, key: str) -> None:
        self._page = key

    def fill_all(self) -> None:
        """For macOS, which hides an empty menu and moves some entries to its own."""
        for menu in self._fillers:
            self._fill(menu)

    def _fill(self, menu: QMenu) -> None:
        menu.clear()
        self._fillers[menu](menu)

    def _fill_file(self, menu: QMenu) -> None:
        from palazzo_app.components.editing.wing_menu import create_wing, write_note

        window, context = self._window, self._context
        self._add(menu, self.tr("Import an export…"), partial(context.imports.choose_files, window), Key.Open)
        self._add(menu, self.tr("Write a note…"), partial(write_note, context, window), NEW_NOTE)
        self._add(menu, self.tr("New wing…"), partial(create_wing, context, window), NEW_WING)
        menu.addSeparator()
        self._add(menu, self.tr("Print…"), context.print_requested.emit, Key.Print).setEnabled(
            self._page == "conversation"
        )
        self._add(menu, self.tr("Back up or restore…"), partial(context.page_requested.emit, "backups"))
        if context.palace.is_encrypted:
            self._add(menu, self.tr("Lock your palace"), context.lock_requested.emit, "Ctrl+L")
        else:
            self._add(menu, self.tr("Set a password…"), partial(context.page_requested.emit, "password"))
        settings = self._add(menu, self.tr("Settings…"), partial(context.page_requested.emit, "settings"), "Ctrl+,")
        settings.setMenuRole(Role.PreferencesRole)
        menu.addSeparator()
        _with_keys(add_action(menu, self.tr("Close the window"), window.close), "Ctrl+W")
        leave = _with_keys(add_action(menu, self.tr("Quit Palazzo"), context.quit_requested.emit), "Ctrl+Q")
        leave.setMenuRole(Role.QuitRole)

    def _fill_edit(self, menu: QMenu) -> None:
        history = self._context.history
        for plain, named, summary, act, keys in (
            (self.tr("Undo"), self.tr("Undo: {0}"), history.undoable, history.undo, Key.Undo),
            (self.tr("Redo"), self.tr("Redo: {0}"), history.redoable, history.redo, Key.Redo),
        ):
            title = named.format(button_text(summary)) if summary else plain
            self._add(menu, title, act, keys).setEnabled(bool(summary))
        menu.addSeparator()
        for title, method, keys in (
            (self.tr("Cut"), "cut", Key.Cut),
            (self.tr("Copy"), "copy", Key.Copy),
            (self.tr("Paste"), "paste", Key.Paste),
            (self.tr("Select all"), "selectAll", Key.SelectAll),
        ):
            _with_keys(add_action(menu, title, partial(self._ask_focused_widget, method)), keys)

    def _fill_go(self, menu: QMenu) -> None:
        for entry in PAGES:
            if (entry.place or entry.under == "home") and entry.key not in ("settings", "help"):
                show = partial(self._context.page_requested.emit, entry.key)
                self._add(menu, page_title(entry.title or entry.tab), show, next(iter(entry.shortcuts), ""))

    def _fill_help(self, menu: QMenu) -> None:
        show = self._context.help_requested.emit
        self._add(menu, self.tr("Help for this page"), partial(show, ""), "F1")
        self._add(menu, self.tr("All of Help"), partial(show, "index"))
        menu.addSeparator()
        self._add(menu, self.tr("About Palazzo"), self._show_about).setMenuRole(Role.AboutRole)

    def _add(self, menu: QMenu, title: str, act: Action, keys: Key | str = "") -> QAction:
        return _with_keys(add_action(menu, title, lambda: (self._reveal(), act())), keys)

    def _show_about(self) -> None:
        about = self.tr("One private memory for you and your AI assistants. Free software, under the MIT licence.")
        message_box(self._window, f"Palazzo {__version__}", about).open()

    def _ask_focused_widget(self, method: str) -> None:
        if act := getattr(QApplication.focusWidget(), method, None):
            act()


def _with_keys(action: QAction, keys: Key | str) -> QAction:
    action.setShortcut(QKeySequence(keys))
    action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)  # Only shown: the window binds these keys.
    return action
