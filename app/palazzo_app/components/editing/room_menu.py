"""The menu of one room or many, and the actions behind it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from palazzo.api.drawers import Drawer
from palazzo.api.rooms import Room, RoomState
from palazzo.api.wings import NOTES
from palazzo_app.components.copy_dialog import copy_for_any_ai
from palazzo_app.components.editing import menus
from palazzo_app.components.editing.dialogs import MOST_CHOICES, Choice, matching
from palazzo_app.components.editing.hiding import Hiding
from palazzo_app.components.editing.menus import EditActions
from palazzo_app.components.editing.note_dialog import EditNoteDialog
from palazzo_app.components.editing.wing_dialogs import MoveDialog
from palazzo_app.controllers.context import Context
from palazzo_app.widgets import formatting


class RoomMenu(menus.EditMenu):
    def __init__(
        self, context: Context, parent: QWidget, rooms: Sequence[Room], drawers: Sequence[Drawer] = ()
    ) -> None:
        """With the `drawers` of a room that is open, it can be split, or edited if it is a note."""
        super().__init__(parent)
        act, states = RoomActions(context, parent, rooms), {room.state for room in rooms}
        if states != {"active"}:
            self.add(self.tr("Restore"), partial(act.set_state, "active"))
            self.addSeparator()
        elif len(drawers) == 1 and rooms[0].source == NOTES:
            self.add(self.tr("Edit the note…"), lambda: EditNoteDialog(context, parent, drawers[0]).open())
        private = {room.wing in context.private_wings.names for room in rooms}
        if False in private:
            self.add(self.tr("Make private"), act.make_private)
        if True in private:
            self.add(self.tr("Let assistants read it…"), act.share)
        self.add(self.tr("Move to a wing…"), act.move, menus.MOVE)
        if len(rooms) == 1:
            self.add(self.tr("Rename…"), act.rename, menus.RENAME)
        if states == {"active"}:
            is_pinned = all(room.pinned for room in rooms)
            self.add(self.tr("Unpin") if is_pinned else self.tr("Pin"), partial(act.pin, not is_pinned), menus.PIN)
            self.addSeparator()
            if drawers:
                self.add(self.tr("Split…"), partial(act.split, drawers))
            else:
                ids = [room.room_id for room in rooms]
                self.add(self.tr("Copy for any AI…"), partial(copy_for_any_ai, context, parent.window(), ids))
            self.add(self.tr("Merge into one…") if len(rooms) > 1 else self.tr("Merge with another…"), act.merge)
        self.addSeparator()
        if states != {"archived"}:
            self.add(self.tr("Archive"), partial(act.set_state, "archived"), menus.ARCHIVE)
        if states != {"trashed"}:
            self.add(self.tr("Move to the trash"), partial(act.set_state, "trashed"), menus.DELETE)


class RoomActions(EditActions):
    def __init__(self, context: Context, parent: QWidget, chosen: Sequence[Room]) -> None:
        super().__init__(context, parent)
        self._rooms = list({room.room_id: room for room in chosen}.values())
        self._ids = [room.room_id for room in self._rooms]

    def move(self) -> None:
        def find(text: str) -> list[Choice]:
            found = self._wing_choices(text, {room.wing for room in self._rooms})
            if text and not self._palace.wings.exists(text):
                found.append(Choice(text, self.tr("New wing “{0}”").format(text), is_new=True))
            return found

        is_private = any(room.wing in self._context.private_wings.names for room in self._rooms)
        dialog = MoveDialog(self._context, self._window, find, self.move_to, is_private=is_private)
        dialog.ask(self._text(self.tr("Choose a wing for “{0}”."), self.tr("Choose a wing for {0} conversations.")))

    def move_to(self, wing: str, private: bool = False) -> None:
        name = formatting.wing_name(wing, 60)
        summary = self._text(self.tr("Moved “{0}” to “{1}”"), self.tr("Moved {0} conversations to “{1}”"), name)
        question = self.tr("Move to “{0}”, which is not private?").format(name)
        step = partial(self._palace.rooms.move, self._ids, wing, private=private)
        if private:
            self._context.edit(step, summary, lambda _: self._offer_repeats(wing))
        else:
            self._edit_with_consent(step, summary, question, self.tr("Move"))

    def make_private(self) -> None:
        name = self._name()
        Hiding(self._context, self._window, name, self.tr("Made {0} private").format(name)).rooms(self._ids)

    def share(self) -> None:
        step, name = partial(self._palace.rooms.share, self._ids), self._name()
        summary, question = self.tr("Let assistants read {0}"), self.tr("Let assistants read {0}?")
        self._edit_with_consent(step, summary.format(name), question.format(name), self.tr("Let them read"))

    def rename(self) -> None:
        title, action, summary = self.tr("Rename conversation"), self.tr("Rename"), self.tr("Renamed to “{0}”")
        dialog = self._name_dialog(title, action, lambda name: self._palace.rooms.rename({self._ids[0]: name}), summary)
        dialog.ask(self.tr("It keeps this name when you import it again."), self._rooms[0].title)

    def pin(self, pinned: bool = True) -> None:
        if pinned:
            summary = self._text(self.tr("Pinned “{0}”"), self.tr("Pinned {0} conversations"))
        else:
            summary = self._text(self.tr("Unpinned “{0}”"), self.tr("Unpinned {0} conversations"))
        self._context.edit(partial(self._palace.rooms.pin, self._ids, pinned), summary)

    def set_state(self, state: RoomState) -> None:
        one, many = {
            "active": (self.tr("Restored “{0}”"), self.tr("Restored {0} conversations")),
            "archived": (self.tr("Archived “{0}”"), self.tr("Archived {0} conversations")),
            "trashed": (self.tr("Moved “{0}” to the trash"), self.tr("Moved {0} conversations to the trash")),
        }[state]
        self._context.edit(partial(self._palace.rooms.set_state, self._ids, state), self._text(one, many))

    def merge(self) -> None:
        """Merges several rooms into one of themselves, or a single room into any other."""
        palace, is_single = self._palace, len(self._rooms) == 1

        def find(text: str) -> list[Choice]:
            private = {wing.name for wing in palace.wings.list() if wing.private}
            found = self._rooms
            if is_single:
                found = [room for room in palace.rooms.titled(text, MOST_CHOICES) if room.room_id != self._ids[0]]
            return matching([Choice(r.room_id, r.title, _wing_and_day(r), r.wing in private) for r in found], text)

        one = self.tr("“{0}” joins the one that you choose, which keeps its name and wing.")
        many = self.tr("These {0} conversations become one, with the name and wing of the one that you choose.")
        dialog = self._choice_dialog(self.tr("Merge conversations"), self.tr("Merge"), find, self._merge_into)
        dialog.ask(self._text(one, many))

    def split(self, drawers: Sequence[Drawer]) -> None:
        def find(text: str) -> list[Choice]:
            said = [drawer for drawer in drawers if drawer.current and drawer.kind == "speech"][1:]
            return matching([Choice(d.drawer_id, d.text, formatting.one_line(d.speaker, 18)) for d in said], text)

        title = self.tr("Split conversation")
        dialog = self._choice_dialog(title, self.tr("Next"), find, lambda at: self.split_at(at.key))
        dialog.ask(self.tr("Choose the message that the second part begins with."))

    def split_at(self, drawer_id: str) -> None:
        step = partial(self._palace.rooms.split, drawer_id)
        dialog = self._name_dialog(self.tr("Split conversation"), self.tr("Split"), step, self.tr("Split off “{0}”"))
        name = self.tr("{0} (continued)").format(formatting.one_line(self._rooms[0].title))
        dialog.ask(self.tr("This message and all after it become a conversation of their own. Give it a name."), name)

    def _merge_into(self, target: Choice) -> None:
        title, step = formatting.one_line(target.text, 60), partial(self._palace.rooms.merge, self._ids, target.key)
        self._merge(step, self.tr("Merged into “{0}”").format(title), title)

    def _name(self) -> str:
        return self._text(self.tr("“{0}”"), self.tr("{0} conversations"))

    def _text(self, one: str, many: str, *more: str) -> str:
        """Fills in `one` with the only room's title, or `many` with the number of rooms."""
        if len(self._rooms) == 1:
            return one.format(formatting.one_line(self._rooms[0].title, 60), *more)
        return many.format(f"{len(self._rooms):,}", *more)


def _wing_and_day(room: Room) -> str:
    return f"{formatting.wing_name(room.wing, 18)} · {formatting.day(room.ended_at)}".strip(" ·")
