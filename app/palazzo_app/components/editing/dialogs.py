"""Dialogs that ask for a name, or for one of a list, before an edit."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QLineEdit, QTreeWidget, QTreeWidgetItem, QWidget

from palazzo.api.history import Change
from palazzo.base.text import showable
from palazzo_app.controllers.context import Context
from palazzo_app.widgets import formatting
from palazzo_app.widgets.basic import STRETCH, Button, Item, Label, column, named, row
from palazzo_app.widgets.marked_rows import MarkedRows, show_marks
from palazzo_app.widgets.notices import read_aloud
from palazzo_app.widgets.theme import scaled_length, window_size

MOST_CHOICES = 200


class EditDialog(QDialog):
    def __init__(self, context: Context, parent: QWidget, title: str, action: str) -> None:
        super().__init__(parent.window())
        self.context = context
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)
        self.problem = Label(look="danger", wrap=True)
        self.problem.hide()
        self.go_button = Button(action, self.submit, "primary")
        self._is_saving = False

    def lay_out(self, explanation: str, *items: Item) -> None:
        self.cancel_button = Button(self.tr("Cancel"), self.reject)
        self.cancel_button.setAutoDefault(False)
        self.go_button.setDefault(True)
        heading = column(
            Label(self.windowTitle(), "heading", wrap=True), Label(explanation, "muted", wrap=True), spacing=2
        )
        buttons = row(STRETCH, self.cancel_button, self.go_button)
        self.setLayout(column(heading, *items, self.problem, buttons, spacing=12, margins=22))
        self.setMinimumWidth(scaled_length(460))

    def submit(self) -> None:
        raise NotImplementedError

    def reject(self) -> None:
        if not self._is_saving:
            super().reject()

    def save(self, work: Callable[[], Change], summary: str) -> None:
        """Runs the edit, and closes only if it succeeds, so that a refusal loses nothing that was typed."""
        if not self._is_saving:
            self._is_saving = True
            self.context.edit(work, summary, lambda _: self.accept(), self._show_problem)

    def _show_problem(self, reason: str) -> None:
        self._is_saving = False
        self.problem.show_text(reason)
        read_aloud(self, reason)


class NameDialog(EditDialog):
    def __init__(
        self, context: Context, parent: QWidget, title: str, action: str, step: Callable[[str], Change], summary: str
    ) -> None:
        """`summary` is for the toast, with `{0}` for the name."""
        super().__init__(context, parent, title, action)
        self._step, self._summary = step, summary
        self.box = named(QLineEdit(), self.tr("Name"))
        self.box.textChanged.connect(lambda text: self.go_button.setEnabled(bool(text.strip())))
        self.go_button.setEnabled(False)

    def ask(self, explanation: str, name: str = "") -> None:
        self.lay_out(explanation, self.box)
        self.box.setText(showable(name))
        self.box.selectAll()
        self.open()

    def submit(self) -> None:
        name = self.box.text().strip()
        self.save(partial(self._step, name), self._summary.format(formatting.one_line(name)))


@dataclass(frozen=True, slots=True)
class Choice:
    key: str
    text: str
    detail: str = ""
    private: bool = False
    is_new: bool = False  # Choosing it makes it.


Find = Callable[[str], list[Choice]]
Chosen = Callable[[Choice], object]


class ChoiceDialog(EditDialog):
    def __init__(self, context: Context, parent: QWidget, title: str, action: str, find: Find, chosen: Chosen) -> None:
        """`find` runs off the GUI thread, on what has been typed."""
        super().__init__(context, parent, title, action)
        self._find, self._chosen = find, chosen
        self._lane = context.jobs.lane(self)
        self.finished.connect(self._lane.cancel)
        self.choices: list[Choice] = []
        self._is_stale = self._submits_when_fresh = False
        self.box = QLineEdit(placeholderText=self.tr("Type to narrow the list"))
        self.box.setAccessibleName(self.box.placeholderText())
        self.box.textChanged.connect(self._filter)
        self.list = named(QTreeWidget(), title)
        self.list.setProperty("look", "plain")
        self.list.setHeaderHidden(True)
        self.list.setIndentation(0)
        self.list.setItemDelegate(MarkedRows(self.list))
        self.list.itemDoubleClicked.connect(self.submit)
        self._nothing = Label(self.tr("There is nothing to choose."), "muted")
        self._nothing.hide()

    def ask(self, explanation: str) -> None:
        self.lay_out(explanation, self.box, self._nothing, self.list)
        self.resize(window_size(520, 460))
        self._filter("")
        self.open()

    def submit(self) -> None:
        if self._is_stale:
            self._submits_when_fresh = True
        elif self.choices:
            self.accept()
            self._chosen(self.choices[self.list.currentIndex().row()])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down) and self.box.hasFocus():
            self.list.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def _filter(self, text: str) -> None:
        self._is_stale = True
        self._lane.run(lambda: self._find(text.strip())[:MOST_CHOICES], self._show, self._show_problem)

    def _show(self, choices: list[Choice]) -> None:
        self.choices, self._is_stale = choices, False
        self.list.clear()
        for choice in choices:
            item = QTreeWidgetItem(self.list, [formatting.one_line(choice.text)])
            show_marks(item, choice.detail, private=choice.private)
        self.list.setCurrentIndex(self.list.model().index(0, 0))
        self._nothing.setVisible(not choices)
        if self._submits_when_fresh:
            self._submits_when_fresh = False
            self.submit()


def matching(choices: list[Choice], text: str) -> list[Choice]:
    """The choices that contain the text, with an exact match first."""
    wanted = text.casefold()
    return sorted((c for c in choices if wanted in c.text.casefold()), key=lambda c: c.text.casefold() != wanted)
