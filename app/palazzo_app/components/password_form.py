"""Fields for a password, and the form that hands one to slow work."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QDialog, QLineEdit, QWidget

from palazzo.api.encryption import SHORTEST_PASSWORD, checked_password
from palazzo.base.errors import InvalidRequest
from palazzo_app.controllers.jobs import JobRunner
from palazzo_app.widgets.basic import STRETCH, Button, Label, ProgressBar, column, named, row
from palazzo_app.widgets.messages import translated
from palazzo_app.widgets.notices import read_aloud
from palazzo_app.widgets.theme import window_size

DIALOG_WIDTH = 520


class PasswordForm(QWidget):
    """Asks for the password or the recovery code or, if `is_new`, for a new password twice."""

    submitted = Signal()

    def __init__(self, *, is_new: bool = False) -> None:
        super().__init__()
        names = (
            (self.tr("New password"), self.tr("The same again")) if is_new else (self.tr("Password or recovery code"),)
        )
        self.fields = [named(QLineEdit(placeholderText=name), name) for name in names]
        self.problem = Label(look="danger", wrap=True)
        self.progress = ProgressBar(self.tr("Working"))
        self.reveal = QCheckBox(self.tr("Show what I type"))
        self.reveal.toggled.connect(self._reveal)
        for field in self.fields:
            field.returnPressed.connect(self.submitted)
            field.textEdited.connect(self.problem.hide)
        advice = self.tr("At least {0} characters. A few unrelated words are easy to remember and hard to guess.")
        hints = [Label(advice.format(SHORTEST_PASSWORD), "small", wrap=True)] if is_new else []
        self.setLayout(column(*self.fields, *hints, self.reveal, self.problem, self.progress, spacing=10))
        self.setFocusProxy(self.fields[0])
        self._reveal(False)
        self.problem.hide()
        self.progress.hide()

    @property
    def is_busy(self) -> bool:
        return not self.progress.isHidden()

    def password(self) -> str | None:
        """What was typed, or None once the user has been told what is wrong with it."""
        first, *again = (field.text() for field in self.fields)
        if again:
            try:
                checked_password(first)
            except InvalidRequest as error:
                self.show_problem(translated(error.message))
                return None
            if again != [first]:
                self.show_problem(self.tr("The two are not the same. Type them again."))
                return None
        return first or None

    def run(self, jobs: JobRunner, work: Callable[[], object], done: Callable[[object], object]) -> None:
        """Runs `work` with the fields shut. A failure is shown under them."""

        def succeed(result: object) -> None:
            self._set_busy(False)
            for field in self.fields:
                field.clear()
            done(result)

        if not self.is_busy:
            self._set_busy(True)
            jobs.run(work, succeed, self.show_problem, owner=self)

    def show_problem(self, text: str) -> None:
        self._set_busy(False)
        self.problem.show_text(text)
        self.fields[0].setFocus()
        self.fields[0].selectAll()
        self._make_room()
        read_aloud(self, text)

    def _set_busy(self, is_busy: bool) -> None:
        self.problem.hide()
        self.progress.show_fraction(0, 0)
        self.progress.setVisible(is_busy)
        self._make_room()
        for field in self.fields:
            field.setReadOnly(is_busy)

    def _make_room(self) -> None:
        """A window does not grow by itself for text that wraps."""
        window = self.window()
        for layout in filter(None, (self.layout(), window.layout())):
            layout.activate()
        window.resize(window.width(), max(window.height(), window.heightForWidth(window.width())))

    def _reveal(self, is_shown: bool) -> None:
        for field in self.fields:
            field.setEchoMode(QLineEdit.EchoMode.Normal if is_shown else QLineEdit.EchoMode.Password)


class PasswordDialog(QDialog):
    """Asks for a password and runs `work` with it. It stays open until that succeeds, or the user gives up."""

    succeeded = Signal(object)
    progressed = Signal(int, int)

    def __init__(self, parent: QWidget | None, title: str, detail: str, action: str, *, is_new: bool = False) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)
        self.form = PasswordForm(is_new=is_new)
        self.progressed.connect(self.form.progress.show_fraction)
        self.agree = Button(action, self.form.submitted.emit, "primary")
        cancel = Button(self.tr("Cancel"), self.reject)
        for button in (cancel, self.agree):
            button.setAutoDefault(False)
        words = column(Label(title, "heading", wrap=True), Label(detail, "muted", wrap=True), spacing=4)
        self.setLayout(column(words, self.form, STRETCH, row(STRETCH, cancel, self.agree), spacing=16, margins=24))
        self.setMinimumWidth(window_size(DIALOG_WIDTH, 0).width())
        self.form.setFocus()

    def ask(self, jobs: JobRunner, work: Callable[[str], object]) -> None:
        def succeed(result: object) -> None:
            self.succeeded.emit(result)
            self.accept()

        def submit() -> None:
            if password := self.form.password():
                self.form.run(jobs, lambda: work(password), succeed)

        self.form.submitted.connect(submit)
        self.open()

    def reject(self) -> None:
        if not self.form.is_busy:
            super().reject()
