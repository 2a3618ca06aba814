"""The strip above search that offers a next step: sorting by topic, or else connecting an assistant."""

from PySide6.QtCore import Signal

from palazzo.api.index import IndexStatus
from palazzo_app.controllers.context import Context
from palazzo_app.widgets.basic import Button, Frame, Label, column, row


class Offer(Frame):
    accepted = Signal()
    declined = Signal()

    def __init__(self, words: str, action: str) -> None:
        super().__init__("offer")
        label = Label(words, wrap=True)
        self.accept = Button(action, self.accepted.emit, "link")
        self.decline = Button("", self.declined.emit, "quiet", icon="close", name=self.tr("No, thanks"))
        self.setLayout(row(label, self.accept, self.decline, margins=(32, 6, 18, 6), grow=label))
        self.hide()


class Offers(Frame):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._lane = context, context.jobs.lane(self)
        self._wants_assistant = self._wants_sorting = False
        self.sorting = Offer(
            self.tr("Palazzo can sort your conversations into wings, like folders: Cooking, Travel, Work…"),
            self.tr("Sort by topic…"),
        )
        self.assistant = Offer(
            self.tr("Your AI assistant can search these conversations too."), self.tr("Connect one…")
        )
        self.setLayout(column(self.sorting, self.assistant, spacing=0))
        self.sorting.accepted.connect(lambda: context.page_requested.emit("topics"))
        self.sorting.declined.connect(self._decline_sorting)
        context.index.changed.connect(self._refresh_once_indexed)
        context.palace_changed.connect(self.refresh)

    def offer_assistant(self, is_wanted: bool) -> None:
        """Offer the welcome's last step, which an import skips, until an assistant is connected."""
        self._wants_assistant = is_wanted
        self._show_one()

    def refresh(self) -> None:
        palace, wants_assistant = self._context.palace, self._wants_assistant
        status = self._context.index.status
        is_indexed = bool(status and status.state == "ready") and not self._context.imports.is_running

        def read() -> tuple[bool, bool]:
            is_connected = wants_assistant and any(each.connected for each in palace.assistants.list())
            return is_indexed and palace.topics.worth_offering(), is_connected

        def show(found: tuple[bool, bool]) -> None:
            self._wants_sorting, is_connected = found
            self.offer_assistant(self._wants_assistant and not is_connected)

        if not self.isHidden() and self._context.has_started:
            self._lane.run(read, show, lambda _: None)  # The search below reports a palace that cannot be read.

    def _refresh_once_indexed(self, status: IndexStatus) -> None:
        if status.state == "ready":
            self.refresh()

    def _decline_sorting(self) -> None:
        self._lane.cancel()
        self._wants_sorting = False
        self._show_one()
        self._context.jobs.run(lambda: self._context.palace.topics.decline_offer())

    def _show_one(self) -> None:
        self.sorting.setVisible(self._wants_sorting)
        self.assistant.setVisible(self._wants_assistant and not self._wants_sorting)
