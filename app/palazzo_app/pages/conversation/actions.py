"""The button that tidies the open room. It also notices when that room has changed."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPoint, Signal

from palazzo.api.rooms import Room
from palazzo.base.errors import NotFound
from palazzo_app.components.editing.menus import bind_keys
from palazzo_app.components.editing.room_menu import RoomMenu
from palazzo_app.controllers.context import Context, Place
from palazzo_app.pages.conversation.transcript import Transcript
from palazzo_app.pages.conversation.view import TranscriptView
from palazzo_app.widgets.basic import Button


class ActionsButton(Button):
    outdated = Signal(Place)  # What to show instead.

    def __init__(self, context: Context, view: TranscriptView) -> None:
        super().__init__("", None, "quiet", icon="tidy")
        self._context, self._view = context, view
        self._lane = context.jobs.lane(self)
        self.clicked.connect(self._pop_up)
        view.shown.connect(self._show_state)
        context.palace_changed.connect(self._check)
        bind_keys(view, self._menu)
        self._show_state()

    def _menu(self) -> RoomMenu | None:
        shown = self._view.transcript
        return RoomMenu(self._context, self, [shown.room], shown.drawers) if shown else None

    def _pop_up(self) -> None:
        if menu := self._menu():
            menu.popup(self.mapToGlobal(self.rect().bottomRight() - QPoint(menu.sizeHint().width(), 0)))

    def _show_state(self) -> None:
        shown = self._view.transcript
        states = {"archived": self.tr("In the archive"), "trashed": self.tr("In the trash")}
        self.setText(" " + states.get(shown.room.state if shown else "", self.tr("Tidy")))

    def _check(self) -> None:
        if shown := self._view.transcript:
            self._lane.run(partial(self._look, shown.room), partial(self._note, shown))

    def _look(self, room: Room) -> tuple[Room | None, set[str]]:
        palace = self._context.palace
        try:
            room = palace.rooms.holding(room.room_id)
        except NotFound:
            return None, set()
        return room, palace.rooms.drawer_ids(room.room_id)

    def _note(self, shown: Transcript, found: tuple[Room | None, set[str]]) -> None:
        room, drawers = found
        if shown is not self._view.transcript:
            return
        is_same = room and replace(shown.room, pinned=room.pinned, state=room.state) == room
        if room and is_same and drawers == {drawer.drawer_id for drawer in shown.drawers}:
            shown.room = room
            self._show_state()
        else:
            self._view.keep_place()
            self.outdated.emit(Place((room or shown.room).room_id))
