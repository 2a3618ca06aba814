"""Every place where the words of one hit were said."""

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


def show_occurrences(context: Context, parent: QWidget, entry: SearchResult) -> None:
    context.jobs.run(
        lambda: context.palace.searches.occurrences([entry.place.drawer_id or "", *entry.duplicates]),
        lambda found: OccurrencesDialog(context, parent, entry, found).open(),
        owner=parent,
    )


class OccurrencesDialog(QDialog):
    def __init__(self, context: Context, parent: QWidget, entry: SearchResult, found: list[Occurrence]) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("Where this was said"))
        self._context, self._place = context, entry.place
        self.places = LinkList(self.windowTitle(), _caption)
        self.places.show_things(found)
        self.places.setCurrentRow(0)
        self.places.opened.connect(self._open)
        close = Button(self.tr("Close"), self.reject)
        close.setAutoDefault(False)
        layout = column(
            Label(self.windowTitle(), "heading"),
            Label(entry.snippet, "note", wrap=True),
            listed := frame(column(self.places, margins=6), "card"),
            row(Label(self.tr("Each one is kept, in its own words."), "small"), STRETCH, close),
            spacing=10,
            margins=22,
        )
        layout.setStretchFactor(listed, 1)
        self.setLayout(layout)
        self.resize(window_size(560, 520))

    def _open(self, occurrence: Occurrence) -> None:
        drawer = occurrence.drawer
        self.accept()
        self._context.place_requested.emit(replace(self._place, room_id=drawer.room_id, drawer_id=drawer.drawer_id))


def _caption(occurrence: Occurrence) -> Caption:
    room = occurrence.room
    return Caption(
        room.title, dotted(formatting.one_line(room.wing, 40), formatting.day_and_time(occurrence.drawer.authored_at))
    )
