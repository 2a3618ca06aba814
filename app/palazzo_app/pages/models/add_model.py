"""Adding a model from Hugging Face, a folder, Ollama or LM Studio."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QFileDialog, QFrame, QLineEdit

from palazzo.api.models import PROVIDERS, SERVERS, Cancelled, LlmChoice, Model, usual_address
from palazzo_app.controllers.context import Context
from palazzo_app.widgets.basic import STRETCH, Button, Label, column, row
from palazzo_app.widgets.download_progress import DownloadProgress
from palazzo_app.widgets.notices import read_aloud

T = TypeVar("T")


class Adder(QFrame):
    added = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.setProperty("look", "card")
        self._models, self._work = context.palace.models, context.jobs.lane(self)
        self.is_busy = False
        self.source = QComboBox()
        self.source.setAccessibleName(self.tr("Where the model is"))
        self.source.addItem(self.tr("By name, from Hugging Face"), "hub")
        self.source.addItem(self.tr("From a folder"), "folder")
        for provider in SERVERS:
            self.source.addItem(self.tr("From {0}").format(PROVIDERS[provider].title), provider)
        self.name = QLineEdit(maxLength=200)
        self.name.setAccessibleName(self.tr("The model’s name"))
        self.name.setPlaceholderText("sentence-transformers/all-mpnet-base-v2")
        self.address = QLineEdit(maxLength=500)
        self.address.setAccessibleName(self.tr("The program’s address"))
        self.offered = QComboBox()
        self.offered.setAccessibleName(self.tr("The program’s search models"))
        self.offered.setPlaceholderText(self.tr("No models listed"))
        self.offered.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.look_again = Button(self.tr("Look again"), self._list)
        self.add = Button(self.tr("Add"), self._add)
        self.choose = Button(self.tr("Choose a folder…"), self._choose_folder)
        self.transfer = DownloadProgress()
        self.controls = [self.source, self.choose, self.name, self.address, self.offered, self.look_again, self.add]
        self.controls.append(self.transfer.cancel)
        self.hint, self.outcome = Label(look="small", wrap=True), Label(wrap=True)
        self.problem = Label(look="danger", wrap=True)
        fields = row(self.name, self.address, self.offered, self.look_again, self.add)
        for field in (self.name, self.address, self.offered):
            fields.setStretchFactor(field, 1)
        parts = (row(self.source, self.choose, STRETCH), fields, self.hint, self.transfer, self.outcome, self.problem)
        self.setLayout(column(*parts, margins=18))
        self.source.currentIndexChanged.connect(self._change_source)
        self.name.returnPressed.connect(self._add)
        self.address.returnPressed.connect(self._list)
        self._change_source()

    def add_folder(self, folder: Path) -> None:
        stopping = self.transfer.begin()

        def note(done: int, total: int) -> None:
            if stopping.is_set():
                raise Cancelled
            self.transfer.progressed.emit(done, total)

        def copy() -> Model | None:
            try:
                return self._models.add_from_folder(folder, note)
            except Cancelled:
                return None

        self._run(self.tr("Checking and copying the model…"), copy, self._tell)

    def _change_source(self) -> None:
        self._work.cancel()
        self.transfer.stopping.set()
        source = self.source.currentData()
        hints = {
            "hub": self.tr("Any sentence-transformers model. Palazzo never runs a model’s own code."),
            "folder": self.tr(
                "For a computer that is never online: a sentence-transformers model, or one from the model folder of "
                "Palazzo on another computer. It is copied."
            ),
        }
        self.hint.setText(hints.get(source, self.tr("It must run on this computer, because it reads every message.")))
        self.name.setVisible(source == "hub")
        self.choose.setVisible(source == "folder")
        self.add.setVisible(source != "folder")
        for control in (self.address, self.offered, self.look_again):
            control.setVisible(source in SERVERS)
        self._set_busy(False)
        if source in SERVERS:
            self.address.setText(usual_address(LlmChoice(source)))
            self._list()

    def _list(self) -> None:
        provider, address = self.source.currentData(), self.address.text()

        def show(names: list[str]) -> None:
            self.offered.addItems(names)
            self.offered.setCurrentIndex(0)
            if not names:
                none = self.tr("{0} has no search model yet. Download one there, such as nomic-embed-text.")
                self._say(self.outcome, none.format(PROVIDERS[provider].title))

        self.offered.clear()
        self._run(self.tr("Asking for the list of models…"), lambda: self._models.offered_by(provider, address), show)

    def _add(self) -> None:
        source, address = self.source.currentData(), self.address.text()
        name = self.name.text().strip() if source == "hub" else self.offered.currentText()
        if not name:
            self._say(self.problem, self.tr("Name a model first."))
        elif source == "hub":
            self._run(self.tr("Looking for the model…"), lambda: self._models.add_from_hub(name), self._tell)
        else:
            self._run(self.tr("Trying it…"), lambda: self._models.add_from_server(source, name, address), self._tell)

    def _choose_folder(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, self.tr("Choose a model’s folder")):
            self.add_folder(Path(folder))

    def _tell(self, model: Model | None) -> None:
        added = self.tr("“{0}” is in the list above. Press Use to search with it.")
        self._say(self.outcome, added.format(model.name) if model else self.tr("Stopped. Add it again to go on."))
        self.name.clear()
        self.added.emit()

    def _run(self, saying: str, work: Callable[[], T], done: Callable[[T], object]) -> None:
        def end(then: Callable[[], object]) -> None:
            self._set_busy(False)
            then()

        if not self.is_busy:
            self._set_busy(True)
            self.outcome.show_text(saying)
            self._work.run(
                work, lambda got: end(lambda: done(got)), lambda why: end(lambda: self._say(self.problem, why))
            )

    def _set_busy(self, is_busy: bool) -> None:
        self.is_busy = is_busy
        self.outcome.show_text("")
        self.problem.show_text("")
        if not is_busy:
            self.transfer.hide()

    def _say(self, label: Label, text: str) -> None:
        label.show_text(text)
        read_aloud(self, text)
