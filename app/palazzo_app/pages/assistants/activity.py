"""Who searched for what, and what they received."""

from collections import Counter
from functools import partial

from PySide6.QtWidgets import QFrame, QMessageBox, QWidget

from palazzo.api.assistants import ActivityRecord, Received
from palazzo.base.text import counted
from palazzo_app.components.live_tab import ListTab, client_name
from palazzo_app.controllers.context import Context, Place
from palazzo_app.widgets.basic import Button, ElidedLabel, EmptyState, Label, column, frame, message_box, row
from palazzo_app.widgets.flow_layout import FlowLayout
from palazzo_app.widgets.formatting import button_text, day_and_time, one_line


class ActivityTab(ListTab[ActivityRecord]):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._activity = self.palace.assistants.activity
        words = Label(self.tr("What assistants asked for, and the rooms that they were given text from."), "muted")
        words.setWordWrap(True)
        self.clear_button = Button(self.tr("Clear…"), self._ask_to_clear)
        heading = row(words, self.clear_button)
        heading.setStretchFactor(words, 1)
        detail = self.tr("When an assistant searches or reads your palace, you will see here what it received.")
        self.lay_out(frame(heading), EmptyState("assistants", self.tr("No activity yet"), detail))

    def read(self) -> list[ActivityRecord]:
        return self._activity.entries(limit=self.limit + 1)

    def card(self, entry: ActivityRecord) -> QFrame:
        facts = [client_name(entry.client), day_and_time(entry.at)]
        if entry.received:
            amount = counted(len(entry.received), self.tr("message"), self.tr("messages"))
            facts.append(self.tr("Received {0}").format(amount))
        elif entry.tool == "search":
            facts.append(self.tr("Received nothing"))
        lines = column(
            ElidedLabel(self._deed(entry), "strong"),
            ElidedLabel("  ·  ".join(facts), "small"),
            spacing=0,
            margins=(18, 12, 18, 12),
        )
        if entry.received:
            lines.addSpacing(8)
            lines.addWidget(self._rooms(entry.received))
        return frame(lines, "card")

    def _deed(self, entry: ActivityRecord) -> str:
        asked = one_line(entry.asked or "", 300)
        if entry.tool == "search":
            return self.tr("Searched for “{0}”").format(asked) if asked else self.tr("Searched")
        deed = {
            "wake_up": self.tr("Read the wake-up"),
            "get_drawer": self.tr("Read a message"),
            "get_drawers": self.tr("Read messages"),
            "read_conversation": self.tr("Read part of a conversation"),
            "scan_closets": self.tr("Scanned the list of rooms and their topics"),
            "list_drawers": self.tr("Looked through messages"),
            "check_duplicate": self.tr("Checked whether something is already kept"),
            "kg_query": self.tr("Looked up facts"),
            "kg_timeline": self.tr("Looked at a timeline of facts"),
            "diary_read": self.tr("Read a diary"),
        }.get(entry.tool, entry.tool.replace("_", " ").capitalize())
        return f"{deed}: “{asked}”" if asked else deed

    def _rooms(self, received: list[Received]) -> QWidget:
        """A button a room, which opens it at the first drawer that was received."""
        holder = QWidget()
        rooms, counts = FlowLayout(holder), Counter(each.room_id for each in received)
        for each in received:
            if count := counts.pop(each.room_id, 0):
                text = button_text(each.title, 44) + (f" ({count})" if count > 1 else "")
                open_room = partial(self.context.place_requested.emit, Place(each.room_id, each.drawer_id))
                name = self.tr("Open “{0}” in {1}").format(one_line(each.title), one_line(each.wing))
                rooms.addWidget(Button(text, open_room, "chip", name=name))
        return holder

    def _ask_to_clear(self) -> None:
        detail = self.tr("The list starts afresh. Your chats are not touched.")
        box = message_box(self, self.tr("Clear the activity list?"), detail)
        confirm = box.addButton(self.tr("Clear"), QMessageBox.ButtonRole.DestructiveRole)
        box.setDefaultButton(box.addButton(self.tr("Keep it"), QMessageBox.ButtonRole.RejectRole))
        confirm.clicked.connect(lambda: self.context.jobs.run(self._activity.clear, lambda _: self.load(), owner=self))
        box.finished.connect(box.deleteLater)
        box.open()
