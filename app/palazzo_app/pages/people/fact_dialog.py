"""Writing or changing one fact."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QLineEdit, QVBoxLayout, QWidget

from palazzo.api.facts import SourcedFact, Statement, Validity
from palazzo.api.history import Change
from palazzo_app.controllers.context import Context
from palazzo_app.widgets.basic import STRETCH, Button, Label, column, row
from palazzo_app.widgets.theme import scaled_length


class FactDialog(QDialog):
    def __init__(self, context: Context, parent: QWidget, fact: SourcedFact | None = None, about: str = "") -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("Edit this fact") if fact else self.tr("Add a fact"))
        self._context, self._fact = context, fact
        self._given = (about, "", "", "", "")
        if fact:
            dates = (fact.window.valid_from or "", fact.window.valid_to or "")
            self._given = (fact.subject, fact.predicate, fact.object, *dates)
        self.fields = [QLineEdit(text) for text in self._given]
        self._shown = [field.text() for field in self.fields]
        self.error = Label(look="danger", wrap=True)
        self.save_button = Button(self.tr("Save"), self._save, "primary")
        self._lay_out()
        for field in self.fields:
            field.textChanged.connect(self._check)
        self._check()
        self.fields[1 if about else 0].setFocus()

    def _lay_out(self) -> None:
        cancel = Button(self.tr("Cancel"), self.reject)
        cancel.setAutoDefault(False)
        self.save_button.setDefault(True)
        seen = self.tr("It has no source conversation, so every connected assistant can read it.")
        if self._fact and self._fact.room_id:
            seen = self.tr("It keeps its source, and is as private as that conversation.")
        statement = row(
            self._titled(0, self.tr("Who or what"), self.tr("Maya")),
            self._titled(1, self.tr("Relation"), self.tr("works at")),
            self._titled(2, self.tr("Whom or what"), self.tr("the library")),
        )
        start = self._titled(3, self.tr("From (optional)"), self.tr("2024, 2024-03 or 2024-03-14"))
        dates = row(start, self._titled(4, self.tr("Until (optional)"), self.tr("Empty if it still holds")))
        heading, note = Label(self.windowTitle(), "heading"), Label(seen, "small", wrap=True)
        buttons = row(STRETCH, cancel, self.save_button)
        self.setLayout(column(heading, statement, dates, note, self.error, buttons, spacing=14, margins=22))
        self.setMinimumWidth(scaled_length(560))

    def _titled(self, number: int, title: str, example: str) -> QVBoxLayout:
        self.fields[number].setAccessibleName(title)
        self.fields[number].setPlaceholderText(example)
        return column(Label(title, "caption"), self.fields[number], spacing=4)

    def _check(self) -> None:
        self.error.show_text("")
        self.save_button.setEnabled(all(field.text().strip() for field in self.fields[:3]))

    def _save(self) -> None:
        # A box cannot hold every character, so one that was not touched stands for what is stored.
        subject, predicate, object_, start, end = (
            given if field.text() == shown else field.text()
            for field, shown, given in zip(self.fields, self._shown, self._given, strict=True)
        )
        facts, fact = self._context.palace.facts, self._fact

        def save() -> Change:
            said = Statement(subject, predicate, object_), Validity.between(start, end)
            return facts.edit(fact.fact_id, *said) if fact else facts.state(*said)

        self.setEnabled(False)
        words = self.tr("Fact changed") if fact else self.tr("Fact added")
        self._context.edit(save, words, lambda _: self.accept(), self._show_error)

    def reject(self) -> None:
        if self.isEnabled():  # Otherwise it is saving, and must be there to show a refusal.
            super().reject()

    def _show_error(self, reason: str) -> None:
        self.setEnabled(True)
        self.error.show_text(reason)
