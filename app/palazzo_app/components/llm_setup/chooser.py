"""Setting a model up: its key, the list of models, a test, and turning it on."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QMessageBox

from palazzo.api.llm_feature import BUILT_IN, Destination, LlmChoice, LlmFeature, OfferedModel
from palazzo.api.models import reranker_model
from palazzo.base.text import counted
from palazzo_app.components.llm_setup.consent import LlmConsent
from palazzo_app.components.llm_setup.form import ChoiceForm
from palazzo_app.components.llm_setup.wording import Wording
from palazzo_app.controllers.context import Context
from palazzo_app.widgets.basic import STRETCH, Button, Label, column, message_box, row
from palazzo_app.widgets.download_progress import DownloadProgress
from palazzo_app.widgets.messages import translated
from palazzo_app.widgets.notices import read_aloud

T = TypeVar("T")


class Chooser(QFrame):
    """The form and its actions. The form is locked while one runs, so a result always belongs to what is shown."""

    changed = Signal()

    def __init__(self, context: Context, feature: LlmFeature, wording: Wording, form: ChoiceForm) -> None:
        super().__init__()
        self._jobs, self._feature, self._wording = context.jobs, feature, wording
        self._palace = context.palace
        self.is_busy = False
        self._in_use = LlmChoice()
        self.consent: LlmConsent | None = None
        self.question: QMessageBox | None = None
        self.form = form
        self.transfer = DownloadProgress()
        self.outcome, self.problem = Label(look="note", wrap=True), Label(look="danger", wrap=True)
        self.key_note = Label(look="small", wrap=True)
        self.test = Button(self.tr("Test"), lambda: self._when_ready(self._test))
        self.turn_on = Button(self.tr("Turn on"), lambda: self._when_ready(self._turn_on), "primary")
        actions = row(STRETCH, self.test, self.turn_on)
        notes = (self.key_note, self.transfer, self.outcome, self.problem)
        self.setProperty("look", "card")
        self.setLayout(column(form, *notes, actions, spacing=12, margins=18))
        for note in notes:
            note.hide()
        self.transfer.cancel.clicked.connect(self._cancel_built_in)
        form.edited.connect(self._offer_turning_on)
        form.provider.activated.connect(self._change_provider)
        form.save_key.clicked.connect(lambda: self._with_key(self._list))
        form.key.returnPressed.connect(form.save_key.click)
        form.forget_key.clicked.connect(self._forget_key)
        form.list_models.clicked.connect(lambda: self._with_key(self._list))
        form.pull.clicked.connect(self._pull)
        form.pull_suggested.clicked.connect(self._pull_suggested)
        form.delete.clicked.connect(self._ask_to_delete)

    def show_in_use(self, choice: LlmChoice) -> None:
        self._in_use = choice
        self._offer_turning_on()

    def _offer_turning_on(self) -> None:
        shown, in_use = self.form.choice(), self._in_use
        is_same = replace(in_use, from_environment=False) == shown or shown.provider == in_use.provider == BUILT_IN
        is_in_use = is_same and not self.form.key.text()
        change = self.tr("Use this one") if in_use.is_on else self.tr("Turn on")
        self.turn_on.setText(self.tr("In use") if is_in_use else change)
        self.turn_on.setEnabled(not (is_in_use or self.is_busy))

    def _run(self, saying: str, work: Callable[[], T], done: Callable[[T], object]) -> None:
        def finish(value: T) -> None:
            self._set_busy(False)
            done(value)

        def fail(reason: str) -> None:
            self._set_busy(False)
            self.problem.show_text(reason)
            read_aloud(self, reason)

        self._set_busy(True)
        self.outcome.show_text(saying)
        self._jobs.run(work, finish, fail, owner=self)

    def _set_busy(self, is_busy: bool) -> None:
        self.is_busy = is_busy
        for control in (self.form, self.test):
            control.setEnabled(not is_busy)
        self._offer_turning_on()
        self.outcome.show_text("")
        self.problem.show_text("")
        if not is_busy:
            self.transfer.hide()
            self.changed.emit()

    def _say(self, text: str) -> None:
        self.outcome.show_text(text)
        read_aloud(self, text)

    def _change_provider(self) -> None:
        provider = self.form.choice().provider

        def show(current: LlmChoice) -> None:
            self.form.show_choice(current if current.provider == provider else LlmChoice(provider))
            self.key_note.hide()
            if provider in ("ollama", "lm-studio"):
                self._list(self.form.choice())

        self._run("", self._feature.choice, show)

    def _with_key(self, then: Callable[[LlmChoice], None]) -> None:
        """Save a key that was typed, then go on."""
        choice, key = self.form.choice(), self.form.key.text()

        def saved(is_in_keyring: bool) -> None:
            self.form.key.clear()
            held = self.tr(
                "This computer has no password store, so the key is forgotten when you quit Palazzo. Enter it "
                "again then."
            )
            self.key_note.show_text(
                self.tr("The key is saved in this computer’s password store.") if is_in_keyring else held
            )
            then(choice)

        if key:
            self._run(self.tr("Saving the key…"), lambda: self._feature.keys.save(choice, key), saved)
        else:
            then(choice)

    def _forget_key(self) -> None:
        self.form.key.clear()
        forget = partial(self._feature.keys.forget, self.form.choice())
        self._run("", forget, lambda _: self.key_note.show_text(self.tr("The key is forgotten.")))

    def _list(self, choice: LlmChoice) -> None:
        def show(models: list[OfferedModel]) -> None:
            self.form.show_models([model.name for model in models])
            amount = counted(len(models), self.tr("model"), self.tr("models"))
            found = self.tr("{0} has {1}.").format(translated(choice.kind.title), amount)
            cloud = ", ".join(model.name for model in models if model.relay)
            self._say(f"{found} " + self.tr("These run in the cloud: {0}.").format(cloud) if cloud else found)

        self._run(self.tr("Asking for the list of models…"), lambda: self._feature.models(choice), show)

    def _pull(self) -> None:
        choice, stopping = self.form.choice(), self.transfer.begin()
        paused = self.tr("Stopped. Download it again to go on from there.")
        self._run(
            self.tr("Ollama is downloading the model…"),
            lambda: self._feature.pull(choice, self.transfer.progressed.emit, stopping),
            lambda is_whole: self._list(choice) if is_whole else self._say(paused),
        )

    def _pull_suggested(self) -> None:
        self.form.model.setEditText(self.form.suggestion.name)
        self._pull()

    def _ask_to_delete(self) -> None:
        choice = self.form.choice()

        def removed(_: None) -> None:
            self.form.model.setEditText("")
            self._list(choice)

        def answered() -> None:
            if box.clickedButton() is remove:
                self._run(self.tr("Removing the model…"), lambda: self._feature.delete(choice), removed)

        if not choice.model:
            self._say(self.tr("Choose a model first."))
            return
        title = self.tr("Remove “{0}” from Ollama?").format(choice.model)
        box = self.question = message_box(self, title, self.tr("Other programs that use it lose it too."))
        remove = box.addButton(self.tr("Remove"), QMessageBox.ButtonRole.DestructiveRole)
        box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
        box.finished.connect(answered)
        box.open()

    def _when_ready(self, then: Callable[[LlmChoice], None]) -> None:
        """Go on once there are a key and consent, or once the built-in model is here."""
        choice = self.form.choice()
        if choice.is_llm:
            self._with_key(partial(self._with_consent, then))
            return
        stopping = self.transfer.begin()
        self._run(
            self.tr("Getting the model…"),
            lambda: self._palace.reranking.fetch_built_in(self.transfer.progressed.emit, stopping),
            lambda is_whole: then(choice) if is_whole else None,
        )

    def _cancel_built_in(self) -> None:
        """Stop the service's download. Closing the window only stops the waiting."""
        if not self.form.choice().is_llm:
            self._jobs.run(lambda: self._palace.models.cancel(reranker_model()))

    def _with_consent(self, then: Callable[[LlmChoice], None], choice: LlmChoice) -> None:
        def lacking() -> Destination | None:
            destination = self._feature.destination(choice)
            return None if self._feature.has_consent(destination) else destination

        def agreed(destination: Destination) -> None:
            # Another computer's Ollama may now turn out to pass the model on to the cloud.
            self._run("", lambda: self._feature.agree(destination), lambda _: self._with_consent(then, choice))

        def ask(destination: Destination | None) -> None:
            if destination is None:
                then(choice)
                return
            self.consent = LlmConsent(self._wording, destination, self._feature.example(), self)
            self.consent.accepted.connect(lambda: agreed(destination))
            self.consent.rejected.connect(lambda: self._say(self.tr("Nothing was sent.")))
            self.consent.open()

        self._run("", lacking, ask)

    def _test(self, choice: LlmChoice) -> None:
        right = self._wording.test_passed
        wrong = self.tr("It answers, but got an easy example wrong. A larger model may do better.")
        self._run(self.tr("Testing…"), lambda: self._feature.test(choice), lambda ok: self._say(right if ok else wrong))

    def _turn_on(self, choice: LlmChoice) -> None:
        self._run("", lambda: self._feature.turn_on(choice), lambda _: self._say(self.tr("Saved.")))
