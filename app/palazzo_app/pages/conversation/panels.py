"""What opens around a conversation: the find bar above it, and related conversations beside it."""

from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QLineEdit, QWidget

from palazzo.api.rooms import Room
from palazzo_app.controllers.context import Context, Place
from palazzo_app.pages.conversation.transcript import MOST_MATCHES, Match, pattern_of
from palazzo_app.pages.conversation.view import TranscriptView
from palazzo_app.widgets.basic import Button, Label, column, row
from palazzo_app.widgets.link_list import PADDING, LinkList, caption_of_room
from palazzo_app.widgets.theme import side_width

MOST_CHARACTERS = 500
# Lets the conversation be drawn first, with no other thread competing.
WAIT_MILLISECONDS = 400
MOST_RELATED = 8
WIDTH = 236


class FindBar(QFrame):
    """Ctrl+F within a conversation."""

    closed = Signal()

    def __init__(self, context: Context, view: TranscriptView) -> None:
        super().__init__()
        self.setProperty("look", "header")
        self._view = view
        self._lane = context.jobs.lane(self)
        self._wanted = ""
        self._matches: list[Match] = []
        self._index = 0
        self.box = QLineEdit(placeholderText=self.tr("Find in this conversation"), maxLength=MOST_CHARACTERS)
        self.box.setAccessibleName(self.box.placeholderText())
        self.box.textChanged.connect(self._find)
        self.count = Label(look="small", centred=True)
        self.count.setMinimumWidth(90)
        buttons = (
            Button("", lambda: self.step(-1), "quiet", icon="up", name=self.tr("Previous match")),
            Button("", lambda: self.step(1), "quiet", icon="down", name=self.tr("Next match")),
            Button("", self.dismiss, "quiet", icon="close", name=self.tr("Stop finding")),
        )
        self.setLayout(row(self.box, self.count, *buttons, spacing=4, margins=(20, 8, 16, 8)))
        self.hide()

    def open(self) -> None:
        self.show()
        self.box.setFocus()
        self.box.selectAll()

    def dismiss(self) -> None:
        self.box.clear()
        self.hide()
        self.closed.emit()

    def step(self, direction: int) -> None:
        if self._matches:
            self._index = (self._index + direction) % len(self._matches)
            self._show_current()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.step(-1 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1)
        else:
            super().keyPressEvent(event)

    def _find(self, text: str) -> None:
        self._wanted, self._matches = text, []
        self._lane.cancel()
        if (transcript := self._view.transcript) and text.strip():
            self._lane.run(lambda: transcript.find(text, lambda: self._wanted == text), self._show_matches)
        else:
            self.count.clear()
            self._view.mark(None)

    def _show_matches(self, matches: list[Match]) -> None:
        self._matches = matches
        self._index = next((index for index, match in enumerate(matches) if match.row in self._view.widgets), 0)
        if matches:
            self._show_current()
        else:
            self.count.setText(self.tr("No matches"))
            self._view.mark(None)

    def _show_current(self) -> None:
        total = f"{len(self._matches):,}{'+' * (len(self._matches) >= MOST_MATCHES)}"
        self.count.setText(self.tr("{0:,} of {1}").format(self._index + 1, total))
        self._view.mark(pattern_of([self._wanted]), self._matches[self._index])


class RelatedPanel(QWidget):
    """The conversations that are most like the open one."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.has_answer = False
        self._topics = context.palace.topics
        self._lane = context.jobs.lane(self)
        self._room_id = ""
        self._waiting = QTimer(self, singleShot=True, interval=WAIT_MILLISECONDS)
        self._waiting.timeout.connect(self._load)
        self.rooms = LinkList(self.tr("Related conversations"), caption_of_room)
        self.rooms.opened.connect(lambda room: context.place_requested.emit(Place(room.room_id)))
        self.note = Label(look="small", wrap=True)
        words = column(Label(self.tr("Related conversations"), "caption"), self.note, margins=(PADDING, 0, PADDING, 0))
        self.setLayout(column(words, self.rooms, spacing=6, margins=(0, 20, 10, 0)))
        self.setFixedWidth(side_width(WIDTH))

    def reset(self) -> None:
        self._waiting.stop()
        self._lane.cancel()
        self.has_answer = False
        self.rooms.show_things([])
        self.note.show_text("")

    def look_for(self, room_id: str) -> None:
        if not self.has_answer:
            self.note.show_text(self.tr("Looking…"))
        self._room_id = room_id
        if not self._waiting.isActive():
            self._waiting.start()

    def _load(self) -> None:
        self._lane.run(partial(self._topics.related, self._room_id, MOST_RELATED), self._show, self.note.show_text)

    def _show(self, rooms: list[Room]) -> None:
        self.has_answer = True
        self.rooms.show_things(rooms)
        self.note.show_text("" if rooms else self.tr("None is close in meaning so far."))
