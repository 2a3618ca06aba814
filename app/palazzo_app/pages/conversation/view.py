"""A transcript on screen: its folds, its marks, and landing on a place in it."""

import re
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu

from palazzo_app.components.editing.room_menu import RoomActions
from palazzo_app.controllers.context import Context
from palazzo_app.pages.conversation.lazy_column import LazyColumn
from palazzo_app.pages.conversation.row_widgets import FoldWidget, RowWidget, TextWidget
from palazzo_app.pages.conversation.transcript import Fold, Match, Row, Text, Transcript
from palazzo_app.widgets import markdown
from palazzo_app.widgets.theme import colours

CHARACTERS_IN_LINE = 100


class TranscriptView(LazyColumn):
    shown = Signal()  # Another transcript, or none.

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.transcript: Transcript | None = None
        self.target: str | None = None  # The drawer that a search led to.
        self._context = context
        self._pattern: re.Pattern[str] | None = None
        self._current: Match | None = None
        self._kept: tuple[tuple[str, int | None], int] | None = None
        self._line = self.fontMetrics().height() * 5 // 4
        self.setAccessibleName(self.tr("Conversation"))
        context.theme.changed.connect(self._rebuild)

    def show_transcript(self, transcript: Transcript | None, target: str | None = None) -> None:
        self.transcript, self.target, self._current = transcript, target, None
        self._show_open_rows()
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

    def build(self, row: Row) -> RowWidget:
        if isinstance(row, Fold):
            return FoldWidget(row, self.viewport(), partial(self.toggle, row))
        assert isinstance(row, Text)
        widget = TextWidget(row, self.viewport(), self._context, is_target=row.drawer.drawer_id == self.target)
        widget.menu_opening.connect(partial(self._offer_split, row.drawer.drawer_id))
        self._mark(widget)
        style = colours().code_style
        if row.form == "markdown" and style not in row.coloured and ("```" in row.source or "~~~" in row.source):
            render = partial(markdown.to_html, row.source, row.form, style)
            job = self._context.jobs.run(render, partial(self._show_highlighted_code, widget, style), owner=widget)
            widget.destroyed.connect(lambda: job.cancel())
        return widget

    def guess_height(self, row: Row) -> int:
        if not isinstance(row, Text):
            return self._line + 8
        lines = row.piece.text.count("\n") * 2 // 3 + len(row.piece.text) // CHARACTERS_IN_LINE + 1
        return (lines + 3 * row.is_first) * self._line

    def _offer_split(self, drawer_id: str, menu: QMenu) -> None:
        if self.transcript and self.transcript.drawers[0].drawer_id != drawer_id:
            actions = RoomActions(self._context, self, [self.transcript.room])
            menu.addSeparator()
            menu.addAction(self.tr("Split the conversation here…"), partial(actions.split_at, drawer_id))

    def _show_highlighted_code(self, widget: TextWidget, style: str, html: str) -> None:
        widget.row.coloured[style] = html
        widget.view.setHtml(html)
        self._mark(widget)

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


def _row_key(row: Row) -> tuple[str, int | None]:
    return row.drawer.drawer_id, row.piece.start if isinstance(row, Text) else None
