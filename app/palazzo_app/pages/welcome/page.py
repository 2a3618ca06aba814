"""The welcome's three steps. Afterwards, an empty palace shows the second alone, to invite a first import."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout

from palazzo_app.components.drop_zone import DropZone
from palazzo_app.components.page import Page
from palazzo_app.controllers.context import Context
from palazzo_app.pages.welcome.model_notice import ModelNotice
from palazzo_app.pages.welcome.progress import Step, remember_welcome
from palazzo_app.widgets.basic import STRETCH, Button, Glyph, Label, card, centred, column, frame, row, scrolling
from palazzo_app.widgets.export_steps import ExportSteps
from palazzo_app.widgets.notices import read_aloud

if TYPE_CHECKING:
    from palazzo_app.components.connections_tab import ConnectionsTab


class WelcomePage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.step: Step | None = None  # None outside the welcome.
        self.assistants: ConnectionsTab | None = None
        self.title = Label(look="hero", wrap=True, centred=True)
        self.lead = Label(look="lead", wrap=True, centred=True)
        self.drop_zone = DropZone(context.imports, offer_sample=True)
        self.notice = ModelNotice(context)
        self._promises, self._export_steps = self._promise_card(), ExportSteps()
        self._assistants = column()
        self._counter = Label(look="caption", centred=True)
        self.skip = Button(self.tr("Skip the welcome"), context.welcome_ended.emit, "quiet")
        self.back = Button(self.tr("Back"), partial(self._move, -1))
        self.next = Button("", partial(self._move, 1), "primary")
        self._footer = frame(row(self.skip, STRETCH, self.back, self.next, margins=(18, 12, 18, 12)), "footer")
        parts = column(self._promises, self.drop_zone, self.notice, self._export_steps, self._assistants, spacing=14)
        content = column(STRETCH, self._counter, self.title, self.lead, 12, parts, STRETCH)
        self._area = scrolling(centred(content, width=680))
        self.setLayout(column(self._area, self._footer, spacing=0))
        self.show_step(None)

    def has_connected(self) -> bool:
        return bool(self.assistants and any(not card.connected.isHidden() for card in self.assistants.cards.values()))

    def show_step(self, step: Step | None) -> None:
        self.step = step
        title, lead = self._title_and_lead()
        self.title.setText(title)
        self.lead.setText(lead)
        self._counter.show_text(self.tr("Step {0} of {1}").format(int(step), len(Step)) if step else "")
        self._promises.setVisible(step == Step.PRIVACY)
        self.drop_zone.setVisible(step in (None, Step.CHATS))
        self._export_steps.setVisible(step in (None, Step.CHATS))
        self.notice.setVisible(step != Step.ASSISTANTS)
        self._show_assistants(step == Step.ASSISTANTS)
        self._footer.setVisible(step is not None)
        self.skip.setVisible(step != Step.ASSISTANTS)
        self.back.setVisible(step != Step.PRIVACY)
        self.next.setText(self.tr("Done") if step == Step.ASSISTANTS else self.tr("Next"))
        self._area.verticalScrollBar().setValue(0)

    def enter(self) -> None:
        (self.next if self.step else self).setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        if self.step:
            self.context.jobs.run(remember_welcome)
        super().showEvent(event)

    def _move(self, by: int) -> None:
        if self.step and self.step + by <= len(Step):
            self.show_step(Step(self.step + by))
            self.enter()
            read_aloud(self, f"{self.title.text()}. {self.lead.text()}")
        else:
            self.context.welcome_ended.emit()

    def _title_and_lead(self) -> tuple[str, str]:
        match self.step:
            case Step.PRIVACY:
                lead = self.tr("Palazzo keeps your conversations word for word, and finds them again.")
                return self.tr("Welcome to Palazzo"), lead
            case Step.CHATS:
                return self.tr("Bring your conversations"), self.tr("You can search them as soon as they are in.")
            case Step.ASSISTANTS:
                return self.tr("Connect an assistant"), self.tr(
                    "It can then look up your past conversations by itself."
                )
        lead = self.tr("Palazzo keeps your conversations word for word, on this computer, and finds them again.")
        return self.tr("Find anything you ever asked"), lead

    def _promise_card(self) -> QFrame:
        local = self.tr(
            "They are kept in one place, your palace. There is no account, and Palazzo reports nothing about you."
        )
        shared = self.tr("Your words leave only through an assistant or a service that you connect yourself.")
        drop = self.tr(
            "That is the file of your conversations that ChatGPT or Claude sends you. Drop it on this window "
            "at any step."
        )
        return card(
            _promise("lock", self.tr("Your conversations stay on this computer"), local),
            _promise("assistants", self.tr("Nothing is shared until you say so"), shared),
            _promise("import", self.tr("Already have an export?"), drop),
            spacing=16,
        )

    def _show_assistants(self, is_shown: bool) -> None:
        if is_shown and not self.assistants:
            from palazzo_app.components.connections_tab import ConnectionsTab

            self.assistants = ConnectionsTab(self.context, is_brief=True)
            self._assistants.addWidget(self.assistants)
        if self.assistants:
            self.assistants.setVisible(is_shown)


def _promise(icon: str, title: str, detail: str) -> QHBoxLayout:
    words = column(Label(title, "strong", wrap=True), Label(detail, "muted", wrap=True), spacing=2)
    return row(Glyph(icon, 24, "accent"), words, spacing=16, grow=words)
