"""Showing a new recovery code, and making sure that the user has kept it."""

from pathlib import Path

from PySide6.QtCore import QDate, QLocale, Qt, Signal
from PySide6.QtGui import QPagedPaintDevice, QTextDocument
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QLineEdit, QStackedWidget, QWidget

from palazzo.api.encryption import new_code, read_code
from palazzo.api.exports import explained
from palazzo.base import disk, folders
from palazzo.base.messages import Message
from palazzo_app.controllers.context import Context
from palazzo_app.widgets.basic import STRETCH, Button, Label, card, column, frame, named, row, wrapping
from palazzo_app.widgets.theme import MONOSPACE, window_size


class RecoveryDialog(QDialog):
    confirmed = Signal(str)

    def __init__(self, context: Context, parent: QWidget, action: str) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("Your recovery code"))
        self._context, self.code = context, new_code()
        self.note = Label(look="small", wrap=True)
        self.typed = named(QLineEdit(placeholderText=self.tr("Recovery code")), self.tr("Recovery code"))
        self.problem = Label(look="danger", wrap=True)
        self.problem.hide()
        self.next = Button(self.tr("I have kept it"), lambda: self._show_step(1), "primary")
        self.agree = Button(action, self._confirm, "primary")
        self.typed.returnPressed.connect(self._confirm)
        self._steps = QStackedWidget()
        self._steps.addWidget(self._keeping_step())
        self._steps.addWidget(self._confirming_step())
        self.setLayout(column(self._steps, margins=24))
        self.setMinimumWidth(window_size(560, 0).width())
        for button in self.findChildren(Button):
            button.setAutoDefault(False)

    def save_to(self, file: Path) -> None:
        palace, sheet = self._context.palace.folder, self._sheet()

        def write() -> None:
            with explained(Message("files.not_saved")):
                disk.write_atomically(folders.outside(palace, file), sheet.encode("utf-8-sig", "replace"))

        saved = self.tr("Saved as {0}. Move it off this computer.").format(file.name)
        self._context.jobs.run(write, lambda _: self.note.setText(saved), self.note.setText, owner=self)

    def print_on(self, device: QPagedPaintDevice) -> None:
        document = QTextDocument()
        document.setPlainText(self._sheet())
        document.print_(device)

    def _keeping_step(self) -> QWidget:
        shown = Label(self.code, centred=True)
        shown.setStyleSheet(f"font-family: {MONOSPACE}; font-size: 17px; font-weight: 600")
        shown.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        detail = self.tr(
            "It opens your palace if you forget the password. Print it, or keep it away from this computer. If you "
            "lose both, nobody can open your palace, not even Palazzo’s makers."
        )
        ways = wrapping(
            Button(self.tr("Print…"), self._print),
            Button(self.tr("Save as a file…"), self._choose_file),
            Button(self.tr("Copy"), self._copy),
        )
        buttons = row(STRETCH, Button(self.tr("Cancel"), self.reject), self.next)
        words = Label(self.tr("Keep this recovery code"), "heading"), Label(detail, "muted", wrap=True)
        return frame(column(*words, card(shown), ways, self.note, STRETCH, buttons, spacing=12))

    def _confirming_step(self) -> QWidget:
        detail = self.tr("Read it from where you kept it. Capitals and dashes do not matter.")
        words = Label(self.tr("Type your recovery code"), "heading"), Label(detail, "muted", wrap=True)
        buttons = row(STRETCH, Button(self.tr("Show it again"), lambda: self._show_step(0)), self.agree)
        return frame(column(*words, self.typed, self.problem, STRETCH, buttons, spacing=12))

    def _show_step(self, number: int) -> None:
        self._steps.setCurrentIndex(number)
        self.problem.hide()
        (self.typed if number else self.next).setFocus()

    def _confirm(self) -> None:
        if read_code(self.typed.text()) != self.code:
            self.problem.show_text(self.tr("That is not the code. Compare your copy with it, then try again."))
            return
        self.accept()
        self.confirmed.emit(self.code)

    def _sheet(self) -> str:
        day = QLocale().toString(QDate.currentDate(), QLocale.FormatType.LongFormat)
        return self.tr(
            "Palazzo recovery code\n\n{0}\n\nIf you forget your password, type this in its place. It also opens your "
            "backups. Anyone who has it can read your palace.\n\nMade on {1} for the palace in {2}\n"
        ).format(self.code, day, self._context.palace.folder)

    def _choose_file(self) -> None:
        start = str(Path.home() / self.tr("Palazzo recovery code.txt"))
        if chosen := QFileDialog.getSaveFileName(self, self.tr("Save the recovery code"), start)[0]:
            self.save_to(Path(chosen))

    def _print(self) -> None:
        from PySide6.QtPrintSupport import QPrintDialog, QPrinter

        if QPrintDialog(printer := QPrinter(), self).exec():
            self.print_on(printer)
            self.note.setText(self.tr("Sent to the printer"))

    def _copy(self) -> None:
        QApplication.clipboard().setText(self.code)
        self.note.setText(self.tr("Copied. Paste it into your password manager."))
