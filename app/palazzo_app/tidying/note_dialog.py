"""Writing a note into a wing."""

from functools import partial

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QComboBox, QLineEdit, QMessageBox, QPlainTextEdit, QWidget

from palazzo.store.records import Wing
from palazzo.tidying import notes
from palazzo_app import display
from palazzo_app.context import Context
from palazzo_app.icons import icon
from palazzo_app.theme import colours
from palazzo_app.tidying.dialogs import TidyDialog
from palazzo_app.widgets import Label, message_box, row, shortcut


class NoteDialog(TidyDialog):
    def __init__(self, context: Context, parent: QWidget, wings: list[Wing], wing: str) -> None:
        super().__init__(
            context,
            parent,
            QCoreApplication.translate("Tidying", "Write a note"),
            QCoreApplication.translate("Tidying", "Keep"),
        )
        self.title = QLineEdit(placeholderText=self.tr("Title (optional)"))
        self.title.setAccessibleName(self.tr("Title"))
        self.editor = QPlainTextEdit(tabChangesFocus=True)
        self.editor.setAccessibleName(self.tr("Note"))
        self.editor.setPlaceholderText(self.tr("What do you want to remember?"))
        self.editor.textChanged.connect(lambda: self.go_button.setEnabled(not self.editor.document().isEmpty()))
        self.go_button.setEnabled(False)
        self.wing = QComboBox()
        self.wing.setAccessibleName(self.tr("Wing"))
        self.wing.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._names = list(dict.fromkeys([wing, *(each.name for each in wings)]))
        private = {each.name for each in wings if each.private}
        for name in self._names:
            self.wing.addItem(icon("lock", colours().muted) if name in private else QIcon(), display.one_line(name, 60))
        where = row(Label(self.tr("Wing"), "muted"), self.wing)
        where.setStretchFactor(self.wing, 1)
        self.lay_out(self.tr("It is kept word for word, and search finds it."), self.title, self.editor, where)
        shortcut(self, "Ctrl+Return", self.go_button.click)
        self.resize(560, 440)
        self.editor.setFocus()

    def go(self) -> None:
        # `toPlainText` would change special spaces.
        text = self.editor.document().toRawText().replace("\u2029", "\n").replace("\u2028", "\n")
        store, wing = self.context.palace.store, self._names[self.wing.currentIndex()]
        words = self.tr("Kept a note in “{0}”").format(self.wing.currentText())
        self.save(partial(notes.write, store, text, title=self.title.text(), wing=wing), words)

    def accept(self) -> None:
        self.context.jobs.run(self.context.palace.index_soon)
        super().accept()

    def reject(self) -> None:
        if self.editor.document().isEmpty():
            super().reject()
            return
        box = message_box(self, self.tr("Discard this note?"), self.tr("It has not been kept yet."))
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.addButton(self.tr("Discard"), QMessageBox.ButtonRole.DestructiveRole).clicked.connect(super().reject)
        box.setDefaultButton(box.addButton(self.tr("Go on writing"), QMessageBox.ButtonRole.RejectRole))
        box.open()
