"""The buttons that show and change the state of the open room."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QPoint, Signal

from palazzo.api.rooms import Room
from palazzo.base.errors import NotFound
from palazzo_app.components.editing.menus import bind_keys
from palazzo_app.components.editing.room_menu import RoomActions, RoomMenu
from palazzo_app.controllers.context import Context, Place
from palazzo_app.pages.conversation.transcript import Transcript
from palazzo_app.pages.conversation.view import TranscriptView
from palazzo_app.widgets.basic import Button


class RoomButtons(QObject):
    """The commonest edits of the open room, each a button that says what it would do now."""

    def __init__(self, context: Context, view: TranscriptView) -> None:
        super().__init__(view)
        self._context, self._view = context, view
        self.private = self._button("", "lock", self._switch_privacy)
        self.pin = self._button("", "pin", lambda act, room: act.pin(not room.pinned))
        self.rename = self._button(self.tr("Rename"), "rename", lambda act, _: act.rename())
        self.move = self._button(self.tr("Move"), "wing", lambda act, _: act.move())
        self.trash = self._button("", "trash", self._switch_state)
        view.shown.connect(self.show_state)
        view.day_changed.connect(self.show_state)
        context.private_wings.changed.connect(self.show_state)
        self.show_state()

    def show_state(self) -> None:
        room = self._view.transcript.room if self._view.transcript else None
        is_put_away = bool(room and room.state != "active")
        is_private = bool(room and self._is_private(room))
        self.private.set_words(self.tr("Let assistants read it") if is_private else self.tr("Make private"))
        self.pin.set_words(self.tr("Unpin") if room and room.pinned else self.tr("Pin"))
        self.pin.setVisible(not is_put_away)
        self.trash.set_words(self.tr("Restore") if is_put_away else self.tr("Trash"))

    def _button(self, words: str, icon: str, edit: Callable[[RoomActions, Room], None]) -> Button:
        def click() -> None:
            if shown := self._view.transcript:
                edit(RoomActions(self._context, self._view, [shown.room]), shown.room)

        button = Button(words, click, "command", icon=icon)
        button.setParent(self._view)  # Without one, showing it would open a window.
        return button

    def _is_private(self, room: Room) -> bool:
        return room.wing in self._context.private_wings.names

    def _switch_privacy(self, act: RoomActions, room: Room) -> None:
        if self._is_private(room):
            act.share()
        else:
            act.make_private()

    def _switch_state(self, act: RoomActions, room: Room) -> None:
        act.set_state("trashed" if room.state == "active" else "active")


class ActionsButton(Button):
    """Opens the menu that edits the open room. It also notices when that room has changed."""

    outdated = Signal(Place)  # What to show instead.
    state_changed = Signal()  # It was pinned, archived, trashed or restored.

    def __init__(self, context: Context, view: TranscriptView) -> None:
        super().__init__("", self._pop_up, "command", icon="more")
        self.set_words(self.tr("More"))
        self._context, self._view = context, view
        self._lane = context.jobs.lane(self)
        context.palace_changed.connect(self._check_for_changes)
        bind_keys(view, self._menu)

    def _menu(self) -> RoomMenu | None:
        shown = self._view.transcript
        return RoomMenu(self._context, self, [shown.room], shown.drawers) if shown else None

    def _pop_up(self) -> None:
        if menu := self._menu():
            menu.popup(self.mapToGlobal(self.rect().bottomRight() - QPoint(menu.sizeHint().width(), 0)))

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
            self.state_changed.emit()
        else:
            self._view.keep_place()
            self.outdated.emit(Place((room or shown.room).room_id))
