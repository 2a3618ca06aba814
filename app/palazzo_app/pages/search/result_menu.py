"""What can be done with one result."""

from functools import partial

from PySide6.QtCore import QObject, QPoint
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QWidget

from palazzo.api.palace import Palace
from palazzo.api.rooms import Room
from palazzo_app.controllers.context import Context
from palazzo_app.pages.search.result_items import SearchResult
from palazzo_app.pages.search.results import ResultList
from palazzo_app.widgets import formatting


def quotation(palace: Palace, drawer_id: str) -> str:
    """The stored text, then who wrote it, where and when."""
    drawer = palace.drawers.get(drawer_id)
    room = palace.rooms.get(drawer.room_id)
    source = (drawer.speaker, f"“{room.title}”", room.source, formatting.day(drawer.authored_at))
    return f"{drawer.text}\n\n— {', '.join(filter(None, source))}"


class ResultMenus(QObject):
    """Opens a result's menu: what concerns its message, then the menu of its conversation."""

    def __init__(self, context: Context, page: QWidget, results: ResultList) -> None:
        super().__init__(page)
        self._context, self._page, self._results = context, page, results
        results.menu_requested.connect(self._request)

    def _request(self, result: SearchResult, at: QPoint) -> None:
        read = partial(self._context.palace.rooms.get, result.place.room_id)
        self._context.jobs.run(read, partial(self._open, result, at), owner=self._page)

    def _open(self, result: SearchResult, at: QPoint, room: Room) -> None:
        from palazzo_app.components.editing.room_menu import RoomMenu

        menu = RoomMenu(self._context, self._page, [room])
        for action in menu.actions():
            action.setShortcut(QKeySequence())  # Here those keys belong to the search box.
        own = [(self.tr("Open"), partial(self._results.opened.emit, result.place))]
        if result.place.drawer_id:
            own.append((self.tr("Copy with source"), partial(self._copy, result.place.drawer_id)))
        if result.duplicates:
            own.append((self.tr("Where this was said…"), partial(self._results.occurrences_requested.emit, result)))
        separator = menu.insertSeparator(menu.actions()[0])
        for text, act in own:
            action = QAction(text, menu)
            action.triggered.connect(lambda _=False, act=act: act())
            menu.insertAction(separator, action)
        menu.popup(at)

    def _copy(self, drawer_id: str) -> None:
        read = partial(quotation, self._context.palace, drawer_id)
        self._context.jobs.run(read, self._put_on_clipboard, owner=self._page)

    def _put_on_clipboard(self, text: str) -> None:
        QApplication.clipboard().setText(text)
        self._context.announced.emit(self.tr("Copied with its source"))
