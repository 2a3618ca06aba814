"""One import's receipt: what was added, and what failed."""

from collections.abc import Callable
from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from palazzo.api.imports import Question, Receipt, summary_lines
from palazzo.base.text import showable
from palazzo_app.widgets.basic import STRETCH, Action, Button, Glyph, Label, column, frame, named, row
from palazzo_app.widgets.messages import translated

MOST_DETAIL_LINES = 6
CHARACTERS_IN_LABEL = 400
MOST_QUESTIONS = 2

Answerer = Callable[[Question, Literal["same", "different"]], None]


class ReceiptView(QWidget):
    def __init__(self, receipt: Receipt, bring_back: Action | None = None, answer: Answerer | None = None) -> None:
        super().__init__()
        self.title = Label(self._headline(receipt), "strong")
        self.summary = Label("  ·  ".join(map(translated, summary_lines(receipt))), "muted", wrap=True)
        text = column(self.title, self.summary, spacing=2)
        details = [f"{failure.source}: {translated(failure.reason)}" for failure in receipt.failed]
        details += map(translated, receipt.notices)
        if details:
            text.addSpacing(6)
            text.addWidget(self._details(showable("\n".join(details)), len(details)))
        self.answer_buttons: list[tuple[Button, Button]] = []
        for question in receipt.questions[:MOST_QUESTIONS]:
            text.addSpacing(6)
            text.addWidget(self._question(question, answer))
        if len(receipt.questions) > MOST_QUESTIONS:
            more = self.tr("There are more questions. They appear in the Import page's history as you answer these.")
            text.addWidget(Label(more, "muted", wrap=True))
        self.bring_back_button: Button | None = None
        if bring_back and (receipt.erased or receipt.erased_messages):
            name = self.tr("Import this again, with everything in it that you erased")
            self.bring_back_button = Button(self.tr("Bring back what I erased"), bring_back, name=name)
            text.addSpacing(6)
            text.addLayout(row(self.bring_back_button, STRETCH))
        glyph = Glyph("warning", 22, "danger") if receipt.failed else Glyph("done", 22, "accent")
        layout = row(glyph, text, spacing=12)
        layout.setAlignment(glyph, Qt.AlignmentFlag.AlignTop)
        self.setLayout(layout)

    def _question(self, question: Question, answer: Answerer | None) -> QWidget:
        box = frame(layout := column(Label(showable(translated(question.text)), wrap=True), spacing=8))
        if answer:

            def choose(choice: Literal["same", "different"]) -> None:
                box.setEnabled(False)
                answer(question, choice)

            same = Button(self.tr("Same chat"), lambda: choose("same"))
            different = Button(self.tr("A different chat"), lambda: choose("different"))
            self.answer_buttons.append((same, different))
            layout.addLayout(row(same, different, STRETCH))
        return box

    def _headline(self, receipt: Receipt) -> str:
        if receipt.cancelled:
            return self.tr("Import stopped")
        if receipt.questions and not receipt.failed:
            return self.tr("Import finished, with a question for you")
        if not receipt.failed:
            return self.tr("Import finished")
        if receipt.added or receipt.updated or receipt.unchanged:
            return self.tr("Imported, but some of it could not be read")
        return self.tr("This could not be imported")

    def _details(self, text: str, lines: int) -> QWidget:
        if len(text) <= CHARACTERS_IN_LABEL and lines <= MOST_DETAIL_LINES:
            label = Label(text, wrap=True)
            label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
            return label
        box = named(QPlainTextEdit(text, readOnly=True, tabChangesFocus=True), self.tr("Problems and notes"))
        box.setFixedHeight(box.fontMetrics().lineSpacing() * MOST_DETAIL_LINES + 22)
        return box
