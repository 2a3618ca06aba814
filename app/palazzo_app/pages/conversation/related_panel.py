"""The conversations that are most like the open one, beside it."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from palazzo.api.rooms import Room
from palazzo_app.controllers.context import Context, Place
from palazzo_app.widgets.basic import Label, column
from palazzo_app.widgets.link_list import PADDING, LinkList, caption_of_room
from palazzo_app.widgets.theme import beside_page

# The conversation is drawn first, without a rival for the interpreter.
WAIT_MILLISECONDS = 400
MOST_RELATED = 8
WIDTH = 236


class RelatedPanel(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.has_answer = False
        self._palace = context.palace
        self._lane = context.jobs.lane(self)
        self._room_id = ""
        self._waiting = QTimer(self, singleShot=True, interval=WAIT_MILLISECONDS)
        self._waiting.timeout.connect(self._look)
        self.rooms = LinkList(self.tr("Related conversations"), caption_of_room)
        self.rooms.opened.connect(lambda room: context.place_requested.emit(Place(room.room_id)))
        self.note = Label(look="small", wrap=True)
        words = column(Label(self.tr("Related conversations"), "caption"), self.note, margins=(PADDING, 0, PADDING, 0))
        self.setLayout(column(words, self.rooms, spacing=6, margins=(0, 20, 10, 0)))
        self.setFixedWidth(beside_page(WIDTH))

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

    def _look(self) -> None:
        room_id = self._room_id

        def read() -> list[Room]:
            return self._palace.topics.related(room_id, MOST_RELATED)

        self._lane.run(read, self._show, self.note.show_text)

    def _show(self, rooms: list[Room]) -> None:
        self.has_answer = True
        self.rooms.show_things(rooms)
        self.note.show_text("" if rooms else self.tr("None is close in meaning so far."))
