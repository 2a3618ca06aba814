"""Sorting by topic: the preview, and accepting it."""

from collections import defaultdict
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLineEdit, QWidget

from palazzo.api.history import Change
from palazzo.api.index import IndexStatus
from palazzo.api.topics import MOST_NAMED, Proposal, Topic
from palazzo.api.wings import MAX_NAME_CHARACTERS
from palazzo_app.components.page import Page
from palazzo_app.components.setting_switch import SettingSwitch
from palazzo_app.controllers.context import Context
from palazzo_app.pages.topics.cards import Edits, LeftCard, TopicCard, conversations
from palazzo_app.widgets.basic import (
    STRETCH,
    Button,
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
from palazzo_app.widgets.messages import translated


class TopicsPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.proposal: Proposal | None = None
        self.cards: list[TopicCard] = []
        self.left_card: LeftCard | None = None
        self._topics = context.palace.topics
        self._lane = context.jobs.lane(self)
        self._is_sorting = False
        self._is_stale = True  # The palace changed while another page was shown.
        self._named: list[str] = []  # The user's own themes, the latest first.
        self._edits: defaultdict[str, Edits] = defaultdict(Edits)  # By suggested name.

        title = self.tr("Sort new conversations automatically")
        self.sort_new = SettingSwitch(context.jobs, title, title, self._topics.set_sort_new_rooms)
        self.sort_new.detail.setText(self.tr("They go into the topic wings that you have accepted, if they fit one."))
        self.undo_button = Button(self.tr("Undo the last sorting"), self._undo)
        self._sort_new_card = card(self.sort_new, row(self.undo_button, STRETCH))
        self._sort_new_card.hide()
        self.empty = EmptyState("home")
        example = self.tr("Add a topic of your own, such as Wedding or Japan")
        self.theme_field = QLineEdit(placeholderText=example, maxLength=MAX_NAME_CHARACTERS)
        self.theme_field.setAccessibleName(example)
        self.theme_field.returnPressed.connect(self._add_theme)
        self.add_button = Button(self.tr("Add topic"), self._add_theme)
        self.note = Label(look="note", wrap=True)
        self.note.hide()
        self._adding = frame(column(row(self.theme_field, self.add_button), self.note))
        self._list, self._left = column(), column()
        # Laying out all the cards at once would be a stall that shows.
        self._card_timer = QTimer(self, singleShot=True, interval=1)
        self._card_timer.timeout.connect(self._add_next_card)
        self.summary = Label(look="muted", wrap=True)
        self.tick_all_button = Button("", self._tick_all, "quiet")
        self.sort_button = Button("", self._sort, "primary")
        actions = row(self.summary, self.tick_all_button, self.sort_button, grow=self.summary)
        self._footer = frame(centred(actions, (24, 10, 24, 10)), "footer")
        about = self.tr(
            "A wing is a group of conversations, like a folder. Change any name, and untick what you don’t want."
            " Conversations that you placed yourself, or made private, are never moved."
        )
        heading = column(Label(self.tr("Sort by topic"), "title"), Label(about, "muted", wrap=True), spacing=4)
        cards = column(self._list, self._left)
        body = column(heading, self._sort_new_card, self._adding, cards, self.empty, STRETCH, spacing=12)
        body.setStretchFactor(self.empty, 1000)
        self.setLayout(column(scrolling(centred(body, (24, 20, 24, 20))), self._footer, spacing=0))
        context.palace_changed.connect(self._reload)
        context.index.changed.connect(self._reload_once_indexed)

    def enter(self) -> None:
        super().enter()
        if self._is_stale:  # The preview may show conversations that have since been erased.
            self._show_empty(self.tr("Looking for topics…"), self.tr("Nothing moves until you agree."))
        self._load()

    def _reload(self) -> None:
        if self.isVisible() and not self._is_sorting:
            self._load()
        else:
            self._is_stale = True

    def _reload_once_indexed(self, status: IndexStatus) -> None:
        if status.state == "ready" and self.proposal and self.proposal.waiting:
            self._reload()

    def _load(self) -> None:
        topics, named = self._topics, list(self._named)
        self._is_stale = False

        def read() -> tuple[Proposal, bool, bool]:
            return topics.propose(named, translated), topics.has_wings(), topics.settings().sort_new_rooms

        self._lane.run(read, self._show, self._fail)

    def _show(self, found: tuple[Proposal, bool, bool]) -> None:
        proposal, has_wings, sorts_new = found
        self.proposal = proposal
        self._sort_new_card.setVisible(has_wings)
        self.undo_button.setEnabled(True)
        self.sort_new.show_state(sorts_new)
        self._named = [name for name in self._named if name not in proposal.unmatched]
        if proposal.topics or proposal.left:
            self._show_preview(proposal)
        elif proposal.waiting:
            detail = self.tr("Topics can be found once search by meaning is ready. Its progress is in the sidebar.")
            self._show_empty(self.tr("Not ready yet"), detail)
        else:
            detail = self.tr("Conversations that you import from an assistant can be sorted here.")
            self._show_empty(self.tr("Nothing to sort"), detail)

    def _show_preview(self, proposal: Proposal) -> None:
        self.empty.hide()
        self._adding.show()
        self._footer.setVisible(bool(proposal.topics))
        if proposal.topics != [shown.topic for shown in self.cards]:
            self._show_cards(proposal.topics)
        if proposal.left_ids != (self.left_card.room_ids if self.left_card else []):
            self._show_left(proposal)
        if proposal.unmatched:
            nothing = self.tr("No unsorted conversation matches “{0}”. Try another word.")
            self.note.show_text(nothing.format(one_line(proposal.unmatched[0], 60)))
        elif proposal.lacks_model:
            self.note.show_text(self.tr("Topics need the model for search by meaning. Download it in the sidebar."))
        elif not proposal.topics:
            self.note.show_text(self.tr("No more wings to suggest. You can still add a topic of your own."))
        else:
            self.note.hide()
        self._update_footer()

    def _fail(self, reason: str) -> None:
        self._named = []
        self._show_empty(self.tr("Topics could not be found"), reason)

    def _show_cards(self, topics: list[Topic]) -> None:
        clear(self._list)
        self.cards = [TopicCard(self.context, topic, self._edits[topic.name]) for topic in topics]
        for shown in self.cards:
            shown.changed.connect(self._update_footer)
            shown.removed.connect(partial(self._remove_theme, shown.topic))
        self._add_next_card()

    def _show_left(self, proposal: Proposal | None) -> None:
        was_unfolded = bool(self.left_card and self.left_card.rooms.is_unfolded)
        clear(self._left)
        self.left_card = LeftCard(self.context, proposal) if proposal and proposal.left else None
        if self.left_card:
            self._left.addWidget(self.left_card)
            self.left_card.rooms.unfold(was_unfolded)
            self._card_timer.start()

    def _add_next_card(self) -> None:
        if (count := self._list.count()) < len(self.cards):
            self._list.addWidget(self.cards[count])
            self._card_timer.start()
            return
        order: list[QWidget] = [self.add_button]
        for shown in self.cards:
            order += shown.controls()
        order += self.left_card.rooms.controls() if self.left_card else []
        for first, second in pairwise([*order, self.tick_all_button, self.sort_button]):
            self.setTabOrder(first, second)

    def _show_empty(self, title: str, detail: str) -> None:
        self._show_cards([])
        self._show_left(None)
        self.empty.title.setText(title)
        self.empty.detail.setText(detail)
        self.empty.show()
        self._adding.hide()
        self._footer.hide()

    def _add_theme(self) -> None:
        if name := self.theme_field.text().replace("\0", " ").strip():
            self._named = [name, *(other for other in self._named if other != name)][:MOST_NAMED]
            self.theme_field.clear()
            self.note.show_text(self.tr("Looking for “{0}”…").format(one_line(name, 60)))
            self._load()

    def _remove_theme(self, topic: Topic) -> None:
        self._named = [name for name in self._named if name != topic.request]
        self._edits.pop(topic.name, None)
        self.theme_field.setFocus()
        self._load()

    def _chosen(self) -> list[Topic]:
        return [shown.as_chosen() for shown in self.cards if shown.tick.isChecked()]

    def _update_footer(self) -> None:
        if not (proposal := self.proposal):
            return
        moving = _room_count(self._chosen())
        lines = []
        if staying := proposal.left + _room_count(proposal.topics) - moving:
            lines.append(self.tr("{0} will not be moved.").format(conversations(staying)))
        if proposal.waiting:
            lines.append(self.tr("{0} cannot be sorted until ready.").format(conversations(proposal.waiting)))
        self.summary.setText(" ".join(lines))
        self.tick_all_button.setText(self.tr("Untick all") if moving else self.tr("Tick all"))
        self.sort_button.setText(self.tr("Sort {0}").format(conversations(moving)))
        self.sort_button.setEnabled(bool(moving) and not self._is_sorting)

    def _tick_all(self) -> None:
        wanted = not _room_count(self._chosen())
        for shown in self.cards:
            shown.tick.setChecked(wanted and (not shown.topic.hides_unasked or len(self.cards) == 1))

    def _sort(self) -> None:
        if not (proposal := self.proposal):
            return
        chosen = self._chosen()

        def done(_: object) -> None:
            self._named, self._is_stale = [], True
            self._edits.clear()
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
            self.context.announced.emit(self.tr("{0} moved back").format(conversations(change.rooms)))
            self.context.palace_changed.emit()

        # Until the next preview, so that a double click does not undo two.
        self.undo_button.setEnabled(False)
        self.context.jobs.run(self._topics.undo_sorting, done, owner=self)

    def _set_sorting(self, is_sorting: bool) -> None:
        self._is_sorting = is_sorting
        self._update_footer()


def _room_count(topics: list[Topic]) -> int:
    return sum(len(topic.room_ids) for topic in topics)
