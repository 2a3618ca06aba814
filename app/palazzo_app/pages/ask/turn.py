"""One question on the Ask page, with its answer and its evidence."""

from collections.abc import Sequence

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QApplication, QWidget

from palazzo.api.asking import AskResult
from palazzo_app.components.copy_dialog import copy_evidence
from palazzo_app.controllers.context import Context, Place
from palazzo_app.pages.ask.evidence_view import EvidenceView, marked_words
from palazzo_app.pages.ask.linked_text import LinkedText
from palazzo_app.pages.ask.markup import answer_html
from palazzo_app.widgets import formatting
from palazzo_app.widgets.basic import Button, Label, column, wrapping
from palazzo_app.widgets.messages import translated
from palazzo_app.widgets.notices import read_aloud

REDRAW_MILLISECONDS = 80
SHOWN_QUESTION_CHARACTERS = 600


class Turn(QWidget):
    progressed = Signal(object)  # The result so far, from any thread.

    def __init__(self, context: Context, question: str, earlier: Sequence[AskResult]) -> None:
        super().__init__()
        self.result: AskResult | None = None
        self.is_done = False
        self._context, self._earlier = context, earlier
        self._redraw = QTimer(self, singleShot=True, interval=REDRAW_MILLISECONDS)
        self.status = Label(self.tr("Looking through your palace…"), "muted", wrap=True)
        self.answer = LinkedText(self.tr("Answer"))
        self.byline, self.problem = Label(look="small", wrap=True), Label(look="danger", wrap=True)
        self.notices = Label(look="note", wrap=True)
        self.copy_answer = Button(self.tr("Copy the answer"), self._copy_answer, icon="copy")
        self.save = Button(self.tr("Save the answer"), self._save, icon="save")
        self.copy_evidence = Button(self.tr("Copy for any AI…"), self._copy_evidence, icon="copy")
        self.evidence = EvidenceView()
        self._buttons = wrapping(self.copy_answer, self.save, self.copy_evidence)
        heading = Label(formatting.one_line(question, SHOWN_QUESTION_CHARACTERS), "heading", wrap=True)
        later = self.answer, self.byline, self.problem, self.notices, self._buttons, self.evidence
        self.setLayout(column(heading, self.status, *later, spacing=10))
        for widget in later:
            widget.hide()
        self.progressed.connect(self._on_progress)
        self._redraw.timeout.connect(self._show_answer)
        self.answer.opened.connect(self._open)
        self.evidence.opened.connect(self._open)
        context.theme.changed.connect(self._restyle)

    def finish(self, result: AskResult) -> None:
        self.result, self.is_done = result, True
        self.status.hide()
        self._show_answer()
        notices = list(map(translated, result.notices))
        self.problem.show_text(notices.pop() if result.failed else "")
        self.notices.show_text("\n".join(notices))
        byline = self.tr("Written by {0}, which can be wrong. Click a number to see what was said.")
        self.byline.show_text(byline.format(result.model) if result.answer else "")
        self.copy_answer.setVisible(bool(result.answer))
        self.save.setVisible(bool(result.answer))
        self._buttons.setVisible(not result.weak)
        first = {mark.number for mark in result.marks if mark.kind == "citation"}
        caption = self.tr("The excerpts that it cites, oldest first")
        if not first:
            first = {number for number, hit in enumerate(result.evidence, 1) if hit.close}
            caption = self.tr("The closest excerpts, oldest first")
        self.evidence.show_evidence(result.evidence, first, caption, is_numbered=bool(result.answer))
        self.evidence.setVisible(bool(result.evidence))
        read_aloud(self, result.answer or self.problem.text() or self.notices.text() or self.evidence.caption.text())

    def fail(self, reason: str) -> None:
        self.is_done = True
        self.status.hide()
        self.problem.show_text(reason)
        read_aloud(self, reason)

    def _on_progress(self, result: AskResult) -> None:
        if not self.is_done:
            self.result = result
            reading = self.tr("{0} is reading {1} excerpts…").format(result.model, len(result.evidence))
            self.status.show_text("" if result.answer else reading)
            if not self._redraw.isActive():
                self._redraw.start()

    def _show_answer(self) -> None:
        answer = self.result and self.result.answer
        self.answer.setVisible(bool(answer))
        if self.result and answer:
            self.answer.show_html(answer_html(answer, self.result.marks))

    def _restyle(self) -> None:
        self._show_answer()
        self.evidence.refresh()

    def _open(self, number: int) -> None:
        if self.result:
            hit = self.result.evidence[number - 1]
            offset = hit.start + min(hit.highlights, default=(0, 0))[0]
            self._context.place_requested.emit(Place(hit.room_id, hit.drawer_id, marked_words(hit), offset))

    def _copy_answer(self) -> None:
        if self.result and self.result.answer:
            QApplication.clipboard().setText(self.result.answer)
            self._context.announced.emit(self.tr("Copied the answer"))

    def _copy_evidence(self) -> None:
        if result := self.result:
            copy_evidence(self._context, self, result.question, lambda: result.evidence)

    def _save(self) -> None:
        def failed(reason: str) -> None:
            self.save.setEnabled(True)
            self._context.jobs.failed.emit(reason)

        if result := self.result:
            self.save.setEnabled(False)
            asking, saved = self._context.palace.asking, self.tr("Saved the answer, marked as a language model’s")
            self._context.edit(lambda: asking.save(result, self._earlier), saved, failed=failed)
