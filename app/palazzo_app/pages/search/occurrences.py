"""The dialog of a result that was said more than once."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from palazzo.api.searches import Occurrence
from palazzo_app.controllers.context import Context
from palazzo_app.pages.search.result_items import SearchResult
from palazzo_app.widgets import formatting
from palazzo_app.widgets.basic import STRETCH, Button, Label, column, frame, row
from palazzo_app.widgets.link_list import Caption, LinkList, dotted
from palazzo_app.widgets.theme import window_size


class OccurrencesDialog(QDialog):
    """Every place where the words of one result were said."""

    def __init__(self, context: Context, parent: QWidget, result: SearchResult, found: list[Occurrence]) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("Where this was said"))
        self._context, self._place = context, result.place
        self.places = LinkList(self.windowTitle(), _caption)
        self.places.show_things(found)
        self.places.setCurrentRow(0)
        self.places.opened.connect(self._open)
        close = Button(self.tr("Close"), self.reject)
        close.setAutoDefault(False)
        heading, words = Label(self.windowTitle(), "heading"), Label(result.snippet, "note", wrap=True)
        listed = frame(column(self.places, margins=6), "card")
        footer = row(Label(self.tr("Each one is kept, in its own words."), "small"), STRETCH, close)
        layout = column(heading, words, listed, footer, spacing=10, margins=22, grow=listed)
        self.setLayout(layout)
        self.resize(window_size(560, 520))

    def _open(self, occurrence: Occurrence) -> None:
        drawer = occurrence.drawer
        self.accept()
        self._context.place_requested.emit(replace(self._place, room_id=drawer.room_id, drawer_id=drawer.drawer_id))


def _caption(occurrence: Occurrence) -> Caption:
    room, when = occurrence.room, formatting.day_and_time(occurrence.drawer.authored_at)
    return Caption(room.title, dotted(formatting.wing_name(room.wing, 40), when))
