"""The menu of one room or many, for any list of rooms."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from palazzo.api.drawers import Drawer
from palazzo.api.rooms import Room
from palazzo.api.wings import NOTES
from palazzo_app.components.copy_dialog import copy_for_any_ai
from palazzo_app.components.editing import menus
from palazzo_app.components.editing.note_dialog import EditNoteDialog
from palazzo_app.components.editing.room_actions import RoomActions
from palazzo_app.controllers.context import Context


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
