"""What the menus of rooms and of wings share."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from palazzo.api.history import Change
from palazzo_app.components.editing.dialogs import Choice
from palazzo_app.controllers.context import Context
from palazzo_app.widgets.basic import shortcut
from palazzo_app.widgets.notices import ask_to_expose

NEW_NOTE, NEW_WING = "Ctrl+N", "Ctrl+Shift+N"

RENAME, MOVE, PIN, ARCHIVE, DELETE = KEYS = ("F2", "Ctrl+Shift+M", "Ctrl+D", "Ctrl+E", "Del")


class EditMenu(QMenu):
    """It is deleted when it closes, so its entries call what outlives it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def add(self, text: str, act: Callable[[], object], keys: str = "") -> None:
        action = self.addAction(text)
        action.setShortcut(QKeySequence(keys))
        action.setShortcutVisibleInContextMenu(True)
        action.triggered.connect(lambda: act())


def bind_keys(widget: QWidget, make_menu: Callable[[], QMenu | None]) -> None:
    """The keys that the menu shows work without opening it, while the focus is in `widget`."""

    def press(keys: str) -> None:
        if menu := make_menu():
            for action in menu.actions():
                if action.shortcut() == QKeySequence(keys):
                    action.trigger()
            menu.deleteLater()

    # A Mac's delete key is Backspace.
    for pressed, keys in {**{keys: keys for keys in KEYS}, "Ctrl+Backspace": DELETE}.items():
        shortcut(widget, pressed, partial(press, keys)).setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)


def edit_with_consent(
    context: Context,
    window: QWidget,
    step: Callable[..., Change],
    words: str,
    question: str,
    action: str,
) -> None:
    """`step` takes `expose`. The question is asked only if it would show something private to assistants."""
    again = partial(context.edit, partial(step, expose=True), words)
    context.history.take(step, words, exposing=partial(ask_to_expose, window, question, action, again))


def wing_choices(context: Context) -> list[Choice]:
    return [Choice(wing.name, wing.name, f"{wing.rooms:,}", wing.private) for wing in context.palace.wings.list()]
