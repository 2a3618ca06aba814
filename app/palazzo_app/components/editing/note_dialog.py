"""Writing a note into a wing, and rewording one."""

from functools import partial

from PySide6.QtCore import QCoreApplication, QSignalBlocker, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QComboBox, QLineEdit, QMessageBox, QPlainTextEdit, QWidget

from palazzo.api.drawers import Drawer
from palazzo.api.wings import Wing
from palazzo_app.components.editing.dialogs import EditDialog
from palazzo_app.controllers.context import Context
from palazzo_app.widgets import formatting
from palazzo_app.widgets.basic import Label, message_box, row, shortcut
from palazzo_app.widgets.icons import icon
from palazzo_app.widgets.theme import colours, window_size


class _WritingDialog(EditDialog):
    def __init__(self, context: Context, parent: QWidget, title: str) -> None:
        super().__init__(context, parent, title, QCoreApplication.translate("Tidying", "Keep"))
        self.editor = QPlainTextEdit(tabChangesFocus=True)
        self.editor.setAccessibleName(QCoreApplication.translate("Tidying", "Note"))
        self.editor.textChanged.connect(lambda: self.go_button.setEnabled(self.has_news()))
        self.go_button.setEnabled(False)
        shortcut(self, "Ctrl+Return", self.go_button.click)
        self.resize(window_size(560, 440))

    def has_news(self) -> bool:
        return not self.editor.document().isEmpty()

    def text(self) -> str:
        # `toPlainText` would change special spaces.
        return self.editor.document().toRawText().replace("\u2029", "\n").replace("\u2028", "\n")

    def accept(self) -> None:
        super().accept()

    def reject(self) -> None:
        if not self.has_news():
            super().reject()
            return
        box = message_box(
            self,
            QCoreApplication.translate("Tidying", "Discard what you wrote?"),
            QCoreApplication.translate("Tidying", "It has not been kept yet."),
        )
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        discard = QCoreApplication.translate("Tidying", "Discard")
        box.addButton(discard, QMessageBox.ButtonRole.DestructiveRole).clicked.connect(super().reject)
        go_on = QCoreApplication.translate("Tidying", "Go on writing")
        box.setDefaultButton(box.addButton(go_on, QMessageBox.ButtonRole.RejectRole))
        box.open()


class EditNoteDialog(_WritingDialog):
    def __init__(self, context: Context, parent: QWidget, note: Drawer) -> None:
        super().__init__(context, parent, QCoreApplication.translate("Tidying", "Edit the note"))
        self._note = note
        with QSignalBlocker(self.editor):
            self.editor.setPlainText(note.text)
        self._opened_with = self.text()
        self.lay_out(
            self.tr("Search finds the new wording. The old one is kept, and Undo brings it back."), self.editor
        )
        self.editor.setFocus()

    def has_news(self) -> bool:
        return super().has_news() and self.text() != self._opened_with

    def go(self) -> None:
        reword = partial(self.context.palace.drawers.update, self._note.drawer_id, text=self.text())
        self.save(reword, self.tr("Edited the note"))


class NoteDialog(_WritingDialog):
    def __init__(self, context: Context, parent: QWidget, wings: list[Wing], wing: str) -> None:
        super().__init__(context, parent, QCoreApplication.translate("Tidying", "Write a note"))
        self.title = QLineEdit(placeholderText=self.tr("Title (optional)"))
        self.title.setAccessibleName(self.tr("Title"))
        self.editor.setPlaceholderText(self.tr("What do you want to remember?"))
        self.wing = QComboBox()
        self.wing.setAccessibleName(self.tr("Wing"))
        self.wing.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._names = list(dict.fromkeys([wing, *(each.name for each in wings)]))
        private = {each.name for each in wings if each.private}
        for name in self._names:
            self.wing.addItem(
                icon("lock", colours().muted) if name in private else QIcon(), formatting.one_line(name, 60)
            )
        where = row(Label(self.tr("Wing"), "muted"), self.wing)
        where.setStretchFactor(self.wing, 1)
        self.lay_out(self.tr("It is kept word for word, and search finds it."), self.title, self.editor, where)
        self.editor.setFocus()

    def go(self) -> None:
        add_note, wing = self.context.palace.rooms.add_note, self._names[self.wing.currentIndex()]
        words = self.tr("Kept a note in “{0}”").format(self.wing.currentText())
        self.save(partial(add_note, self.text(), title=self.title.text(), wing=wing), words)
