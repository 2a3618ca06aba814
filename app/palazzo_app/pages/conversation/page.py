"""One room, opened at the message that was looked for."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QKeySequence, QResizeEvent
from PySide6.QtWidgets import QApplication, QMenu, QStackedWidget

from palazzo.api.index import IndexStatus
from palazzo.api.rooms import Room
from palazzo.base.errors import NotFound
from palazzo.base.text import counted
from palazzo_app.components.copy_dialog import copy_for_any_ai
from palazzo_app.components.editing.menus import bind_keys
from palazzo_app.components.editing.room_menu import RoomActions, RoomMenu
from palazzo_app.components.page import Page
from palazzo_app.controllers.context import Context, Place
from palazzo_app.pages.conversation.panels import FindBar, RelatedPanel
from palazzo_app.pages.conversation.transcript import Text, Transcript, pattern_of
from palazzo_app.pages.conversation.view import TranscriptView
from palazzo_app.widgets import formatting, markdown
from palazzo_app.widgets.basic import Button, ElidedLabel, EmptyState, column, frame, row, shortcut
from palazzo_app.widgets.theme import scaled_length

# From this width the related conversations are shown unasked.
RELATED_FROM_WIDTH = 860
LABELS_FROM_WIDTH = 760


class ConversationPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._lane = context.jobs.lane(self)
        self.title = ElidedLabel(look="heading")
        self.facts = ElidedLabel(look="small")
        self.view = TranscriptView(context)
        self.find_bar = FindBar(context, self.view)
        self.failure = EmptyState("warning", self.tr("This conversation cannot be opened"))
        self._body = QStackedWidget()
        self._body.addWidget(self.view)
        self._body.addWidget(self.failure)
        self.related = RelatedPanel(context)
        self._wants_related: bool | None = None  # Until the user says, it depends on the width.
        self.related_button = Button(self.tr("Related"), self._toggle_related, "tab")
        self.related_button.setCheckable(True)
        self.copy_button = Button(self.tr("Copy"), self._offer_copying, "quiet", icon="copy")
        self.private_button = PrivateButton(context, self.view)
        self.actions_button = ActionsButton(context, self.view)
        self.actions_button.outdated.connect(self.show_place)
        words = column(self.title, self.facts, spacing=0)
        back = Button("", context.back_requested.emit, "quiet", icon="back", name=self.tr("Back (Esc)"))
        self._find_button = Button(self.tr("Find"), self.find_bar.open, "quiet", icon="search")
        buttons = self._find_button, self.copy_button, self.related_button, self.private_button, self.actions_button
        header = row(back, words, *buttons, spacing=10, margins=(14, 12, 16, 12), grow=words)
        beside = row(self._body, self.related, spacing=0)
        layout = column(frame(header, "header"), self.find_bar, beside, spacing=0, grow=beside)
        self.setLayout(layout)
        self.find_bar.closed.connect(self.view.setFocus)
        shortcut(self, QKeySequence.StandardKey.Find, self.find_bar.open)
        shortcut(self, QKeySequence.StandardKey.FindNext, partial(self.find_bar.step, 1))
        shortcut(self, QKeySequence.StandardKey.FindPrevious, partial(self.find_bar.step, -1))
        shortcut(self, QKeySequence.StandardKey.Back, context.back_requested.emit)
        shortcut(self, "Esc", self._escape)
        shortcut(self, "Ctrl+Shift+C", self.copy_for_any_ai)
        context.palace_changed.connect(self._refresh_related)
        context.index.changed.connect(self._refresh_once_indexed)

    def enter(self) -> None:
        self.view.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        for button in (self._find_button, self.copy_button):
            button.show_icon_only(self.width() < scaled_length(LABELS_FROM_WIDTH))
        self._place_related()

    def copy_for_any_ai(self) -> None:
        if self.view.transcript:
            copy_for_any_ai(self.context, self, [self.view.transcript.room.room_id])

    def show_place(self, place: Place) -> None:
        self.find_bar.dismiss()
        self.view.show_transcript(None)
        self.title.clear()
        self.facts.clear()
        self.related.reset()
        self._body.setCurrentWidget(self.view)
        self._lane.run(partial(self._read, place), lambda read: self._show(place, *read), self._show_failure)

    def _read(self, place: Place) -> tuple[Transcript, tuple[Text, int] | None]:
        """Load the room and find the place in it. Runs off the GUI thread."""
        palace = self.context.palace
        transcript = Transcript(palace.rooms.get(place.room_id), palace.rooms.drawers(place.room_id))
        markdown.prepare()
        return transcript, transcript.locate(place.drawer_id, place.offset)

    def _show(self, place: Place, transcript: Transcript, landing: tuple[Text, int] | None) -> None:
        room = transcript.room
        days = " – ".join(dict.fromkeys(formatting.day(at) for at in (room.started_at, room.ended_at) if at))
        messages = counted(transcript.message_count, self.tr("message"), self.tr("messages"))
        self.title.setText(room.title)
        self.facts.setText(" · ".join(filter(None, [*dict.fromkeys((room.wing, room.source)), days, messages])))
        self.view.show_transcript(transcript, place.drawer_id)
        self.view.mark(pattern_of(place.words, whole_words=True))
        if landing:
            self.view.land_on(*landing)
        self._refresh_related()

    def _refresh_related(self) -> None:
        if self.view.transcript and self.related.isVisible():
            self.related.look_for(self.view.transcript.room.room_id)

    def _refresh_once_indexed(self, status: IndexStatus) -> None:
        if status.state == "ready":
            self._refresh_related()

    def _toggle_related(self) -> None:
        self._wants_related = self.related.isHidden()
        self._place_related()

    def _place_related(self) -> None:
        is_shown = (
            self.width() >= scaled_length(RELATED_FROM_WIDTH) if self._wants_related is None else self._wants_related
        )
        self.related.setVisible(is_shown)
        self.related_button.setChecked(is_shown)
        if not self.related.has_answer:
            self._refresh_related()

    def _show_failure(self, reason: str) -> None:
        self.failure.detail.setText(reason)
        self._body.setCurrentWidget(self.failure)

    def _escape(self) -> None:
        if self.find_bar.isVisible():
            self.find_bar.dismiss()
        else:
            self.context.back_requested.emit()

    def _offer_copying(self) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction(self.tr("Copy all"), self._copy_all)
        menu.addAction(self.tr("Copy for any AI…"), self.copy_for_any_ai)
        menu.popup(self.copy_button.mapToGlobal(self.copy_button.rect().bottomLeft()))

    def _copy_all(self) -> None:
        if self.view.transcript:
            QApplication.clipboard().setText(self.view.transcript.as_text())
            self.context.announced.emit(self.tr("Conversation copied"))


class PrivateButton(Button):
    """Makes the open room private. While it is private, it says so and offers to share it."""

    def __init__(self, context: Context, view: TranscriptView) -> None:
        super().__init__("", self._switch, "quiet", icon="lock")
        self._context, self._view = context, view
        view.shown.connect(self._show_state)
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
            self._lane.run(partial(self._read_room, shown.room), partial(self._compare, shown))

    def _read_room(self, room: Room) -> tuple[Room | None, set[str]]:
        palace = self._context.palace
        try:
            room = palace.rooms.holding(room.room_id)
        except NotFound:
            return None, set()
        return room, palace.rooms.drawer_ids(room.room_id)

    def _compare(self, shown: Transcript, found: tuple[Room | None, set[str]]) -> None:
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
