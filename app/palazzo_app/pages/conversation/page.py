"""One room, opened at the message that was looked for."""

from contextlib import suppress
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QResizeEvent
from PySide6.QtWidgets import QApplication, QMenu, QStackedWidget

from palazzo.api.index import IndexStatus
from palazzo.api.reading import markdown_html
from palazzo.base.errors import PalaceError
from palazzo.base.settings import Preferences, UserSettings
from palazzo.base.text import counted
from palazzo_app.components.copy_dialog import copy_for_any_ai
from palazzo_app.components.page import Page
from palazzo_app.controllers.context import Context, Place
from palazzo_app.pages.conversation import clipboard
from palazzo_app.pages.conversation.date_picker import DatePicker
from palazzo_app.pages.conversation.panels import FindBar, RelatedPanel
from palazzo_app.pages.conversation.room_buttons import ActionsButton, RoomButtons
from palazzo_app.pages.conversation.saving import SavingActions
from palazzo_app.pages.conversation.transcript import Text, Transcript, pattern_of
from palazzo_app.pages.conversation.view import TranscriptView
from palazzo_app.widgets import formatting
from palazzo_app.widgets.basic import (
    STRETCH,
    Button,
    ElidedLabel,
    EmptyState,
    Label,
    add_action,
    column,
    frame,
    row,
    shortcut,
)
from palazzo_app.widgets.command_row import CommandRow
from palazzo_app.widgets.theme import scaled_length

