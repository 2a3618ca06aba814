"""The page of a feature that uses a model: what is on, how to change it, and what has left this computer."""

from dataclasses import dataclass

from palazzo.api.llm_feature import BUILT_IN, PROVIDERS, LlmChoice, LlmFeature
from palazzo_app.components.llm_setup.chooser import Chooser
from palazzo_app.components.llm_setup.form import ChoiceForm
from palazzo_app.components.llm_setup.wording import Wording
from palazzo_app.components.page import Page
from palazzo_app.controllers.context import Context
from palazzo_app.widgets.basic import STRETCH, Button, Label, card, centred, column, row, scrolling
from palazzo_app.widgets.messages import translated

CALLS_SHOWN = 10


@dataclass(frozen=True, slots=True)
class State:
    choice: LlmChoice
    recipient: str
    has_consents: bool
    calls: list[str]


class LlmSetupPage(Page):
    def __init__(self, context: Context, feature: LlmFeature, wording: Wording, first_provider: str) -> None:
        super().__init__(context)
        self._feature, self._wording = feature, wording
        self._loading = context.jobs.lane(self)
        self.state: State | None = None
        self.status, self.detail = Label(look="strong", wrap=True), Label(look="muted", wrap=True)
        self.turn_off = Button(self.tr("Turn off"), self._turn_off)
        self.chooser = Chooser(context, feature, wording, ChoiceForm(wording.provider, first_provider))
        self.calls = Label(look="small", wrap=True)
        words = column(self.status, self.detail, spacing=2)
        now = row(words, self.turn_off, spacing=16, grow=words)
        content = column(
            Label(wording.title, "title"),
            Label(wording.about, "muted", wrap=True),
            card(now),
            self.chooser,
            card(Label(self.tr("What has left this computer"), "strong"), self.calls),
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
            feature = self._feature
            calls = feature.recent_calls(CALLS_SHOWN)
            return State(feature.choice(), feature.recipient(), bool(feature.consents()), calls)

        self._loading.run(read, self._show)

    def _show(self, state: State) -> None:
        choice, is_first, self.state = state.choice, self.state is None, state
        titles = {key: translated(provider.title) for key, provider in PROVIDERS.items()}
        titles[BUILT_IN] = self.tr("The built-in model")
        title = titles.get(choice.provider, choice.provider)
        on = self.tr("On: {0}").format(", ".join(filter(None, (title, choice.model))))
        self.status.setText(on if choice.is_on else self.tr("Off"))
        detail = self._wording.sends_nothing
        if recipient := translated(state.recipient):
            detail = self._wording.sends.format(recipient)
        if choice.from_environment:
            detail += " " + self._wording.overridden
        self.detail.setText(detail)
        can_turn_off = choice.is_on and not choice.from_environment
        self.turn_off.setText(self.tr("Turn off") if can_turn_off else self.tr("Withdraw consent"))
        self.turn_off.setVisible(can_turn_off or state.has_consents)
        is_usable = not state.recipient or state.has_consents
        self.chooser.show_in_use(choice if is_usable else LlmChoice())
        self.calls.setText("\n".join(state.calls) or self.tr("Nothing."))
        if is_first and self.chooser.form.provider.findData(choice.provider) >= 0:
            self.chooser.form.show_choice(choice)

    def _turn_off(self) -> None:
        self.chooser.outcome.hide()
        self.context.jobs.run(self._feature.turn_off, lambda _: self._load(), owner=self)
