"""What the menus of rooms and of wings share."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from palazzo.api.history import Change
from palazzo.api.wings import Wing, sounds_private
from palazzo_app.components.dialogs import ask_to_expose
from palazzo_app.components.editing.dialogs import Choice, ChoiceDialog, NameDialog, matching
from palazzo_app.components.editing.hiding import Hiding
from palazzo_app.controllers.context import Context
from palazzo_app.widgets.basic import Action, add_action, shortcut
from palazzo_app.widgets.formatting import wing_name
from palazzo_app.widgets.link_list import dotted

NEW_NOTE, NEW_WING = "Ctrl+N", "Ctrl+Shift+N"

RENAME, MOVE, PIN, ARCHIVE, DELETE = KEYS = ("F2", "Ctrl+Shift+M", "Ctrl+D", "Ctrl+E", "Del")


class EditMenu(QMenu):
    """A context menu that is deleted when it closes, so its actions must call objects that outlive it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def add(self, text: str, act: Action, keys: str = "") -> None:
        action = add_action(self, text, act)
        action.setShortcut(QKeySequence(keys))
        action.setShortcutVisibleInContextMenu(True)


def bind_keys(widget: QWidget, make_menu: Callable[[], QMenu | None]) -> None:
    """Makes the menu's shortcuts work without opening it, while the focus is in `widget`."""

    def press(keys: str) -> None:
        if menu := make_menu():
            for action in menu.actions():
                if action.shortcut() == QKeySequence(keys):
                    action.trigger()
            menu.deleteLater()

    # A Mac's delete key is Backspace.
    for pressed, keys in {**{keys: keys for keys in KEYS}, "Ctrl+Backspace": DELETE}.items():
        shortcut(widget, pressed, partial(press, keys)).setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)


class EditActions(QObject):
    """The base of the actions on rooms and on wings: it opens their dialogs and runs their edits."""

    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__()
        self._context, self._window, self._palace = context, parent.window(), context.palace
        self._name_dialog = partial(NameDialog, context, self._window)
        self._choice_dialog = partial(ChoiceDialog, context, self._window)

    def _edit_with_consent(self, step: Callable[..., Change], summary: str, question: str, action: str) -> None:
        """Runs `step`, which takes `expose`, asking first if it would show something private to assistants."""
        again = partial(self._context.edit, partial(step, expose=True), summary)
        self._context.history.run(step, summary, exposing=partial(ask_to_expose, self._window, question, action, again))

    def _offer_repeats(self, wing: str) -> None:
        name = self.tr("“{0}”").format(wing_name(wing, 40))
        Hiding(self._context, self._window, name, self.tr("Made the repeats private")).repeats_of(wing)

    def _merge(self, step: Callable[..., Change], summary: str, target: str) -> None:
        question = self.tr("Merge into “{0}”, which is not private?").format(target)
        self._edit_with_consent(step, summary, question, self.tr("Merge"))

    def _wing_choices(self, text: str, chosen: set[str]) -> list[Choice]:
        """The wings that match `text`. If only one wing is `chosen`, it is left out."""
        wings = (wing for wing in self._palace.wings.list() if {wing.name} != chosen)
        return matching(
            [Choice(wing.name, wing_name(wing.name), self._detail(wing), wing.private) for wing in wings], text
        )

    def _detail(self, wing: Wing) -> str:
        is_misleading = not wing.private and sounds_private(wing.name)
        return dotted(self.tr("Assistants can see it") if is_misleading else "", f"{wing.rooms:,}")
