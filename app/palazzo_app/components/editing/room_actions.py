"""What the user can do to rooms, with the questions that each step needs."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from palazzo.api.drawers import Drawer
from palazzo.api.rooms import Room, RoomState
from palazzo_app.components.editing.dialogs import MOST_CHOICES, Choice, ChoiceDialog, NameDialog, matching
from palazzo_app.components.editing.menus import edit_with_consent, wing_choices
from palazzo_app.controllers.context import Context
from palazzo_app.widgets import formatting


class RoomActions:
    def __init__(self, context: Context, parent: QWidget, chosen: Sequence[Room]) -> None:
        self._context, self._window, self._palace = context, parent.window(), context.palace
        self._rooms = list({room.room_id: room for room in chosen}.values())
        self._ids = [room.room_id for room in self._rooms]

    def move(self) -> None:
        def find(text: str) -> list[Choice]:
            here = {room.wing for room in self._rooms}
            found = matching([each for each in wing_choices(self._context) if {each.key} != here], text)
            if text and not self._palace.wings.exists(text):
                found.append(Choice(text, QCoreApplication.translate("Tidying", "New wing “{0}”").format(text)))
            return found

        dialog = ChoiceDialog(
            self._context,
            self._window,
            QCoreApplication.translate("Tidying", "Move to a wing"),
            QCoreApplication.translate("Tidying", "Move"),
            find,
            lambda wing: self.move_to(wing.key),
        )
        dialog.box.setPlaceholderText(QCoreApplication.translate("Tidying", "Find a wing, or name a new one"))
        dialog.ask(
            self._words(
                QCoreApplication.translate("Tidying", "Choose a wing for “{0}”."),
                QCoreApplication.translate("Tidying", "Choose a wing for {0} conversations."),
            )
        )

    def move_to(self, wing: str) -> None:
        name = formatting.one_line(wing, 60)
        words = self._words(
            QCoreApplication.translate("Tidying", "Moved “{0}” to “{1}”"),
            QCoreApplication.translate("Tidying", "Moved {0} conversations to “{1}”"),
            name,
        )
        question = QCoreApplication.translate("Tidying", "Move to “{0}”, which is not private?").format(name)
        step = partial(self._palace.rooms.move, self._ids, wing)
        edit_with_consent(
            self._context, self._window, step, words, question, QCoreApplication.translate("Tidying", "Move")
        )

    def rename(self) -> None:
        NameDialog(
            self._context,
            self._window,
            QCoreApplication.translate("Tidying", "Rename conversation"),
            QCoreApplication.translate("Tidying", "Rename"),
            lambda title: self._palace.rooms.rename({self._ids[0]: title}),
            QCoreApplication.translate("Tidying", "Renamed to “{0}”"),
        ).ask(
            QCoreApplication.translate("Tidying", "It keeps this name when you import it again."), self._rooms[0].title
        )

    def pin(self, pinned: bool = True) -> None:
        if pinned:
            words = self._words(
                QCoreApplication.translate("Tidying", "Pinned “{0}”"),
                QCoreApplication.translate("Tidying", "Pinned {0} conversations"),
            )
        else:
            words = self._words(
                QCoreApplication.translate("Tidying", "Unpinned “{0}”"),
                QCoreApplication.translate("Tidying", "Unpinned {0} conversations"),
            )
        self._context.edit(partial(self._palace.rooms.pin, self._ids, pinned), words)

    def set_state(self, state: RoomState) -> None:
        one, many = {
            "active": (
                QCoreApplication.translate("Tidying", "Restored “{0}”"),
                QCoreApplication.translate("Tidying", "Restored {0} conversations"),
            ),
            "archived": (
                QCoreApplication.translate("Tidying", "Archived “{0}”"),
                QCoreApplication.translate("Tidying", "Archived {0} conversations"),
            ),
            "trashed": (
                QCoreApplication.translate("Tidying", "Moved “{0}” to the trash"),
                QCoreApplication.translate("Tidying", "Moved {0} conversations to the trash"),
            ),
        }[state]
        self._context.edit(partial(self._palace.rooms.set_state, self._ids, state), self._words(one, many))

    def merge(self) -> None:
        """Several are merged into one of themselves, and a single one into any other."""
        palace, is_single = self._palace, len(self._rooms) == 1

        def find(text: str) -> list[Choice]:
            private = {wing.name for wing in palace.wings.list() if wing.private}
            found = self._rooms
            if is_single:
                found = [room for room in palace.rooms.titled(text, MOST_CHOICES) if room.room_id != self._ids[0]]
            details = (
                f"{formatting.one_line(room.wing, 18)} · {formatting.day(room.ended_at)}".strip(" ·") for room in found
            )
            pairs = zip(found, details, strict=True)
            return matching([Choice(r.room_id, r.title, detail, r.wing in private) for r, detail in pairs], text)

        explanation = self._words(
            QCoreApplication.translate(
                "Tidying", "“{0}” joins the one that you choose, which keeps its name and wing."
            ),
            QCoreApplication.translate(
                "Tidying", "These {0} conversations become one, with the name and wing of the one that you choose."
            ),
        )
        ChoiceDialog(
            self._context,
            self._window,
            QCoreApplication.translate("Tidying", "Merge conversations"),
            QCoreApplication.translate("Tidying", "Merge"),
            find,
            self._merge_into,
        ).ask(explanation)

    def split(self, drawers: Sequence[Drawer]) -> None:
        def find(text: str) -> list[Choice]:
            said = [drawer for drawer in drawers if drawer.current and drawer.kind == "speech"][1:]
            return matching([Choice(d.drawer_id, d.text, formatting.one_line(d.speaker, 18)) for d in said], text)

        ChoiceDialog(
            self._context,
            self._window,
            QCoreApplication.translate("Tidying", "Split conversation"),
            QCoreApplication.translate("Tidying", "Next"),
            find,
            lambda at: self.split_at(at.key),
        ).ask(QCoreApplication.translate("Tidying", "Choose the message that the second part begins with."))

    def split_at(self, drawer_id: str) -> None:
        NameDialog(
            self._context,
            self._window,
            QCoreApplication.translate("Tidying", "Split conversation"),
            QCoreApplication.translate("Tidying", "Split"),
            partial(self._palace.rooms.split, drawer_id),
            QCoreApplication.translate("Tidying", "Split off “{0}”"),
        ).ask(
            QCoreApplication.translate(
                "Tidying", "This message and all after it become a conversation of their own. Give it a name."
            ),
            QCoreApplication.translate("Tidying", "{0} (continued)").format(formatting.one_line(self._rooms[0].title)),
        )

    def _merge_into(self, target: Choice) -> None:
        title = formatting.one_line(target.text, 60)
        step = partial(self._palace.rooms.merge, self._ids, target.key)
        question = QCoreApplication.translate("Tidying", "Merge into “{0}”, which is not private?").format(title)
        words = QCoreApplication.translate("Tidying", "Merged into “{0}”").format(title)
        edit_with_consent(
            self._context, self._window, step, words, question, QCoreApplication.translate("Tidying", "Merge")
        )

    def _words(self, one: str, many: str, *more: str) -> str:
        if len(self._rooms) == 1:
            return one.format(formatting.one_line(self._rooms[0].title, 60), *more)
        return many.format(f"{len(self._rooms):,}", *more)
