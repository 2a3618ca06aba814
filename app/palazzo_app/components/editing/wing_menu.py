"""The menus of wings, and of what can be added to the palace."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from palazzo.api.history import Change
from palazzo.api.wings import NOTES, Wing
from palazzo_app.components.dialogs import ask_to_expose
from palazzo_app.components.editing import menus
from palazzo_app.components.editing.dialogs import Choice
from palazzo_app.components.editing.hiding import Hiding
from palazzo_app.components.editing.note_dialog import NoteDialog
from palazzo_app.components.editing.wing_dialogs import WingNameDialog
from palazzo_app.controllers.context import Context
from palazzo_app.widgets import formatting


class WingMenu(menus.EditMenu):
    def __init__(self, context: Context, parent: QWidget, chosen: Sequence[Wing]) -> None:
        super().__init__(parent)
        act = _WingActions(context, parent, [wing.name for wing in chosen])
        if len(chosen) == 1:
            self.add(self.tr("Write a note here…"), partial(write_note, context, parent.window(), chosen[0].name))
            self.addSeparator()
            self.add(self.tr("Rename…"), act.rename, menus.RENAME)
        self.add(self.tr("Merge into a wing…"), act.merge, menus.MOVE)
        if not all(wing.private for wing in chosen):
            self.add(self.tr("Make private"), act.make_private)
        if any(wing.private for wing in chosen):
            self.add(self.tr("Let assistants read it…"), act.share)
        if not any(wing.rooms for wing in chosen):
            self.add(self.tr("Remove"), act.remove, menus.DELETE)


class AddMenu(menus.EditMenu):
    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent)
        window = parent.window()
        self.add(self.tr("Write a note…"), partial(write_note, context, window), menus.NEW_NOTE)
        self.add(self.tr("New wing…"), partial(create_wing, context, window), menus.NEW_WING)
        self.add(self.tr("Import an export…"), partial(context.imports.choose_files, window), "Ctrl+O")


def write_note(context: Context, parent: QWidget, wing: str = NOTES) -> None:
    def read() -> tuple[list[Wing], str]:
        return context.palace.wings.list(), context.palace.wings.current_name(wing)

    context.jobs.run(read, lambda found: NoteDialog(context, parent, *found).open(), owner=parent)


def create_wing(context: Context, parent: QWidget) -> None:
    _WingActions(context, parent, []).create()


class _WingActions(menus.EditActions):
    def __init__(self, context: Context, parent: QWidget, names: list[str]) -> None:
        super().__init__(context, parent)
        self._wings, self._names = context.palace.wings, names
        self._wing_dialog = partial(WingNameDialog, context, self._window)
        self._listed = ", ".join(self.tr("“{0}”").format(formatting.wing_name(name, 40)) for name in names)

    def create(self) -> None:
        summary = self.tr("Created the wing “{0}”")
        dialog = self._wing_dialog(self.tr("New wing"), self.tr("Create"), self._wings.create, summary)
        dialog.ask(self.tr("A wing holds the conversations of one person, project or topic."))

    def rename(self) -> None:
        step = partial(self._wings.rename, self._names[0])
        title, action, summary = self.tr("Rename wing"), self.tr("Rename"), self.tr("Renamed to “{0}”")
        is_private = self._names[0] in self._context.private_wings.names
        dialog = self._wing_dialog(title, action, step, summary, is_private=is_private)

        def offer_repeats() -> None:
            if dialog.private.is_on and not is_private:
                self._offer_repeats(dialog.box.text().strip())

        dialog.accepted.connect(offer_repeats)
        dialog.ask(self.tr("Later imports for this wing still find it."), self._names[0])

    def merge(self) -> None:
        find = partial(self._wing_choices, chosen=set(self._names))
        detail = self.tr("Everything in {0} goes to the wing that you choose, and so do later imports.")
        dialog = self._choice_dialog(self.tr("Merge wings"), self.tr("Merge"), find, self._merge_into)
        dialog.ask(detail.format(self._listed))

    def make_private(self) -> None:
        summary = self.tr("Made {0} private").format(self._listed)
        Hiding(self._context, self._window, self._listed, summary).wings(self._names)

    def share(self) -> None:
        step = partial(self._wings.set_private, self._names, False)
        agreed = partial(self._edit, step, self.tr("Let assistants read {0}"))
        question = self.tr("Let assistants read {0}?").format(self._listed)
        ask_to_expose(self._window, question, self.tr("Let them read"), agreed)

    def remove(self) -> None:
        self._edit(partial(self._wings.remove, self._names), self.tr("Removed {0}"))

    def _edit(self, step: Callable[[], Change], summary: str) -> None:
        self._context.edit(step, summary.format(self._listed))

    def _merge_into(self, target: Choice) -> None:
        name, step = formatting.one_line(target.text, 60), partial(self._wings.merge, self._names, target.key)
        self._merge(step, self.tr("Merged {0} into “{1}”").format(self._listed, name), name)
