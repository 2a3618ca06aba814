"""Sorting by topic: the preview, and accepting it."""

from dataclasses import replace
from itertools import pairwise

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QCheckBox, QFrame, QLineEdit

from palazzo.api.history import Change
from palazzo.api.index import IndexStatus
from palazzo.api.topics import Proposal, Topic
from palazzo.api.wings import MAX_NAME_CHARACTERS, sounds_private
from palazzo.base.text import counted, showable
from palazzo_app.components.page import Page
from palazzo_app.components.setting_switch import SettingSwitch
from palazzo_app.controllers.context import Context
from palazzo_app.widgets.basic import (
    STRETCH,
    Button,
    ElidedLabel,
    EmptyState,
    Label,
    card,
    centred,
    clear,
    column,
    frame,
    row,
    scrolling,
)
from palazzo_app.widgets.formatting import one_line

TITLES_INDENT = 38


class TopicsPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.proposal: Proposal | None = None
        self.cards: list[TopicCard] = []
        self._topics = context.palace.topics
        self._lane = context.jobs.lane(self)
        self._is_sorting = False
        # By suggested name, so that the user's edits outlive a new preview.
        self._edits: dict[str, tuple[bool, str, bool]] = {}

        title = self.tr("Sort new conversations automatically")
        self.sort_new = SettingSwitch(context.jobs, title, title, self._topics.set_sort_new_rooms)
        self.sort_new.detail.setText(self.tr("They go into the topic wings that you have accepted, if they fit one."))
        self.undo_button = Button(self.tr("Undo the last sorting"), self._undo)
        self._sort_new_card = card(self.sort_new, row(self.undo_button, STRETCH))
        self._sort_new_card.hide()
        self.empty = EmptyState("home")
        self._list = column(spacing=10)
        # Laying out all the cards at once would be a stall that shows.
        self._card_timer = QTimer(self, singleShot=True, interval=1)
        self._card_timer.timeout.connect(self._add_next_card)
        self.summary = Label(look="muted", wrap=True)
        self.tick_all_button = Button("", self._tick_all, "quiet")
        self.sort_button = Button("", self._sort, "primary")
        actions = row(self.summary, self.tick_all_button, self.sort_button, grow=self.summary)
        self._footer = frame(centred(actions, (32, 12, 32, 12)), "footer")
        about = self.tr(
            "Palazzo can group conversations that belong to no project or person into wings. Change any name, and"
            " untick what you don’t want. Conversations that you placed yourself, or made private, are never moved."
        )
        heading = column(Label(self.tr("Sort by topic"), "title"), Label(about, "muted", wrap=True))
        body = column(heading, self._sort_new_card, self._list, self.empty, STRETCH, spacing=16)
        body.setStretchFactor(self.empty, 1000)
        self.setLayout(column(scrolling(centred(body)), self._footer, spacing=0))
        context.palace_changed.connect(self._reload)
        context.index.changed.connect(self._reload_once_indexed)

    def enter(self) -> None:
        super().enter()
        # An earlier preview may show conversations that have since been erased.
        self._show_cards([])
        self._show_empty(self.tr("Looking for topics…"), self.tr("Nothing moves until you agree."))
        self._load()

    def _reload(self) -> None:
        if self.isVisible() and not self._is_sorting:
            self._load()

    def _reload_once_indexed(self, status: IndexStatus) -> None:
        if status.state == "ready" and self.proposal and self.proposal.waiting:
            self._reload()

    def _load(self) -> None:
        topics = self._topics
        self._lane.run(
            lambda: (topics.propose(), topics.has_wings(), topics.settings().sort_new_rooms), self._show, self._fail
        )

    def _show(self, found: tuple[Proposal, bool, bool]) -> None:
        proposal, has_wings, sorts_new = found
        self.proposal = proposal
        self._sort_new_card.setVisible(has_wings)
        self.undo_button.setEnabled(True)
        self.sort_new.show_state(sorts_new)
        if proposal.topics != [shown.topic for shown in self.cards]:
            self._show_cards(proposal.topics)
        if proposal.topics:
            self.empty.hide()
            self._footer.show()
            self._update_footer()
        elif proposal.waiting:
            detail = self.tr("Topics can be found once search by meaning is ready. Its progress is in the sidebar.")
            self._show_empty(self.tr("Not ready yet"), detail)
        elif proposal.left:
            detail = self.tr(
                "The conversations that are left have too little in common. Come back when there are more."
            )
            self._show_empty(self.tr("No topics to suggest"), detail)
        else:
            detail = self.tr("Chats that you import from an AI assistant can be sorted here.")
            self._show_empty(self.tr("Nothing to sort"), detail)

    def _fail(self, reason: str) -> None:
        self._show_cards([])
        self._show_empty(self.tr("Topics could not be found"), reason)

    def _show_cards(self, topics: list[Topic]) -> None:
        self._edits |= {
            shown.topic.name: (shown.tick.isChecked(), shown.name.text(), shown.private.isChecked())
            for shown in self.cards
        }
        clear(self._list)
        self.cards = [TopicCard(topic) for topic in topics]
        for shown in self.cards:
            if edit := self._edits.get(shown.topic.name):
                shown.tick.setChecked(edit[0])
                shown.name.setText(edit[1])
                shown.private.setChecked(edit[2])
            shown.ticked.connect(self._update_footer)
        self._add_next_card()

    def _add_next_card(self) -> None:
        if (count := self._list.count()) < len(self.cards):
            shown, before = self.cards[count], self.cards[count - 1].private if count else self.undo_button
            self._list.addWidget(shown)
            order = [before, shown.tick, shown.name, shown.private, self.tick_all_button, self.sort_button]
            for first, second in pairwise(order):
                self.setTabOrder(first, second)
            self._card_timer.start()

    def _show_empty(self, title: str, detail: str) -> None:
        self.empty.title.setText(title)
        self.empty.detail.setText(detail)
        self.empty.show()
        self._footer.hide()

    def _chosen(self) -> list[Topic]:
        return [shown.as_chosen() for shown in self.cards if shown.tick.isChecked()]

    def _update_footer(self) -> None:
        if not (proposal := self.proposal):
            return
        moving = _room_count(self._chosen())
        lines = []
        if staying := proposal.left + _room_count(proposal.topics) - moving:
            lines.append(self.tr("{0} will not be moved.").format(self._conversations(staying)))
        if proposal.waiting:
            lines.append(self.tr("{0} cannot be sorted until ready.").format(self._conversations(proposal.waiting)))
        self.summary.setText(" ".join(lines))
        self.tick_all_button.setText(self.tr("Untick all") if moving else self.tr("Tick all"))
        self.sort_button.setText(self.tr("Sort {0}").format(self._conversations(moving)))
        self.sort_button.setEnabled(bool(moving) and not self._is_sorting)

    def _tick_all(self) -> None:
        wanted = not self._chosen()
        for shown in self.cards:
            shown.tick.setChecked(wanted)

    def _sort(self) -> None:
        if not (proposal := self.proposal):
            return
        chosen = self._chosen()

        def done(_: object) -> None:
            self._set_sorting(False)
            self.context.page_requested.emit("home")

        def failed(reason: str) -> None:
            self._set_sorting(False)
            self.context.jobs.failed.emit(reason)

        self._set_sorting(True)
        words = self.tr("Conversations sorted by topic")
        self.context.edit(lambda: self._topics.accept(proposal, chosen), words, done, failed)

    def _undo(self) -> None:
        def done(change: Change) -> None:
            self.context.announced.emit(self.tr("{0} moved back").format(self._conversations(change.rooms)))
            self.context.palace_changed.emit()

        # Until the next preview, so that a double click does not undo two.
        self.undo_button.setEnabled(False)
        self.context.jobs.run(self._topics.undo_sorting, done, owner=self)

    def _set_sorting(self, is_sorting: bool) -> None:
        self._is_sorting = is_sorting
        self._update_footer()

    def _conversations(self, rooms: int) -> str:
        return counted(rooms, self.tr("conversation"), self.tr("conversations"))


