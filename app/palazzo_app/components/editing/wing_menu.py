"""The menus of wings, and of what can be added to the palace."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from palazzo.api.wings import NOTES, Wing
from palazzo_app.components.editing import menus
from palazzo_app.components.editing.dialogs import Choice, ChoiceDialog, NameDialog, matching
from palazzo_app.components.editing.note_dialog import NoteDialog
from palazzo_app.controllers.context import Context
from palazzo_app.widgets import formatting
from palazzo_app.widgets.notices import ask_to_expose


class WingMenu(menus.EditMenu):
    def __init__(self, context: Context, parent: QWidget, chosen: Sequence[Wing]) -> None:
        super().__init__(parent)
        act = _WingActions(context, parent.window(), [wing.name for wing in chosen])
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
    step = context.palace.wings.create
    NameDialog(
        context,
        parent,
        QCoreApplication.translate("Tidying", "New wing"),
        QCoreApplication.translate("Tidying", "Create"),
        step,
        QCoreApplication.translate("Tidying", "Created the wing “{0}”"),
    ).ask(QCoreApplication.translate("Tidying", "A wing holds the conversations of one person, project or topic."))


class _WingActions:
    def __init__(self, context: Context, window: QWidget, names: list[str]) -> None:
        self._context, self._window, self._wings, self._names = context, window, context.palace.wings, names
        self._listed = ", ".join(
            QCoreApplication.translate("Tidying", "“{0}”").format(formatting.one_line(name, 40)) for name in names
        )

    def rename(self) -> None:
        step = partial(self._wings.rename, self._names[0])
        NameDialog(
            self._context,
            self._window,
            QCoreApplication.translate("Tidying", "Rename wing"),
            QCoreApplication.translate("Tidying", "Rename"),
            step,
            QCoreApplication.translate("Tidying", "Renamed to “{0}”"),
        ).ask(QCoreApplication.translate("Tidying", "Later imports for this wing still find it."), self._names[0])

    def merge(self) -> None:
        def find(text: str) -> list[Choice]:
            return matching([each for each in menus.wing_choices(self._context) if [each.key] != self._names], text)

        ChoiceDialog(
            self._context,
            self._window,
            QCoreApplication.translate("Tidying", "Merge wings"),
            QCoreApplication.translate("Tidying", "Merge"),
            find,
            self._merge_into,
        ).ask(
            QCoreApplication.translate(
                "Tidying", "Everything in {0} goes to the wing that you choose, and so do later imports."
            ).format(self._listed)
        )

    def make_private(self) -> None:
        step = partial(self._wings.set_private, self._names, True)
        self._context.edit(step, QCoreApplication.translate("Tidying", "Made {0} private").format(self._listed))

    def share(self) -> None:
        step = partial(self._wings.set_private, self._names, False)
        agreed = partial(
            self._context.edit,
            step,
            QCoreApplication.translate("Tidying", "Let assistants read {0}").format(self._listed),
        )
        ask_to_expose(
            self._window,
            QCoreApplication.translate("Tidying", "Let assistants read {0}?").format(self._listed),
            QCoreApplication.translate("Tidying", "Let them read"),
            agreed,
        )

    def remove(self) -> None:
        self._context.edit(
            partial(self._wings.remove, self._names),
            QCoreApplication.translate("Tidying", "Removed {0}").format(self._listed),
        )

    def _merge_into(self, target: Choice) -> None:
        name = formatting.one_line(target.text, 60)
        menus.edit_with_consent(
            self._context,
            self._window,
            partial(self._wings.merge, self._names, target.key),
            QCoreApplication.translate("Tidying", "Merged {0} into “{1}”").format(self._listed, name),
            QCoreApplication.translate("Tidying", "Merge into “{0}”, which is not private?").format(name),
            QCoreApplication.translate("Tidying", "Merge"),
        )
