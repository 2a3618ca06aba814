"""The strip at the top of the window: the menus, Undo and Redo, the lock, and Help for the page."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QWidget

from palazzo_app.controllers.context import Context
from palazzo_app.shell.menu_bar import MenuBar
from palazzo_app.widgets.basic import STRETCH, Button, Frame, row
from palazzo_app.widgets.formatting import one_line, tooltip


class TopBar(Frame):
    def __init__(self, context: Context, window: QWidget) -> None:
        super().__init__("bar")
        self._context = context
        self.undo = Button(self.tr("Undo"), context.history.undo, "bar", icon="undo")
        self.redo = Button(self.tr("Redo"), context.history.redo, "bar", icon="redo")
        self.lock = Button(self.tr("Lock"), context.lock_requested.emit, "bar", icon="lock")
        self.help = Button(self.tr("Help for this page"), lambda: context.help_requested.emit(""), "bar", icon="help")
        layout = row(STRETCH, self.undo, self.redo, self.lock, self.help, spacing=2, margins=(6, 2, 8, 2))
        self.menus = None if sys.platform == "darwin" else MenuBar(context, window)  # A Mac's are on the screen.
        if self.menus:
            self.menus.setNativeMenuBar(False)
            self.menus.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
            layout.insertWidget(0, self.menus)
        self.setLayout(layout)
        # Each has keys of its own. Otherwise a disabled button's focus would come here, and Enter would press it.
        for button in (self.undo, self.redo, self.lock, self.help):
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        context.history.available_changed.connect(self._show_history)
        context.encryption_changed.connect(self._show_lock)
        self._show_history()
        self._show_lock()

    def mark_page(self, key: str) -> None:
        self.help.setEnabled(key != "help")
        if self.menus:
            self.menus.mark_page(key)

    def _show_history(self) -> None:
        history = self._context.history
        for button, summary in ((self.undo, history.undoable), (self.redo, history.redoable)):
            button.setEnabled(bool(summary))
            button.setToolTip(tooltip(one_line(summary)) if summary else "")

    def _show_lock(self) -> None:
        self.lock.setVisible(self._context.palace.is_encrypted)
