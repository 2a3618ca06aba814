"""What each agent has written in its diary, the newest first."""

from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFrame

from palazzo.api.assistants import GENERAL_TOPIC, DiaryEntry, Writer
from palazzo.api.drawers import Page
from palazzo.base.authors import signer
from palazzo.base.text import counted
from palazzo_app.components.live_views import LivePage
from palazzo_app.controllers.context import Context, Place
from palazzo_app.widgets import formatting
from palazzo_app.widgets.basic import (
    STRETCH,
    Button,
    ElidedLabel,
    EmptyState,
    Label,
    card,
    clear,
    column,
    row,
    scrolling,
)
from palazzo_app.widgets.link_list import Caption, LinkList, dotted
from palazzo_app.widgets.theme import side_width

ENTRIES_PER_PAGE = 20
SHOWN_CHARACTERS = 1200
WRITERS_WIDTH = 210

Diaries = tuple[list[Writer], str, Page[DiaryEntry]]


class DiariesPage(LivePage[Diaries]):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.entries: list[DiaryEntry] = []
        self._agent, self._offset = "", 0
        self.writers = LinkList(self.tr("Assistants with a diary"), self._caption, marks_choice=True)
        self.writers.setFixedWidth(side_width(WRITERS_WIDTH))
        self.title = ElidedLabel(look="heading")
        self.position = Label(look="small")
        self.newer = Button("", partial(self._turn_page, -1), "quiet", icon="left", name=self.tr("Newer entries"))
        self.older = Button("", partial(self._turn_page, 1), "quiet", icon="right", name=self.tr("Older entries"))
        self.cards = column(spacing=10)
        self.area = scrolling(column(self.cards, STRETCH, margins=(0, 0, 4, 22)))
        self._building = QTimer(self, interval=0)  # One card at a time, so that the window never stalls.
        self._building.timeout.connect(self._add_card)
        top = row(self.title, self.position, self.newer, self.older, margins=(4, 0, 12, 0), grow=self.title)
        detail = self.tr("A connected assistant can keep notes on its own work. Ask it to write in its diary.")
        self.lay_out(
            row(self.writers, column(top, self.area), spacing=16, margins=(28, 22, 20, 0)),
            EmptyState("assistants", self.tr("No diaries yet"), detail),
            Button(self.tr("Connect an assistant"), lambda: context.page_requested.emit("assistants"), "primary"),
        )
        self.writers.currentRowChanged.connect(self._choose_writer)

    def read(self) -> Diaries:
        diaries, wanted, offset = self.palace.assistants.diaries, self._agent, self._offset
        writers = diaries.writers()
        if not writers:
            return [], "", Page([], 0)
        writer = next((each for each in writers if each.agent == wanted), writers[0])
        offset = offset if offset < writer.entries else 0
        return writers, writer.agent, diaries.read(writer.agent, limit=ENTRIES_PER_PAGE, offset=offset)

    def present(self, found: Diaries) -> None:
        writers, agent, page = found
        agents = [writer.agent for writer in writers]
        self.show_contents(bool(writers))
        if not writers or (self._agent != agent and self._agent in agents):  # Another was chosen during the read.
            return
        self._agent, self._offset = agent, self._offset if self._offset < page.total else 0
        self.writers.blockSignals(True)
        self.writers.show_things(writers, keep_place=True)
        self.writers.choose(agents.index(agent))
        self.writers.blockSignals(False)
        self.title.setText(agent)
        last = self._offset + len(page.items)
        self.position.setText(self.tr("{0}–{1} of {2}").format(self._offset + 1, last, f"{page.total:,}"))
        for widget in (self.position, self.newer, self.older):
            widget.setVisible(page.total > ENTRIES_PER_PAGE)
        self.newer.setEnabled(self._offset > 0)
        self.older.setEnabled(last < page.total)
        if page.items != self.entries:
            self.entries = page.items
            clear(self.cards)
            self.area.verticalScrollBar().setValue(0)
            self._building.start()

    def _caption(self, writer: Writer) -> Caption:
        entries = counted(writer.entries, self.tr("entry"), self.tr("entries"))
        return Caption(writer.agent, dotted(entries, formatting.day(writer.latest)))

    def _choose_writer(self) -> None:
        if writer := self.writers.current_thing:
            self._agent, self._offset = writer.agent, 0
            self.load()

    def _turn_page(self, direction: int) -> None:
        self._offset = max(0, self._offset + direction * ENTRIES_PER_PAGE)
        self.load()

    def _add_card(self) -> None:
        if self.cards.count() < len(self.entries):
            self.cards.addWidget(self._card(self.entries[self.cards.count()]))
        else:
            self._building.stop()

    def _card(self, entry: DiaryEntry) -> QFrame:
        is_long = len(entry.content) > SHOWN_CHARACTERS
        text = Label(entry.content[:SHOWN_CHARACTERS] + "…" * is_long, wrap=True)
        text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        text.setMinimumWidth(1)  # A long address must not widen the page.
        topic = "" if entry.topic == GENERAL_TOPIC else entry.topic
        by = "" if entry.speaker == entry.agent else self.tr("Written by {0}").format(signer(entry.speaker))
        when = ElidedLabel(dotted(formatting.day_and_time(entry.timestamp), by, topic), "caption")
        opening = partial(self.context.place_requested.emit, Place(entry.room_id, entry.entry_id))
        top = row(when, Button(self.tr("Read it all") if is_long else self.tr("Open"), opening, "link"), grow=when)
        return card(top, text, spacing=4)
