"""Writing a note into a wing, and rewording one."""

from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QComboBox, QLineEdit, QPlainTextEdit, QWidget

from palazzo.api.drawers import Drawer
from palazzo.api.wings import Wing
from palazzo_app.components.dialogs import confirm
from palazzo_app.components.editing.dialogs import EditDialog
from palazzo_app.controllers.context import Context
from palazzo_app.widgets import formatting
from palazzo_app.widgets.basic import Label, named, row, shortcut
from palazzo_app.widgets.icons import icon
from palazzo_app.widgets.theme import colours, window_size


class _TextDialog(EditDialog):
    def __init__(self, context: Context, parent: QWidget, title: str) -> None:
        super().__init__(context, parent, title, self.tr("Keep"))
        self.editor = QPlainTextEdit(tabChangesFocus=True)
        self.editor.setAccessibleName(self.tr("Note"))
        self.editor.textChanged.connect(lambda: self.go_button.setEnabled(self.has_changes()))
        self.go_button.setEnabled(False)
        shortcut(self, "Ctrl+Return", self.go_button.click)
        self.resize(window_size(560, 440))

    def has_changes(self) -> bool:
        return not self.editor.document().isEmpty()

    def text(self) -> str:
        # `toPlainText` would change special spaces.
        return self.editor.document().toRawText().replace("\u2029", "\n").replace("\u2028", "\n")

    def reject(self) -> None:
        if self.has_changes():
            question, detail = self.tr("Discard what you wrote?"), self.tr("It has not been kept yet.")
            confirm(self, question, detail, self.tr("Discard"), super().reject, self.tr("Go on writing"))
        else:
            super().reject()


class EditNoteDialog(_TextDialog):
    def __init__(self, context: Context, parent: QWidget, note: Drawer) -> None:
        super().__init__(context, parent, self.tr("Edit the note"))
        self._note = note
        with QSignalBlocker(self.editor):
            self.editor.setPlainText(note.text)
        self._opened_with = self.text()
        explanation = self.tr("Search finds the new wording. The old one is kept, and Undo brings it back.")
        self.lay_out(explanation, self.editor)
        self.editor.setFocus()

    def has_changes(self) -> bool:
        return super().has_changes() and self.text() != self._opened_with

    def submit(self) -> None:
        reword = partial(self.context.palace.drawers.update, self._note.drawer_id, text=self.text())
        self.save(reword, self.tr("Edited the note"))


class NoteDialog(_TextDialog):
    def __init__(self, context: Context, parent: QWidget, wings: list[Wing], wing: str) -> None:
        super().__init__(context, parent, self.tr("Write a note"))
        self.title = named(QLineEdit(placeholderText=self.tr("Title (optional)")), self.tr("Title"))
        self.editor.setPlaceholderText(self.tr("What do you want to remember?"))
        self.wing = named(QComboBox(), self.tr("Wing"))
        self.wing.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._names = list(dict.fromkeys([wing, *(each.name for each in wings)]))
        private = {each.name for each in wings if each.private}
        for name in self._names:
            picture = icon("lock", colours().muted) if name in private else QIcon()
            self.wing.addItem(picture, formatting.wing_name(name, 60))
        where = row(Label(self.tr("Wing"), "muted"), self.wing, grow=self.wing)
        self.lay_out(self.tr("It is kept word for word, and search finds it."), self.title, self.editor, where)
        self.editor.setFocus()

    def submit(self) -> None:
        add_note, wing = self.context.palace.rooms.add_note, self._names[self.wing.currentIndex()]
        summary = self.tr("Kept a note in “{0}”").format(self.wing.currentText())
        self.save(partial(add_note, self.text(), title=self.title.text(), wing=wing), summary)
