"""The buttons that show and change the state of the open room."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPoint, Signal

from palazzo.api.rooms import Room
from palazzo.base.errors import NotFound
from palazzo_app.components.editing.menus import bind_keys
from palazzo_app.components.editing.room_menu import RoomActions, RoomMenu
from palazzo_app.controllers.context import Context, Place
from palazzo_app.pages.conversation.transcript import Transcript
from palazzo_app.pages.conversation.view import TranscriptView
from palazzo_app.widgets.basic import Button


class PrivateButton(Button):
    """Makes the open room private. While it is private, it says so and offers to share it."""

    def __init__(self, context: Context, view: TranscriptView) -> None:
        super().__init__("", self._switch, "quiet", icon="lock")
        self._context, self._view = context, view
        view.shown.connect(self._show_state)
        view.day_changed.connect(self._show_state)
        context.private_wings.changed.connect(self._show_state)
        self._show_state()

    def _is_private(self) -> bool:
        shown = self._view.transcript
        return bool(shown and shown.room.wing in self._context.private_wings.names)

    def _switch(self) -> None:
        if shown := self._view.transcript:
            actions = RoomActions(self._context, self, [shown.room])
            if self._is_private():
                actions.share()
            else:
                actions.make_private()

    def _show_state(self) -> None:
        is_private = self._is_private()
        self.setText(" " + (self.tr("Private") if is_private else self.tr("Make private")))
        self.setToolTip(self.tr("Assistants cannot read it.") if is_private else self.tr("Assistants can see it"))


class ActionsButton(Button):
    """Opens the menu that edits the open room. It also notices when that room has changed."""

    outdated = Signal(Place)  # What to show instead.

    def __init__(self, context: Context, view: TranscriptView) -> None:
        super().__init__("", self._pop_up, "quiet", icon="tidy")
        self._context, self._view = context, view
        self._lane = context.jobs.lane(self)
        view.shown.connect(self._show_state)
        view.day_changed.connect(self._show_state)
        context.palace_changed.connect(self._check_for_changes)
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

    def _check_for_changes(self) -> None:
        if shown := self._view.transcript:
            self._lane.run(partial(self._read_room, shown.room), partial(self._compare, shown, shown.room.room_id))

    def _read_room(self, room: Room) -> tuple[Room | None, set[str]]:
        palace = self._context.palace
        try:
            room = palace.rooms.holding(room.room_id)
        except NotFound:
            return None, set()
        return room, palace.rooms.drawer_ids(room.room_id)

    def _compare(self, shown: Transcript, asked: str, found: tuple[Room | None, set[str]]) -> None:
        room, drawers = found
        if shown is not self._view.transcript or shown.room.room_id != asked:
            return
        is_same = room and replace(shown.room, pinned=room.pinned, state=room.state) == room
        if room and is_same and drawers == {drawer.drawer_id for drawer in shown.drawers}:
            shown.room = room
            self._show_state()
        else:
            self._view.keep_place()
            self.outdated.emit(Place((room or shown.room).room_id))
