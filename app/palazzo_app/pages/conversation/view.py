"""A transcript on screen: its folds, its marks, and landing on a place in it."""

import re
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QApplication, QMenu

from palazzo.api.attachments import Attachment
from palazzo.api.reading import Finish, markdown_html
from palazzo_app.components.editing.room_menu import RoomActions
from palazzo_app.components.picture_viewer import PictureViewer
from palazzo_app.controllers.context import Context
from palazzo_app.pages.conversation.lazy_column import MARGIN, LazyColumn
from palazzo_app.pages.conversation.message_widget import TextWidget, finish_for
from palazzo_app.pages.conversation.row_widgets import DayWidget, FoldWidget, MoreWidget, RowWidget, SourcesWidget
from palazzo_app.pages.conversation.transcript import DayHeading, Fold, Match, More, Row, Sources, Text, Transcript

PICTURE_HEIGHT = 260
CHARACTERS_IN_LINE = 100


class TranscriptView(LazyColumn):
    shown = Signal()  # Another transcript, or none.
    day_changed = Signal()  # The reader has scrolled to another day of an endless chat.
    more_requested = Signal(str)  # The room to load the days around.

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.transcript: Transcript | None = None
        self.target: str | None = None  # The drawer that a search led to.
        self.percent = 100
        self._context = context
        self._follows_days = False  # Until the reader scrolls, the day is the one that was opened.
        self._pattern: re.Pattern[str] | None = None
        self._current: Match | None = None
        self._kept: tuple[tuple[str, type, int], int] | None = None
        self._line = self.fontMetrics().height() * 5 // 4
        self.setAccessibleName(self.tr("Conversation"))
        context.theme.changed.connect(self._rebuild)

    def show_transcript(self, transcript: Transcript | None, target: str | None = None) -> None:
        self.transcript, self.target, self._current = transcript, target, None
        self._follows_days = False
        self._show_open_rows()
        if transcript and not target:
            self.show_day(transcript.room.room_id)
        if transcript and self._kept:
            (key, top), self._kept = self._kept, None
            if row := next((row for row in self.rows if _row_key(row) == key), None):
                self.place(row, top)
        self.shown.emit()

    def keep_place(self) -> None:
        """Remember the scroll position, so that the next transcript opens there if it has that row."""
        if self.rows:
            self._kept = _row_key(self.rows[self._anchor]), self._anchor_top

    def land_on(self, row: Text, offset: int) -> None:
        widget = self._unfolded(row)
        self._bring_into_view(widget, widget.view.top_of(offset))

    def mark(self, pattern: re.Pattern[str] | None, current: Match | None = None) -> None:
        """Marks every match, and goes to the current one, unfolding what hides it."""
        self._pattern, self._current = pattern, current
        for widget in self.widgets.values():
            if isinstance(widget, TextWidget):
                self._mark(widget)
        if current:
            self._follows_days = True
            widget = self._unfolded(current.row)
            self._bring_into_view(widget, widget.view.top_of(self._mark(widget) or 0))

    def toggle(self, fold: Fold) -> None:
        had_focus = fold in self.widgets and self.widgets[fold].stops[0].hasFocus()
        fold.is_open = not fold.is_open
        self.discard({fold})
        self._show_open_rows()
        self.arrange()
        if had_focus:
            self.widget_of(fold).stops[0].setFocus()

    def show_day(self, room_id: str) -> None:
        """Scroll to the start of a day of an endless chat."""
        if row := next((row for row in self.rows if isinstance(row, DayHeading) and row.day.room_id == room_id), None):
            self.place(row, MARGIN // 2)

    def set_text_size(self, percent: int) -> None:
        self.percent = percent
        self._rebuild()

    def arrange(self) -> None:
        super().arrange()
        in_view = dict.fromkeys(
            row.drawer.room_id for row in sorted(self.widgets, key=lambda row: self.widgets[row].y())
        )
        shown = self.transcript
        if shown and self._follows_days and in_view and shown.room.room_id not in in_view:
            shown.room = shown.rooms[next(iter(in_view))].room
            self.day_changed.emit()

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self._follows_days |= not self._is_arranging
        super().scrollContentsBy(dx, dy)

    def build(self, row: Row) -> RowWidget:
        match row:
            case Fold():
                return FoldWidget(row, self.viewport(), partial(self.toggle, row))
            case Sources():
                return SourcesWidget(row, self.viewport(), self.percent)
            case DayHeading():
                return DayWidget(row, self.viewport())
            case More():
                return MoreWidget(row, self.viewport(), partial(self._load_more, row))
        assert isinstance(row, Text)
        return self._text_widget(row)

    def guess_height(self, row: Row) -> int:
        if not isinstance(row, Text):
            return self._line + 8
        lines = row.piece.text.count("\n") * 2 // 3 + len(row.piece.text) // CHARACTERS_IN_LINE + 1
        has_picture = row.is_first and any(file.width for file in row.block.files)
        return (lines + 3 * row.is_first) * self._line * self.percent // 100 + PICTURE_HEIGHT * has_picture

    def _text_widget(self, row: Text) -> TextWidget:
        is_target = self.target is not None and self.target in (row.drawer.drawer_id, *row.block.also)
        speaker = self.transcript.speakers.get(row.block.speaker) if self.transcript else None
        widget = TextWidget(row, self.viewport(), self._context, self.percent, is_target=is_target, speaker=speaker)
        widget.menu_opening.connect(partial(self._offer_split, row))
        widget.picture_chosen.connect(self._show_picture)
        widget.view.code_copied.connect(partial(self._copy_code, row))
        self._mark(widget)
        finish = finish_for(self.percent)
        if finish not in row.finished and markdown_html.needs_finish(row.source, row.form):
            render = partial(markdown_html.to_html, row.source, row.form, finish)
            job = self._context.jobs.run(render, partial(self._show_finished, widget, finish), owner=widget)
            widget.destroyed.connect(lambda: job.cancel())
        return widget

    def _load_more(self, row: More) -> None:
        nearest = self.rows[1] if row.is_earlier else self.rows[-2]
        self._kept = _row_key(nearest), self.viewport().height() * (2 if row.is_earlier else 1) // 4
        self.more_requested.emit(row.drawer.room_id)

    def _show_picture(self, file: Attachment) -> None:
        rooms = self.transcript.rooms.values() if self.transcript else ()
        pictures = [each for room in rooms for block in room.blocks for each in block.files if each.width]
        index = next(number for number, each in enumerate(pictures) if each is file)
        PictureViewer(self._context, self, pictures, index).open()

    def _copy_code(self, row: Text, number: int) -> None:
        if self.transcript:
            QApplication.clipboard().setText(
                row.block.text if row.form == "code" else self.transcript.code_in(row, number)
            )
            self._context.announced.emit(self.tr("Code copied"))

    def _offer_split(self, row: Text, menu: QMenu) -> None:
        if self.transcript and (shown := self.transcript.rooms[row.drawer.room_id]).blocks[0] is not row.block:
            own = {row.drawer.drawer_id, *row.block.also}
            first = next(each.drawer_id for each in shown.drawers if each.drawer_id in own)
            actions = RoomActions(self._context, self, [shown.room])
            menu.addSeparator()
            menu.addAction(self.tr("Split the conversation here…"), partial(actions.split_at, first))

    def _show_finished(self, widget: TextWidget, finish: Finish, html: str) -> None:
        widget.row.finished[finish] = html
        widget.view.setHtml(html)
        self._mark(widget)
        widget.fit(widget.width())
        self._later.start()

    def _mark(self, widget: TextWidget) -> int | None:
        current = self._current
        return widget.view.mark(self._pattern, current.number if current and current.row is widget.row else None)

    def _unfolded(self, row: Text) -> TextWidget:
        if not row.is_shown:
            for fold in row.inside:
                fold.is_open = True
            self.discard(set(row.inside))
            self._show_open_rows()
        widget = self.widget_of(row)
        assert isinstance(widget, TextWidget)
        return widget

    def _bring_into_view(self, widget: TextWidget, line_top: int) -> None:
        """Scroll to a line, showing the message's beginning too if that is near enough."""
        depth, height = widget.view.y() + line_top, self.viewport().height()
        self.place(widget.row, height // 5 if depth < height // 2 else height * 2 // 5 - depth)

    def _show_open_rows(self) -> None:
        self.set_rows([row for row in self.transcript.rows if row.is_shown] if self.transcript else [])

    def _rebuild(self) -> None:
        self.discard(set(self.widgets))
        self.arrange()


def _row_key(row: Row) -> tuple[str, type, int]:
    return row.drawer.drawer_id, type(row), row.piece.start if isinstance(row, Text) else 0