# From this width the related conversations are shown unasked.
RELATED_FROM_WIDTH = 860
TEXT_PERCENTS = (80, 90, 100, 110, 125, 150, 175, 200, 250)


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
        self.state = Label(look="small")
        self.state.hide()
        self.saving = SavingActions(context, self, lambda: self.view.transcript)
        words = column(self.title, self.facts, spacing=0)
        back = Button("", context.back_requested.emit, "quiet", icon="back", name=self.tr("Back (Esc)"))
        heading = row(back, words, self.state, self.related_button, spacing=6, grow=words)
        header = column(heading, self._commands(), spacing=4, margins=(14, 8, 16, 5))
        beside = row(self._body, self.related, spacing=0)
        layout = column(frame(header, "header"), self.find_bar, beside, spacing=0, grow=beside)
        self.setLayout(layout)
        self._saving_size = context.jobs.lane(self)
        with suppress(PalaceError):  # The Settings page reports a file that cannot be read.
            saved = UserSettings().read(Preferences).text_percent
            self.view.percent = min(TEXT_PERCENTS, key=lambda percent: abs(percent - saved))
        self._connect()

    def _commands(self) -> CommandRow:
        find = Button(self.tr("Find"), self.find_bar.open, "command", icon="search")
        self.date_button = Button(self.tr("Go to date"), self._pick_date, "command", icon="calendar")
        self.date_button.hide()
        self.copy_button = Button(self.tr("Copy"), self._offer_copying, "command", icon="copy")
        self.save_button = Button(
            self.tr("Save or print"), lambda: _pop_up(self.saving.menu(), self.save_button), "command", icon="save"
        )
        self.edits = edits = RoomButtons(self.context, self.view)
        self.actions_button = more = ActionsButton(self.context, self.view)
        more.outdated.connect(self.show_place)
        more.state_changed.connect(edits.show_state)
        more.state_changed.connect(self._show_state)
        self.context.private_wings.changed.connect(self._show_state)
        reading = find, self.date_button, self.copy_button, self.save_button
        editing = edits.private, edits.pin, edits.rename, edits.move, edits.trash, more
        by_importance = edits.private, self.save_button, edits.move, *reading[:3], edits.rename, edits.pin, *editing[4:]
        return CommandRow((*reading, STRETCH, *editing), by_importance)

    def _connect(self) -> None:
        context = self.context
        self.find_bar.closed.connect(self.view.setFocus)
        self.view.day_changed.connect(self._describe_room)
        self.view.more_requested.connect(lambda room_id: self.show_place(Place(room_id)))
        for keys, step in (("Ctrl++", 1), ("Ctrl+=", 1), ("Ctrl+-", -1), ("Ctrl+0", 0)):
            shortcut(self, keys, partial(self._change_text_size, step))
        shortcut(self, QKeySequence.StandardKey.Print, self.saving.print_out)
        shortcut(self, QKeySequence.StandardKey.Find, self.find_bar.open)
        shortcut(self, QKeySequence.StandardKey.FindNext, partial(self.find_bar.step, 1))
        shortcut(self, QKeySequence.StandardKey.FindPrevious, partial(self.find_bar.step, -1))
        shortcut(self, QKeySequence.StandardKey.Back, context.back_requested.emit)
        shortcut(self, "Esc", self._escape)
        shortcut(self, "Ctrl+Shift+C", self.copy_for_any_ai)
        context.print_requested.connect(self.saving.print_out)
        context.palace_changed.connect(self._refresh_related)
        context.index.changed.connect(self._refresh_once_indexed)

    def enter(self) -> None:
        self.view.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._place_related()

    def copy_for_any_ai(self) -> None:
        if self.view.transcript:
            copy_for_any_ai(self.context, self, [self.view.transcript.room.room_id])

    def show_place(self, place: Place) -> None:
        self.find_bar.dismiss()
        self.view.show_transcript(None)
        self.title.clear()
        self.facts.clear()
        self.state.hide()
        self.related.reset()
        self._body.setCurrentWidget(self.view)
        self._lane.run(partial(self._read, place), lambda read: self._show(place, *read), self._show_failure)

    def _read(self, place: Place) -> tuple[Transcript, tuple[Text, int] | None]:
        """Load the room and find the place in it. Runs off the GUI thread."""
        transcript = Transcript(self.context.palace, place.room_id)
        markdown_html.prepare()
        return transcript, transcript.locate(place.drawer_id, place.offset)

    def _show(self, place: Place, transcript: Transcript, landing: tuple[Text, int] | None) -> None:
        self.date_button.setVisible(sum(day.day is not None for day in transcript.days) > 1)
        self.view.show_transcript(transcript, place.drawer_id)
        self.view.mark(pattern_of(place.words, whole_words=True))
        if landing:
            self.view.land_on(*landing)
        self._describe_room()

    def _describe_room(self) -> None:
        if not (transcript := self.view.transcript):
            return
        room, wing = transcript.room, formatting.wing_name(transcript.room.wing)
        days = " – ".join(dict.fromkeys(formatting.day(at) for at in (room.started_at, room.ended_at) if at))
        messages = counted(transcript.message_count, self.tr("message"), self.tr("messages"))
        self.title.setText(room.title)
        self.facts.setText(" · ".join(filter(None, [*dict.fromkeys((wing, room.source)), days, messages])))
        self._show_state()
        self._refresh_related()

    def _show_state(self) -> None:
        if transcript := self.view.transcript:
            put_away = {"archived": self.tr("In the archive"), "trashed": self.tr("In the trash")}
            is_private = transcript.room.wing in self.context.private_wings.names
            states = self.tr("Hidden from assistants") if is_private else "", put_away.get(transcript.room.state)
            self.state.show_text(" · ".join(filter(None, states)))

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
        add_action(menu, self.tr("Copy all"), self._copy_all)
        add_action(menu, self.tr("Copy all, exactly as stored"), partial(self._copy_all, exactly=True))
        add_action(menu, self.tr("Copy for any AI…"), self.copy_for_any_ai)
        _pop_up(menu, self.copy_button)

    def _copy_all(self, *, exactly: bool = False) -> None:
        def done(seen: tuple[str, str]) -> None:
            clipboard.put_on_clipboard(seen)
            self.context.announced.emit(self.tr("Conversation copied"))

        if not self.view.transcript:
            return
        blocks = clipboard.unfolded(self.view.transcript.shown.blocks)
        if exactly:
            QApplication.clipboard().setText(clipboard.exactly(blocks))
            self.context.announced.emit(self.tr("Conversation copied"))
        else:
            self.context.jobs.run(partial(clipboard.as_seen, blocks, signed=True), done, owner=self)

    def _pick_date(self) -> None:
        if shown := self.view.transcript:
            picker = DatePicker(self, shown.days, shown.room.room_id, lambda room: self.show_place(Place(room)))
            _pop_up(picker, self.date_button)

    def _change_text_size(self, step: int) -> None:
        """Go a size up or down, or with no `step` back to the usual one."""
        sizes = sorted(TEXT_PERCENTS, key=lambda percent: step * percent)
        percent = (
            next((each for each in sizes if step * each > step * self.view.percent), self.view.percent) if step else 100
        )
        self.view.set_text_size(percent)
        self.context.announced.emit(self.tr("Text size: {0}%").format(percent))
        self._saving_size.run(lambda: UserSettings().update(Preferences, text_percent=percent))


def _pop_up(menu: QMenu, button: Button) -> None:
    menu.popup(button.mapToGlobal(button.rect().bottomLeft()))
