"""The Reranking page: what is on, how to change it, and what has left this computer."""

from dataclasses import dataclass

from palazzo.api.reranking import BUILT_IN, DEPTH, PROVIDERS, LlmChoice
from palazzo_app.components.page import Page
from palazzo_app.controllers.context import Context
from palazzo_app.pages.reranking.chooser import Chooser
from palazzo_app.widgets.basic import STRETCH, Button, Label, card, centred, column, row, scrolling
from palazzo_app.widgets.messages import translated

CALLS_SHOWN = 10


@dataclass(frozen=True, slots=True)
class State:
    choice: LlmChoice
    recipient: str
    has_consents: bool
    calls: list[str]


class RerankingPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._reranking = context.palace.reranking
        self._loading = context.jobs.lane(self)
        self.state: State | None = None
        self.status, self.detail = Label(look="strong", wrap=True), Label(look="muted", wrap=True)
        self.turn_off = Button(self.tr("Turn off"), self._turn_off)
        self.chooser = Chooser(context)
        self.calls = Label(look="small", wrap=True)
        words = column(self.status, self.detail, spacing=2)
        now = row(words, self.turn_off, spacing=16, grow=words)
        about = self.tr(
            "A second model can read the {0} best results of a search and put them in a better order. It never changes "
            "what they say. The command line and your assistants follow the same choice."
        ).format(DEPTH)
        content = column(
            Label(self.tr("Reranking"), "title"),
            Label(about, "muted", wrap=True),
            card(now),
            self.chooser,
            card(Label(self.tr("Calls that left this computer"), "strong"), self.calls),
            STRETCH,
            spacing=14,
        )
        self.setLayout(column(scrolling(centred(content))))
        self.turn_off.hide()
        self.chooser.changed.connect(self._load)

    def enter(self) -> None:
        super().enter()
        self._load()

    def save(self) -> None:
        self.chooser.transfer.stopping.set()

    def _load(self) -> None:
        def read() -> State:
            reranking = self._reranking
            calls = reranking.recent_calls(CALLS_SHOWN)
            return State(reranking.choice(), reranking.recipient(), bool(reranking.consents()), calls)

        self._loading.run(read, self._show)

    def _show(self, state: State) -> None:
        choice, is_first, self.state = state.choice, self.state is None, state
        titles = {key: translated(provider.title) for key, provider in PROVIDERS.items()}
        titles[BUILT_IN] = self.tr("The built-in reranker")
        title = titles.get(choice.provider, choice.provider)
        on = self.tr("On: {0}").format(", ".join(filter(None, (title, choice.model))))
        self.status.setText(on if choice.is_on else self.tr("Off"))
        detail = self.tr("Reranking sends nothing from this computer.")
        if recipient := translated(state.recipient):
            detail = self.tr("Searches and excerpts are sent to {0}. Private wings are not.").format(recipient)
        if choice.from_environment:
            detail += " " + self.tr("The variable PALAZZO_RERANK sets this, whatever is chosen below.")
        self.detail.setText(detail)
        can_turn_off = choice.is_on and not choice.from_environment
        self.turn_off.setText(self.tr("Turn off") if can_turn_off else self.tr("Withdraw consent"))
        self.turn_off.setVisible(can_turn_off or state.has_consents)
        self.chooser.turn_on.setText(self.tr("Use this one") if choice.is_on else self.tr("Turn on"))
        self.calls.setText("\n".join(state.calls) or self.tr("None."))
        if is_first and choice.provider in titles:
            self.chooser.form.show_choice(choice)

    def _turn_off(self) -> None:
        self.chooser.outcome.hide()
        self.context.jobs.run(self._reranking.turn_off, lambda _: self._load(), owner=self)
