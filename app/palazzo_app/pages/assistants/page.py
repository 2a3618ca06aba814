"""The Assistants page, and its tab of who searched for what and what they received."""

from collections import Counter
from functools import partial

from PySide6.QtWidgets import QFrame, QMessageBox, QWidget

from palazzo.api.assistants import ActivityRecord, Received
from palazzo.base.text import counted
from palazzo_app.components.connections_tab import ConnectionsTab
from palazzo_app.components.live_views import ListTab, client_name
from palazzo_app.components.page import Page
from palazzo_app.controllers.context import Context, Place
from palazzo_app.pages.assistants.privacy import PrivacyTab
from palazzo_app.widgets.basic import (
    STRETCH,
    Button,
    ElidedLabel,
    EmptyState,
    Label,
    centred,
    column,
    frame,
    message_box,
    row,
    scrolling,
    tab_group,
)
from palazzo_app.widgets.flow_layout import FlowLayout
from palazzo_app.widgets.formatting import button_text, day_and_time, one_line, wing_name
from palazzo_app.widgets.link_list import dotted


class AssistantsPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.connections, self.privacy = ConnectionsTab(context), PrivacyTab(context)
        self.activity = ActivityTab(context)
        titles: dict[QWidget, str] = {
            self.connections: self.tr("Connect"),
            self.privacy: self.tr("Privacy"),
            self.activity: self.tr("Activity"),
        }
        self.tab_buttons = tab_group(self, titles, self.show_tab)
        heading = row(Label(self.tr("Assistants"), "title"), STRETCH, *self.tab_buttons.values(), spacing=4)
        content = column(heading, 2, STRETCH, spacing=14)
        self.setLayout(column(scrolling(centred(content))))
        for tab in self.tab_buttons:  # Last, as Qt styles a widget again whenever an ancestor gets a parent.
            content.insertWidget(content.count() - 1, tab)
        self.show_tab(self.connections)

    def show_tab(self, chosen: QWidget) -> None:
        self.tab_buttons[chosen].setChecked(True)
        for tab in self.tab_buttons:
            tab.setVisible(tab is chosen)


class ActivityTab(ListTab[ActivityRecord]):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._activity = self.palace.assistants.activity
        about = self.tr("What assistants asked for, and the conversations that they were given text from.")
        words = Label(about, "muted", wrap=True)
        self.clear_button = Button(self.tr("Clear…"), self._ask_to_clear)
        heading = row(words, self.clear_button, grow=words)
        detail = self.tr("When an assistant searches or reads your palace, you will see here what it received.")
        self.lay_out(frame(heading), EmptyState("assistants", self.tr("No activity yet"), detail))

    def read(self) -> list[ActivityRecord]:
        return self._activity.entries(limit=self.limit + 1)

    def card(self, record: ActivityRecord) -> QFrame:
        facts = [client_name(record.client), day_and_time(record.at)]
        if record.received:
            amount = counted(len(record.received), self.tr("message"), self.tr("messages"))
            facts.append(self.tr("Received {0}").format(amount))
        elif record.tool == "search":
            facts.append(self.tr("Received nothing"))
        title, detail = ElidedLabel(self._action(record), "strong"), ElidedLabel(dotted(*facts), "small")
        lines = column(title, detail, spacing=0, margins=(18, 12, 18, 12))
        if record.received:
            lines.addSpacing(8)
            lines.addWidget(self._rooms(record.received))
        return frame(lines, "card")

    def _action(self, record: ActivityRecord) -> str:
        asked = one_line(record.asked or "", 300)
        if record.tool == "search":
            return self.tr("Searched for “{0}”").format(asked) if asked else self.tr("Searched")
        action = {
            "recall": self.tr("Gathered excerpts for a question"),
            "wake_up": self.tr("Read its briefing"),
            "get_drawer": self.tr("Read a message"),
            "get_drawers": self.tr("Read messages"),
            "read_conversation": self.tr("Read part of a conversation"),
            "scan_closets": self.tr("Scanned the list of conversations and their topics"),
            "list_drawers": self.tr("Looked through messages"),
            "check_duplicate": self.tr("Checked whether something is already kept"),
            "kg_query": self.tr("Looked up facts"),
            "kg_timeline": self.tr("Looked at a timeline of facts"),
            "status": self.tr("Looked at the names of wings and recent conversations"),
            "list_wings": self.tr("Listed the wings"),
            "list_rooms": self.tr("Listed conversations"),
            "get_taxonomy": self.tr("Listed the wings and their conversations"),
            "kg_stats": self.tr("Counted the facts"),
            "diary_read": self.tr("Read a diary"),
        }.get(record.tool, record.tool.replace("_", " ").capitalize())
        return f"{action}: “{asked}”" if asked else action

    def _rooms(self, received: list[Received]) -> QWidget:
        """One button for each room, which opens it at the first drawer that was received."""
        holder = QWidget()
        rooms, counts = FlowLayout(holder), Counter(each.room_id for each in received)
        for each in received:
            if count := counts.pop(each.room_id, 0):
                text = button_text(each.title, 44) + (f" ({count})" if count > 1 else "")
                open_room = partial(self.context.place_requested.emit, Place(each.room_id, each.drawer_id))
                name = self.tr("Open “{0}” in {1}").format(one_line(each.title), wing_name(each.wing))
                rooms.addWidget(Button(text, open_room, "chip", name=name))
        return holder

    def _ask_to_clear(self) -> None:
        detail = self.tr("The list starts afresh. Your conversations are not touched.")
        box = message_box(self, self.tr("Clear the activity list?"), detail)
        confirm = box.addButton(self.tr("Clear"), QMessageBox.ButtonRole.DestructiveRole)
        box.setDefaultButton(box.addButton(self.tr("Keep it"), QMessageBox.ButtonRole.RejectRole))
        confirm.clicked.connect(lambda: self.context.jobs.run(self._activity.clear, lambda _: self.load(), owner=self))
        box.finished.connect(box.deleteLater)
        box.open()
