"""The Models page: the catalogue, the user's own models, and which one the palace uses."""

from collections.abc import Callable
from itertools import pairwise

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QMessageBox, QWidget

from palazzo.api.models import Model, ModelStatus
from palazzo_app.components.page import Page
from palazzo_app.controllers.context import Context
from palazzo_app.pages.models.add_model import Adder
from palazzo_app.pages.models.card import ModelCard
from palazzo_app.pages.models.mirror import MirrorField
from palazzo_app.widgets.basic import STRETCH, Label, centred, column, message_box, scrolling
from palazzo_app.widgets.notices import read_aloud

POLL_MILLISECONDS = 600


class ModelsPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._models = context.palace.models
        self._loading = context.jobs.lane(self)
        self._timer = QTimer(self, singleShot=True, interval=POLL_MILLISECONDS)
        self._timer.timeout.connect(self._load)
        self._measured: set[str] = set()
        self.cards: dict[str, ModelCard] = {}
        self._lists = {"search": column(spacing=10), "reranking": column(spacing=10)}
        self.problem = Label(look="danger", wrap=True)
        self.adder, self.mirror = Adder(context), MirrorField(context)
        about = self.tr(
            "A model lets search find what you meant, in whatever words. Each runs on this computer. When you switch, "
            "the new one reads your palace in the background, and the old one answers until it has caught up."
        )
        content = column(
            Label(self.tr("Search model"), "title"),
            Label(about, "muted", wrap=True),
            self.problem,
            self._lists["search"],
            6,
            Label(self.tr("Add another model"), "heading"),
            self.adder,
            6,
            Label(self.tr("For the order of results"), "heading"),
            self._lists["reranking"],
            6,
            Label(self.tr("Where models are downloaded from"), "heading"),
            self.mirror,
            STRETCH,
            spacing=12,
        )
        self.setLayout(column(scrolling(centred(content))))
        self.problem.hide()
        self.adder.added.connect(self._load)

    def showEvent(self, event: QShowEvent) -> None:
        self._load()
        super().showEvent(event)

    def save(self) -> None:
        self.adder.transfer.stopping.set()

    def _load(self) -> None:
        self._loading.run(self._models.entries, self._show, self.problem.show_text)

    def _show(self, statuses: list[ModelStatus]) -> None:
        self.problem.show_text("")
        if [status.model.identity for status in statuses] != list(self.cards):
            self._arrange([status.model for status in statuses])
        for status in statuses:
            card = self.cards[status.model.identity]
            is_unmeasured = status.speed is None and status.model.identity not in self._measured
            if is_unmeasured and status.download.state == "ready" and self.isVisible():
                self._measure(card)
            card.show_status(status, self.context.index.status)
        if self.isVisible():
            self._timer.start()

    def _arrange(self, models: list[Model]) -> None:
        old, self.cards = self.cards, {}
        for model in models:
            card = self.cards[model.identity] = (
                old.pop(model.identity) if model.identity in old else self._new_card(model)
            )
            self._lists[model.purpose].removeWidget(card)
            self._lists[model.purpose].addWidget(card)
        for card in old.values():
            card.hide()
            card.deleteLater()
        # Qt would put new cards last in the order of the Tab key.
        above = [card for card in self.cards.values() if card.model.purpose == "search"]
        stops: list[QWidget] = [button for card in above for button in card.buttons]
        stops += self.adder.controls
        stops += [button for card in self.cards.values() if card not in above for button in card.buttons]
        for before, after in pairwise([*stops, self.mirror.address, self.mirror.save]):
            self.setTabOrder(before, after)

    def _new_card(self, model: Model) -> ModelCard:
        card = ModelCard(model)
        card.use_asked.connect(lambda: self._do(card, self._models.use))
        card.download_asked.connect(lambda: self._do(card, self._models.download))
        card.cancel_asked.connect(lambda: self._do(card, self._models.cancel))
        card.remove_asked.connect(lambda: self._ask_to_remove(card))
        card.measure_asked.connect(lambda: self._measure(card))
        return card

    def _do(self, card: ModelCard, action: Callable[[Model], object]) -> None:
        def end(failure: str) -> None:
            card.failure = failure
            if failure:
                read_aloud(self, failure)
            card.is_measuring &= action != self._models.measure
            self.context.index.refresh()
            self._load()

        model, card.failure = card.model, ""
        self.context.jobs.run(lambda: action(model), lambda _: end(""), end, owner=card)

    def _measure(self, card: ModelCard) -> None:
        """Measure a model's speed, unless another is being measured: they would slow each other."""
        if not any(other.is_measuring for other in self.cards.values()):
            self._measured.add(card.model.identity)
            card.is_measuring = True
            self._do(card, self._models.measure)

    def _ask_to_remove(self, card: ModelCard) -> None:
        detail = self.tr(
            "Your conversations stay as they are. Any other palace that uses this model will ask for it again."
        )
        box = self.question = message_box(self, self.tr("Remove “{0}”?").format(card.model.name), detail)
        remove = box.addButton(self.tr("Remove"), QMessageBox.ButtonRole.DestructiveRole)
        box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
        remove.clicked.connect(lambda: self._do(card, self._models.remove))
        box.open()
