"""The Ask page: a box for questions, under the questions so far. Nothing on it is stored unless it is saved."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLineEdit, QStackedWidget

from palazzo.api.asking import AskResult, Listener, Question
from palazzo.api.llm_feature import LlmChoice
from palazzo.api.searches import MAX_QUERY_CHARACTERS
from palazzo_app.components.page import Page
from palazzo_app.controllers.context import Context
from palazzo_app.pages.ask.turn import Turn
from palazzo_app.widgets.basic import (
    STRETCH,
    Button,
    EmptyState,
    Label,
    centred,
    column,
    named,
    row,
    scrolling,
    shortcut,
)
from palazzo_app.widgets.messages import translated

WIDTH = 860


class AskPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.turns: list[Turn] = []
        self._asking = context.palace.asking
        self._listener: Listener | None = None
        self._has_model = False
        self._loading, self._checking = context.jobs.lane(self), context.jobs.lane(self)
        self.box = named(QLineEdit(maxLength=MAX_QUERY_CHARACTERS + 1), self.tr("Question"))
        self.box.setProperty("look", "search")
        self.ask_button = Button(self.tr("Ask"), self._ask, "primary")
        self.stop_button = Button(self.tr("Stop"), self._stop)
        self.start_over = Button(self.tr("Start over"), self._clear, "link")
        self.who_answers = Label(look="small", wrap=True)
        self.set_up = Button("", partial(context.page_requested.emit, "answers"), "link")
        detail = self.tr(
            "For example: “Which books was I recommended?” Palazzo gathers what was said, word for word, from all "
            "your conversations."
        )
        self._empty = EmptyState("ask", self.tr("Ask your palace a question"), detail)
        self._column = column(STRETCH, spacing=30)
        self._area = scrolling(centred(self._column, margins=(32, 28, 32, 12), width=WIDTH))
        self._body = QStackedWidget()
        self._body.addWidget(self._empty)
        self._body.addWidget(self._area)
        asking = row(self.box, self.ask_button, self.stop_button, grow=self.box)
        notes = row(self.who_answers, self.set_up, self.start_over, grow=self.who_answers)
        footer = centred(column(asking, notes, spacing=4), margins=(32, 10, 32, 12), width=WIDTH)
        self.setLayout(column(self._body, footer, spacing=0, grow=self._body))
        self.box.returnPressed.connect(self._ask)
        context.palace_changed.connect(self._check_evidence)
        bar = self._area.verticalScrollBar()
        shortcut(self, "Esc", self._stop)
        shortcut(self, "PgUp", partial(bar.triggerAction, bar.SliderAction.SliderPageStepSub))
        shortcut(self, "PgDown", partial(bar.triggerAction, bar.SliderAction.SliderPageStepAdd))
        self._show_model((LlmChoice(), ""))

    def enter(self) -> None:
        self.box.setFocus()
        self._loading.run(lambda: (self._asking.choice(), self._asking.recipient()), self._show_model)

    def save(self) -> None:
        self._stop()

    def _ask(self) -> None:
        if self._listener or not (text := self.box.text().strip()):
            return
        if not self._has_model:  # Then each question stands alone.
            self._clear()
        earlier = tuple(turn.result for turn in self.turns if turn.result)
        turn = Turn(self.context, text, earlier)
        self.turns.append(turn)
        self._column.insertWidget(self._column.count() - 1, turn)
        self._listener = listener = Listener(turn.progressed.emit)
        self.box.clear()
        self._show_state()
        self._scroll_to(turn)

        def failed(reason: str) -> None:
            turn.fail(reason)
            self._end(turn, is_answered=False, text=text)

        def done(result: AskResult) -> None:
            turn.finish(result)
            self._end(turn, is_answered=not (result.failed or result.weak), text=text)

        self.context.jobs.run(lambda: self._asking.ask(Question(text, earlier=earlier), listener), done, failed, self)

    def _end(self, turn: Turn, *, is_answered: bool, text: str) -> None:
        self._listener = None
        if not is_answered and not self.box.text():
            self.box.setText(text)
        self._show_state()
        self._scroll_to(turn)
        self._check_evidence()

    def _stop(self) -> None:
        if self._listener:
            self._listener.stop.set()

    def _scroll_to(self, turn: Turn) -> None:
        """Bring the turn's top to the top of the page, once it is laid out."""

        def scroll() -> None:
            self._area.verticalScrollBar().setValue(turn.y())

        QTimer.singleShot(50, turn, scroll)

    def _clear(self) -> None:
        self._remove(self.turns)
        self.box.setFocus()

    def _remove(self, turns: list[Turn]) -> None:
        done = [turn for turn in turns if turn.is_done]
        self.turns = [turn for turn in self.turns if turn not in done]
        for turn in done:
            self._column.removeWidget(turn)
            turn.hide()
            turn.deleteLater()
        self._show_state()

    def _check_evidence(self) -> None:
        """Take a turn off the page once one of its messages was put away or erased."""
        quoted = {turn: {hit.drawer_id for hit in turn.result.evidence} for turn in self.turns if turn.result}

        def show(kept: list[str]) -> None:
            self._remove([turn for turn in self.turns if not quoted.get(turn, set()).issubset(kept)])

        if every := set().union(*quoted.values()):
            searches = self.context.palace.searches
            self._checking.run(lambda: [found.drawer.drawer_id for found in searches.occurrences(every)], show)

    def _show_model(self, state: tuple[LlmChoice, str]) -> None:
        choice, recipient = state
        self._has_model = choice.is_llm
        if not choice.is_llm:
            self.who_answers.setText(self.tr("You get the excerpts themselves. Nothing leaves this computer."))
        elif recipient:
            sent = self.tr("Answers are by {0}. Your question and its excerpts are sent to {1}.")
            self.who_answers.setText(sent.format(choice.model, translated(recipient)))
        else:
            self.who_answers.setText(self.tr("Answers are by {0}. Nothing leaves this computer.").format(choice.model))
        self.set_up.setText(self.tr("Change") if choice.is_llm else self.tr("Have a model write answers"))
        self._show_state()

    def _show_state(self) -> None:
        is_busy, follows_up = self._listener is not None, self._has_model and bool(self.turns)
        self._body.setCurrentWidget(self._area if self.turns else self._empty)
        self.ask_button.setVisible(not is_busy)
        self.stop_button.setVisible(is_busy)
        self.start_over.setVisible(bool(self.turns) and not is_busy)
        self.box.setPlaceholderText(self.tr("Ask a follow-up question") if follows_up else self.tr("Ask a question"))