def _room_count(topics: list[Topic]) -> int:
    return sum(len(topic.room_ids) for topic in topics)


class TopicCard(QFrame):
    """One suggested wing: whether to make it, its name, and some of its conversations."""

    ticked = Signal()

    def __init__(self, topic: Topic) -> None:
        super().__init__()
        self.topic = topic
        self.setProperty("look", "card")
        name = one_line(topic.name)
        self.tick = QCheckBox()
        self.tick.setChecked(True)
        self.tick.setAccessibleName(self.tr("Sort conversations into “{0}”").format(name))
        self.name = QLineEdit(showable(topic.name), placeholderText=name, maxLength=MAX_NAME_CHARACTERS)
        self.name.setAccessibleName(self.tr("Name of the wing “{0}”").format(name))
        amount = counted(len(topic.room_ids), self.tr("conversation"), self.tr("conversations"))
        size = Label(amount if topic.is_new else self.tr("{0} for a wing you have").format(amount), "muted")
        size.setMinimumWidth(130)
        self.private = QCheckBox(self.tr("Private"))
        self.private.setAccessibleName(self.tr("Keep {0} private").format(name))
        self.name.textChanged.connect(self._follow_name)
        heading = row(self.tick, self.name, self.private, size, spacing=12)
        titles = column(*(ElidedLabel(t, "small") for t in topic.titles), spacing=2, margins=(TITLES_INDENT, 0, 0, 0))
        self.setLayout(column(heading, titles, margins=(18, 12, 18, 14)))
        self.tick.toggled.connect(self.name.setEnabled)
        self.tick.toggled.connect(self.ticked)

    def as_chosen(self) -> Topic:
        """The topic under the name that was typed, or under the suggested one if none was."""
        typed = self.name.text().strip()
        name = self.topic.name if typed in ("", showable(self.topic.name)) else typed
        return replace(self.topic, name=name, private=self.private.isChecked())

    def _follow_name(self, name: str) -> None:
        if sounds_private(name):
            self.private.setChecked(True)
